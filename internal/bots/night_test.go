package bots

import (
	"cmp"
	"flag"
	"fmt"
	"slices"
	"testing"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/bots/owner"
	"hhr/internal/dev/must"
	"hhr/internal/game"
	"hhr/internal/game/night"
)

var nightRaces = flag.Int("races", night.UsualRaces, "how many races TestNightsStayOpenToTheEnd has in a night")

const nightSeats = 6

// An evening is what one race night of computer players came to.
type evening struct {
	seats    []engine.Tag // in order of joining
	strength []engine.Tag // the stables as dealt, the most promising first
	beforeIt []game.Contender
	winner   engine.Tag
}

// playNight seats six rivals of every kind in an order that goes by the seed, and plays a night.
func playNight(t *testing.T, seed uint64) (e evening) {
	s := newSeason(t, seed, false)
	s.state.Mode.Unattended = false
	for seat := range nightSeats {
		n := int(seed) + seat
		p := recruit(n%len(roster), owner.Greenhorn+n%owner.Sharp)
		e.seats = append(e.seats, p.Tag)
		must.Do(t, s.do(game.Marshall, game.Join{Player: p}))
	}
	must.Do(t, s.do(game.Marshall, game.StartNight{Races: *nightRaces}))
	e.strength = s.stablesByStrength()
	s.state.Mode.Unattended, s.view = true, nil
	s.watch = func(game.Actor, game.Command, error) {
		if v := s.View(); v.Night != nil && v.Race == *nightRaces && e.beforeIt == nil {
			e.beforeIt = s.state.Query(game.Marshall).Leaderboard()
		}
	}
	s.watchFor(2)
	s.run(1)
	e.winner = s.View().LastMeet.Prizes.Placings[0].Tag
	return e
}

// stablesByStrength orders the stables by their runners' chances times the purses.
func (s *season) stablesByStrength() []engine.Tag {
	hopes := map[engine.Tag]money.Cents{}
	for race := range s.View().Card {
		drawn, _ := s.state.Query(game.Marshall).Drawn(race + 1)
		for i, chance := range drawn.Form.Chances() {
			hopes[drawn.Runners[i].Horse.Owner] += drawn.Purse * money.Cents(chance)
		}
	}
	stables := slices.Clone(s.View().Night.Stables)
	slices.SortStableFunc(stables, func(a, b engine.Tag) int { return cmp.Compare(hopes[b], hopes[a]) })
	return stables
}

// The targets are for 1,000 nights. A few can show only that nothing is grossly amiss.
func TestNightsStayOpenToTheEnd(t *testing.T) {
	nights, leastChanged, mostChanged, mostShare := 20, 10, 70, 250
	if *full {
		nights, leastChanged, mostChanged, mostShare = 1000, 25, 50, 130
	}
	evenings := make([]evening, nights)
	t.Run("play", func(t *testing.T) {
		const workers = 4
		for w := range workers {
			t.Run(fmt.Sprint(w), func(t *testing.T) {
				t.Parallel()
				for i := w; i < nights; i += workers {
					evenings[i] = playNight(t, uint64(i))
				}
			})
		}
	})
	var changed, canBet, inReach score
	var bySeat, byStable [nightSeats]int
	for _, e := range evenings {
		changed.add(e.winner != e.beforeIt[0].Tag)
		bySeat[slices.Index(e.seats, e.winner)]++
		byStable[slices.Index(e.strength, e.winner)]++
		for _, c := range e.beforeIt {
			canBet.add(c.Worth >= night.Floor)
			inReach.add(c.IfWins == 1 || c.ToLead > 0)
		}
	}
	changed.check(t, "the last race changes the winner", leastChanged)
	if 100*changed.won > mostChanged*nights {
		t.Errorf("that is over the target of %d%%", mostChanged)
	}
	canBet.check(t, "players with a tenth of the stake for the last race, before any top-up", 95)
	inReach.check(t, "players who could lead by winning it, with a bet that they can afford", 80)
	t.Logf("wins by seat %v, and by stable from the strongest dealt %v", bySeat, byStable)
	if most := max(slices.Max(bySeat[:]), slices.Max(byStable[:])); 100*most*nightSeats > mostShare*nights {
		t.Errorf("a seat or a stable won %d of %d nights, over %d%% of its share", most, nights, mostShare)
	}
}
