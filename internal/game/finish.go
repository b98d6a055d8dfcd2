package game

import (
	"fmt"
	"slices"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/engine/race"
	"hhr/engine/tote"
	"hhr/internal/game/night"
)

// A Result is all that the public knows of a race that is over.
type Result struct {
	Meet       int               `json:"meet"`
	Race       int               `json:"race"`
	Date       engine.Date       `json:"date"`
	Conditions engine.Conditions `json:"conditions"`
	Course     Course            `json:"course"`
	Jockeys    bool              `json:"jockeys,omitzero"`

	Finishers []Finisher  `json:"finishers,omitempty"` // the winner first; none if the race was void
	Scratched []Runner    `json:"scratched,omitempty"`
	Fractions []race.Time `json:"fractions,omitempty"`

	Prices tote.Prices               `json:"prices,omitempty"`
	Handle map[tote.Type]money.Cents `json:"handle,omitempty"` // the money in each pool

	Highlights Highlights `json:"highlights,omitzero"`

	Frames []race.Frame `json:"frames,omitempty"` // from the gate to the wire
}

// Void reports whether the race was called off for want of runners.
func (r Result) Void() bool { return len(r.Finishers) == 0 }

// A Finisher is a runner, and how it fared.
type Finisher struct {
	Runner
	Time      race.Time     `json:"time"`
	Behind    race.Distance `json:"behind,omitzero"` // the winner
	Margin    race.Distance `json:"margin,omitzero"` // behind the horse before it
	Odds      tote.Odds     `json:"odds"`            // at the off; the line, if nobody backed it
	Purse     money.Cents   `json:"purse,omitzero"`  // with any sums added for the winner
	NewClass  engine.Class  `json:"new_class"`
	ClaimedBy engine.Tag    `json:"claimed_by,omitzero"`
}

// ResultOf returns the result that an event records, if it records one.
func ResultOf(e Event) (Result, bool) {
	ended, ok := e.(raceEnded)
	return ended.Result, ok
}

func (t *turn) result() Result {
	r := Result{
		Meet: t.meet.Number, Race: t.meet.Race, Date: t.date,
		Conditions: t.meet.current().Conditions, Course: t.course, Jockeys: t.field.Jockeys,
	}
	for _, runner := range t.field.Runners {
		if runner.Scratched {
			r.Scratched = append(r.Scratched, runner)
		}
	}
	return r
}

// finish settles a race that has been run: bets, fees, purses, class and claims.
func (t *turn) finish() []Event {
	f, r, p := t.field, t.result(), t.payout()
	p.reckoning = fmt.Sprintf("Meet %d, race %d: official", r.Meet, r.Race)
	r.Frames, r.Fractions = f.Run.Frames, f.Run.Outcome.Fractions
	for _, o := range f.Run.Outcome.Order {
		runner := f.Runners[o.Post-1]
		finisher := Finisher{Runner: runner, Time: o.Time, Behind: o.Behind, Margin: o.Margin, Odds: f.odds(runner)}
		r.Finishers = append(r.Finishers, finisher)
	}
	t.payBets(p, &r)
	t.payPurses(p.bill, &r)
	horses := t.rerate(p.bill, &r)
	r.Highlights = p.highlights
	r.Highlights.Team = t.bestTeam(r)
	news := t.tell(append(t.raceNews(r), p.news...))
	return slices.Concat(t.noteWorths(), p.events(), news, t.followCareer(r), []Event{horses, raceEnded{r}})
}

func (f *field) odds(r Runner) tote.Odds {
	if odds, backed := f.pools.Odds(r.Post); backed {
		return odds
	}
	return r.Line
}

func (t *turn) payBets(p *payout, r *Result) {
	f := t.field
	var first tote.Pick
	for i := range min(len(first), len(r.Finishers)) {
		first[i] = uint8(r.Finishers[i].Post)
	}
	prices := f.pools.Prices(f.posts(), first)
	p.settle(t.raceTickets(), *f.Crowd, payoffsNote(r.Race), prices.Worth)
	r.Prices, r.Handle = prices, t.handle()
	if t.double != nil && r.Race == 2 {
		r.Prices = append(r.Prices, p.settleDouble(t.double.legs(f, r.Finishers[0].Post))...)
	}
}

// handle is the money in each open pool that has any.
func (s *State) handle() map[tote.Type]money.Cents {
	totals := map[tote.Type]money.Cents{}
	for _, l := range s.openLists() {
		for _, pool := range tote.PoolTypes() {
			if total := l.pools.Total(pool); total > 0 {
				totals[pool] = total
			}
		}
	}
	return totals
}

// shares returns what each paid place of a race gets, with the sum added for the winner.
func (s *State) shares(c engine.Conditions, runners int) []money.Cents {
	divide := engine.Shares
	if s.meet.Night != nil {
		divide = night.Shares
	}
	shares := divide(c.Purse, runners)
	shares[0] += c.Added
	return shares
}

func (s *State) payPurses(b *bill, r *Result) {
	c := r.Conditions
	fees := sum(r.Finishers, func(f Finisher) money.Cents { return f.entry().Cost() })
	b.pay(money.Stakes, money.Track, fees, money.Fees, fmt.Sprintf("Race %d fees", r.Race))
	shares := s.shares(c, len(r.Finishers))
	if c.SupplementsToWinner {
		shares[0] += sum(r.Finishers, func(f Finisher) money.Cents { return f.Supplement })
	}
	for i, share := range shares {
		f := &r.Finishers[i]
		f.Purse = share
		note := fmt.Sprintf("Race %d purse: %s", r.Race, f.Horse.Name)
		b.pay(money.Track, f.Horse.Owner.Account(), share, money.Purses, note)
	}
}

// rerate brings the finishers' lines in the Register up to date, and hands over those claimed.
func (t *turn) rerate(b *bill, r *Result) horsesSet {
	horses := make([]engine.Horse, len(r.Finishers))
	for i, f := range r.Finishers {
		horses[i], _ = t.Horses.Horse(f.Horse.ID)
	}
	rerated := engine.Rerate(horses)
	for i := range rerated {
		h, f := &rerated[i], &r.Finishers[i]
		h.Earnings += f.Purse
		if claimant := t.claimant(f.Post); claimant != "" && i > 0 {
			price := f.ClaimPrice(r.Conditions)
			b.claim(f.Horse, claimant, price)
			if h.Owner == engine.Track {
				h.Class = limitRise(horses[i], *h, price)
			}
			h.Owner, h.Price, h.Bought = claimant, price, t.date
			f.ClaimedBy = claimant
		}
		f.NewClass = h.Class
	}
	return horsesSet{rerated}
}

// voidRace calls off a race with fewer than two runners.
// It can have no bets of its own, since a bet ends the scratching.
func (t *turn) voidRace() []Event {
	r, p := t.result(), t.payout()
	p.reckoning = t.reckoning.Title // the feed just taken belongs on the same checklist
	if len(r.Scratched) > 0 {
		p.reckoning = fmt.Sprintf("Meet %d, race %d: void", r.Meet, r.Race)
	}
	for post := range t.field.posts().Posts() {
		runner := t.field.Runners[post-1]
		p.refund(r.Race, runner.Horse, runner.entry())
	}
	if t.double != nil {
		r.Prices = p.settleDouble(t.double.legs(nil, 0))
	}
	return slices.Concat(p.events(), t.tell(append(t.voidNews(), p.news...)), []Event{raceEnded{r}})
}

type raceEnded struct {
	Result Result `json:"result"`
}

func (e raceEnded) apply(s *State) error {
	r := e.Result
	if s.field == nil || r.Meet != s.meet.Number || r.Race != s.meet.Race {
		return fmt.Errorf("meet %d, race %d is not the race at hand", r.Meet, r.Race)
	}
	for _, f := range r.Finishers {
		s.meet.ran[f.Horse.ID] = r.Race
	}
	if s.double != nil && r.Race == 1 && !r.Void() {
		s.double.First = r.Finishers[0].Post
	} else {
		s.double = nil
	}
	s.recordRace(r)
	s.lastResult = &e.Result
	r.Frames = nil
	s.meet.Results = append(s.meet.Results, r)
	s.meet.Race++
	s.field, s.ranking = nil, nil
	return nil
}
