package player

import (
	"cmp"
	"slices"

	"hhr/internal/clubhouse/cribbage"
)

// Outlook is what may be expected of a position.
type Outlook struct {
	Win Chance // of the game
	Net Points // pegged from here to the end of the play, less the opponent's
}

func (o Outlook) compare(p Outlook) int {
	return cmp.Or(cmp.Compare(o.Win, p.Win), cmp.Compare(o.Net, p.Net))
}

// PlayChoice is a card that can be laid, with what comes of it.
type PlayChoice struct {
	Card cribbage.Card
	Outlook
}

// Plays values each card that fits, best first. It searches to the end of the
// play, over every hand that the opponent could hold, and takes the opponent
// to choose by priority. The best card is the one likeliest to win the game.
func Plays(v cribbage.View) []PlayChoice {
	them := v.Seat.Other()
	s := search{winEstimator: newWinEstimator(v)}
	p := &s.line[len(v.Pile)]
	*p = position{count: v.Count(), end: len(v.Pile), theirs: v.Holding[them], theyPassed: v.SaidGo[them]}
	copy(s.laid[:], cribbage.Ranks(v.Pile))
	copy(p.mine[:], cribbage.Ranks(v.Held()))
	for _, c := range v.Unseen() {
		if c.Value() > v.NoneUpTo[them] {
			p.pool[c.Rank()]++
			p.poolSize++
		}
	}

	var choices []PlayChoice
	for _, c := range slices.Backward(v.Playable()) {
		choices = append(choices, PlayChoice{c, s.afterMine(p, slices.Index(p.mine[:], c.Rank()))})
	}
	slices.SortStableFunc(choices, func(a, b PlayChoice) int { return b.compare(a.Outlook) })
	return choices
}

// search holds what all the positions of one decision share.
type search struct {
	*winEstimator
	laid [8]cribbage.Rank // along the line being tried
	line [9]position      // the position after each of those, kept here to save allocations
}

// position is a point in the play, as the searcher would know it.
type position struct {
	mine             [4]cribbage.Rank // zero once played
	pool             pool             // the cards that the opponent may hold
	poolSize, theirs int              // how many those are, and how many are held
	start, end       int              // the pile is laid[start:end]
	count            int
	gained, conceded int
	iPassed          bool
	theyPassed       bool
	iLaidLast        bool
}

// lay returns the position after a rank is put on the pile.
func (s *search) lay(p *position, r cribbage.Rank) *position {
	s.laid[p.end] = r
	q := &s.line[p.end+1]
	*q = *p
	q.end++
	q.count += r.Value()
	return q
}

func (s *search) afterMine(p *position, i int) Outlook {
	q := s.lay(p, p.mine[i])
	q.gained += cribbage.PegPoints(s.laid[q.start:q.end], q.count)
	q.mine[i], q.iLaidLast = 0, true
	return s.next(q, false)
}

// next values a position in which it is the searcher's turn, or the opponent's.
func (s *search) next(p *position, myTurn bool) Outlook {
	iAmOut := p.mine == [4]cribbage.Rank{}
	iAmStuck, theyAreStuck := p.iPassed || iAmOut, p.theyPassed || p.theirs == 0
	switch {
	case p.gained >= s.iNeed || p.conceded >= s.theyNeed: // a seat has pegged out
		return s.outlook(p.gained, p.conceded)
	case p.count == cribbage.Limit || iAmStuck && theyAreStuck:
		return s.endCount(p, iAmOut && p.theirs == 0)
	case theyAreStuck || myTurn && !iAmStuck:
		return s.myMove(p)
	}
	return s.theirMove(p)
}

func (s *search) endCount(p *position, playOver bool) Outlook {
	switch {
	case p.count == cribbage.Limit: // scored as the card was laid
	case p.iLaidLast:
		p.gained++
	default:
		p.conceded++
	}
	if playOver {
		return s.outlook(p.gained, p.conceded)
	}
	p.start, p.count, p.iPassed, p.theyPassed = p.end, 0, false, false
	return s.next(p, !p.iLaidLast)
}

func (s *search) myMove(p *position) Outlook {
	top := Outlook{Win: -1}
	for i, r := range p.mine {
		if r == 0 || p.count+r.Value() > cribbage.Limit || i > 0 && r == p.mine[i-1] {
			continue
		}
		if o := s.afterMine(p, i); o.compare(top) > 0 {
			top = o
		}
	}
	if top.Win < 0 {
		p.iPassed = true
		return s.next(p, false)
	}
	return top
}

// theirMove averages over the opponent's replies. A rank is laid from just
// those hands that hold it and nothing of higher priority, so each rank in turn
// leaves the pool, and the hands that remain at the end must say go.
func (s *search) theirMove(p *position) Outlook {
	replies := make([]priority, 0, cribbage.King)
	for r := cribbage.Ace; r <= cribbage.King; r++ {
		if count := p.count + r.Value(); p.pool[r] > 0 && count <= cribbage.Limit {
			s.laid[p.end] = r
			replies = append(replies, priorityOf(r, cribbage.PegPoints(s.laid[p.start:p.end+1], count), count))
		}
	}
	slices.Sort(replies)

	var sum Outlook
	add := func(o Outlook, hands int64) {
		sum.Win += o.Win * Chance(hands)
		sum.Net += o.Net * Points(hands)
	}
	all := choose(p.poolSize, p.theirs)
	left := all
	for i := len(replies) - 1; i >= 0 && left > 0; i-- {
		r := replies[i].rank()
		q := s.lay(p, r)
		q.conceded += replies[i].points()
		q.pool[r]--
		q.poolSize--
		q.theirs--
		q.iLaidLast = false

		p.poolSize -= int(p.pool[r])
		p.pool[r] = 0
		lacking := choose(p.poolSize, p.theirs)
		add(s.next(q, true), left-lacking)
		left = lacking
	}
	if left > 0 {
		p.theyPassed = true
		add(s.next(p, true), left)
	}
	// Only an edited save can leave no hand that the opponent could hold.
	all = max(all, 1)
	return Outlook{sum.Win / Chance(all), sum.Net / Points(all)}
}
