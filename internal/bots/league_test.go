package bots

import (
	"slices"
	"testing"
	"time"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/bots/owner"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/game"
)

// newLeague is a season that races at 20:00 each day, with nobody there.
func newLeague(t testing.TB, seed uint64, racesPerDay int, levels ...int) *season {
	s := newSeason(t, seed, seed%2 == 1, levels...)
	s.people.Leave(amy)
	c := meettest.Calendar(racesPerDay, "20:00")
	must.Do(t, s.do(game.Marshall, game.SetCalendar{Calendar: c}))
	return s
}

// tickUntil lets the calendar and the computer go on until the view is as wanted.
func (s *season) tickUntil(done func(*game.View) bool) {
	for s.settle(); !done(s.View()); s.settle() {
		s.env.Now = slices.MaxFunc([]time.Time{s.env.Now, s.state.Deadline()}, time.Time.Compare)
		must.Do(s, s.do(game.Office, game.Tick{}))
	}
	must.Do(s, s.state.Audit())
}

func TestRivalsPlayALeagueByThemselves(t *testing.T) {
	for seed, racesPerDay := range []int{0, 4} {
		s := newLeague(t, uint64(seed), racesPerDay, owner.Greenhorn, owner.Regular, owner.Sharp, owner.Sharp)
		given := map[string]int{}
		s.watch = func(by game.Actor, c game.Command, err error) {
			if err != nil {
				t.Errorf("%s was refused %T%+v: %v", by, c, c, err)
			}
			switch c.(type) {
			case game.LodgeBid:
				given["bids"]++
			case game.Bet:
				given["bets"]++
			case game.Pause, game.Hurry:
				t.Errorf("%s gave %T in a league", by, c)
			}
		}
		s.tickUntil(func(v *game.View) bool { return v.Meet == 2 })
		starts := 0
		for _, r := range s.results {
			for _, f := range r.Finishers {
				if f.Horse.Owner != engine.Track {
					starts++
				}
			}
		}
		if len(s.results) != 10 || starts < 10 || given["bids"] < 10 || given["bets"] < 4 {
			t.Errorf("%d a day: %d races, with %d starts by the rivals, who gave %v",
				racesPerDay, len(s.results), starts, given)
		}
	}
}

func TestARivalWithdrawsAPriceThatHasGoneStale(t *testing.T) {
	s := newLeague(t, 0, 0, owner.Sharp)
	must.Do(t, s.do(game.Marshall, game.Join{Player: game.Player{Tag: amy, Name: "Amy", Remote: true}}))
	horses := s.View().Register // from the best down; a cheap one leaves the rival the cash for its bids
	horse := horses[slices.IndexFunc(horses, func(h engine.Horse) bool { return h.Class <= 500 })]
	horse.Owner = amy
	must.Do(t, s.do(game.Marshall, game.SetHorses{Horses: []engine.Horse{horse}}))
	rival := s.state.Query(game.Marshall).Rivals()[0].Tag
	sale := game.Sale{Horse: horse.ID, Seller: amy, Buyer: rival, Price: horse.CashIn().Floor(money.Dollar)}
	must.Do(t, s.do(game.As(rival), game.Propose{Deal: game.Deal{Sales: []game.Sale{sale}}}))
	status := func() game.OfferStatus {
		s.settle()
		return s.state.Query(game.As(amy)).Offers()[0].Status
	}
	if got := status(); got != game.Waiting {
		t.Fatalf("at a fair price, the offer is %s", got)
	}
	horse.Class /= 2
	must.Do(t, s.do(game.Marshall, game.SetHorses{Horses: []engine.Horse{horse}}))
	if got := status(); got != game.Declined {
		t.Errorf("at twice the value, the offer is %s", got)
	}
}
