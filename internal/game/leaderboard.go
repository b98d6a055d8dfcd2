package game

import (
	"cmp"
	"slices"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game/night"
)

// A Placing is how a player stands in a meet. A race night goes by
// worth, since all began alike, and any other meet by the gain at it.
type Placing struct {
	Tag   engine.Tag  `json:"tag"`
	Name  string      `json:"name"`
	Silks Silks       `json:"silks"`
	Rank  int         `json:"rank,omitzero"` // from 1; those who are level share one
	Worth money.Cents `json:"cents"`
	Gain  money.Cents `json:"gain,omitzero"` // at this meet, apart from what the Track staked them
	Left  int         `json:"left,omitzero"` // the race before which they left, if they did

	// These are for a race night.
	Was    int         `json:"was,omitzero"`    // the rank before the last race; zero if they had none
	Change money.Cents `json:"change,omitzero"` // that the last race made
}

func (p *account) placing(worth money.Cents) Placing {
	return Placing{Tag: p.Tag, Name: p.Name, Silks: p.Silks, Worth: worth, Gain: worth - p.base}
}

// placings ranks everyone who has played at this meet, with those who have left.
func (s *State) placings() []Placing {
	var all []Placing
	for _, row := range s.ranked() {
		all = append(all, s.players[row.Player.Tag].placing(row.Worth))
	}
	all = append(all, s.meet.Left...)
	score := func(p Placing) money.Cents { return p.Gain }
	if n := s.meet.Night; n != nil {
		score = func(p Placing) money.Cents { return p.Worth }
		n.compareWithBefore(all)
	}
	slices.SortStableFunc(all, func(a, b Placing) int { return cmp.Compare(score(b), score(a)) })
	for i := range all {
		all[i].Rank = i + 1
		if i > 0 && score(all[i]) == score(all[i-1]) {
			all[i].Rank = all[i-1].Rank
		}
	}
	return all
}

// compareWithBefore fills in how each guest stood before the last race.
func (n *Night) compareWithBefore(all []Placing) {
	if n.Before == nil {
		return
	}
	before := func(p Placing) (money.Cents, bool) {
		if worth, ok := n.Before[p.Tag]; ok {
			return worth, true
		}
		return p.Worth, p.Left != 0
	}
	for i, p := range all {
		own, played := before(p)
		if !played {
			continue
		}
		all[i].Was, all[i].Change = 1, p.Worth-own
		for _, other := range all {
			if theirs, ok := before(other); ok && theirs > own {
				all[i].Was++
			}
		}
	}
}

// A Contender is a guest on the leader board, with what the next race could do for them.
// The figures suppose that nobody else wins anything by it.
type Contender struct {
	Placing
	Runner Runner      // their stable's in the next race; zero if it has none
	Prize  money.Cents // if it wins
	IfWins int         // their rank with that prize

	// ToLead is the Win bet on the runner, at its line, that would then put them
	// on top. It is zero if the prize would do, or if they cannot afford enough.
	ToLead money.Cents
}

// NightPlacings is the Leaderboard without what the next race could do, which is most of its cost.
func (q Query) NightPlacings() []Placing {
	if q.s.meet.Night == nil {
		return nil
	}
	return q.s.placings()
}

// Leaderboard ranks a race night's guests, the leader first.
func (q Query) Leaderboard() []Contender {
	s := q.s
	if s.meet.Night == nil {
		return nil
	}
	placings := s.placings()
	board := make([]Contender, len(placings))
	runners := s.runnersAtHand()
	for i, p := range placings {
		board[i].Placing = p
		stable := s.stableOf(p.Tag)
		at := slices.IndexFunc(runners, func(r Runner) bool { return r.Horse.Owner == stable })
		if at >= 0 {
			board[i].Runner = runners[at]
			board[i].Prize = s.shares(s.meet.current().Conditions, len(runners))[0]
			s.weighChances(&board[i], placings)
		}
	}
	return board
}

// runnersAtHand returns those of the night's race that is on or next.
func (s *State) runnersAtHand() []Runner {
	if s.field != nil {
		return slices.DeleteFunc(slices.Clone(s.field.Runners), func(r Runner) bool { return r.Scratched })
	}
	next, _ := s.drawn(s.meet.Race)
	return next.Runners
}

// weighChances works out what a win for a contender's runner would mean.
func (s *State) weighChances(c *Contender, placings []Placing) {
	partners := s.partners(c.Runner.Horse.Owner)
	var behind money.Cents
	c.IfWins = 1
	for _, other := range placings {
		lead := other.Worth - c.Worth
		if !slices.Contains(partners, other.Tag) {
			lead -= c.Prize
		}
		if lead > 0 {
			c.IfWins++
			behind = max(behind, lead)
		}
	}
	if behind == 0 {
		return
	}
	bet, possible := night.BetToMake(behind, c.Runner.Line, len(s.active))
	if possible && bet <= max(s.cash(c.Tag), night.Floor) {
		c.ToLead = bet
	}
}
