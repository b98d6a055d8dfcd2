package game_test

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"hhr/engine/money"
	"hhr/engine/race"
	"hhr/engine/tote"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/game"
	"hhr/internal/game/night"
)

func TestANightsDoubleWorkedByHand(t *testing.T) {
	k := newNight(t, "Amy", "Bob")
	k.rule(func(r *game.Rules) { r.Crowd = tote.NormalCrowd })
	k.open(game.CloseEntries{})
	ahead := &track{t, k.restored(k.snapshot(), k.Horses), k.env}
	first := ahead.run().Finishers[0].Post
	ahead.open(game.CloseEntries{})
	second := ahead.run().Finishers[0].Post

	k.refuses(game.Marshall, bet("AMY", tote.DailyDouble, 200, first, 9), "no horse runs from post 9 in race 2")
	wheel := k.as(game.Marshall, bet("AMY", tote.DailyDouble, 200, first, tote.Wheel)).Ticket
	if wheel.Cost != 1600*dollar {
		t.Errorf("a $200 wheel of eight runners costs %v", wheel.Cost)
	}
	k.must(bet("BOB", tote.DailyDouble, 500, first, second), bet("BOB", tote.DailyDouble, 300, first%8+1, second))
	k.run()
	k.State = k.restored(k.snapshot(), k.Horses)
	k.open(game.CloseEntries{})
	k.State = k.restored(k.snapshot(), k.Horses)
	result := k.run()

	// The crowd has $100 on each of 64 pairs, so the pool is 6,400 + 1,600 + 500 + 300 = $8,800, and none goes back.
	// The winning pair has 100 + 200 + 500 = $800. The price is 2 + 2 x 85% of 8,000 / 800 = $19.00.
	pair := tote.Wager{Pool: tote.DailyDouble, Pick: tote.Pick{uint8(first), uint8(second)}}
	if price := result.Prices.Price(pair); price != 19*dollar {
		t.Errorf("the Double pays %v, want $19", price)
	}
	var paid []money.Cents
	for _, ticket := range k.see().Winners(game.Everyone, 0, 9).Items {
		paid = append(paid, ticket.Worth)
	}
	if want := []money.Cents{1900 * dollar, 4750 * dollar}; !slices.Equal(paid, want) {
		t.Errorf("Amy and Bob are paid %v, want %v", paid, want)
	}
}

func TestOnlyTheTrackSaysWhatASecondLegCovers(t *testing.T) {
	wheel := bet("", tote.DailyDouble, 2, 1, tote.Wheel)
	wheel.Bet.Second = tote.FullField(3)
	for want, k := range map[int]*track{8: newNight(t, "Amy"), 16: newTrack(t)} {
		k.open(game.CloseEntries{Random: true})
		quoted := k.View().Field.AsSold(wheel.Bet)
		if sold := k.as(game.Marshall, wheel).Ticket; sold.Bets() != want || sold.Bet != quoted {
			t.Errorf("a wheel is %d bets, want %d; sold as %+v, and quoted as %+v", sold.Bets(), want, sold.Bet, quoted)
		}
	}
}

// trueChances returns each post's chance of winning, from the horses' hidden ratings.
func trueChances(d game.DrawnRace) []float64 {
	const trials = 2000
	setup := race.Setup{Course: d.Form.Course, Sixteenths: 2 * d.Furlongs}
	for _, r := range d.Runners {
		setup.Runners = append(setup.Runners, r.Horse.Runner(r.Post))
	}
	chances := make([]float64, 1+len(d.Runners))
	for _, finish := range must.Get(race.Trials(setup, 99, trials)) {
		chances[finish[0]] += 1.0 / trials
	}
	return chances
}

// blindChoices returns the posts that can be picked from a race without reading its form.
func blindChoices(d game.DrawnRace) map[string][]int {
	var byLine []int
	for _, r := range slices.SortedStableFunc(slices.Values(d.Runners), func(a, b game.Runner) int {
		return int(a.Line - b.Line)
	}) {
		byLine = append(byLine, r.Post)
	}
	last := len(byLine)
	return map[string][]int{
		"favourite": byLine[:1], "long shot": byLine[last-1:], "wheel": byLine, "rail": {1}, "outside": {last},
	}
}

// Each way of betting is given its expected return, from the true chances, so that a few nights are enough.
func TestANightsDoubleCannotBeBeatenBlind(t *testing.T) {
	nights := 24
	if *full {
		nights = 300
	}
	horses := meettest.New(t).Horses
	returns := map[string]float64{}
	for seed := range nights {
		k := newTrack(t)
		k.ReplaceHorses(horses)
		k.env.Key[0], k.env.Key[1] = byte(seed), byte(seed>>8)
		k.must(game.StartNight{Names: manyNames(6 + 4*(seed%2)), Races: night.UsualRaces})
		one, _ := k.see().Drawn(1)
		two, _ := k.see().Drawn(2)
		must.Get(k.Do(game.Marshall, game.CloseEntries{}, k.env))
		must.Get(k.Do(game.Office, k.LineJob(k.env).Run(), k.env))
		_, crowd := k.see().Pools()
		drawn := tote.FullField(len(two.Runners))
		for w := range crowd.All() {
			if !drawn.Has(int(w.Pick[1])) {
				t.Fatalf("the crowd is on %v, and race 2 has %d runners", w.Pick, drawn.Size())
			}
		}

		chances := [2][]float64{trueChances(one), trueChances(two)}
		expected := func(first, second int) float64 {
			pools := crowd.Clone()
			pools.Stake(tote.Wager{Pool: tote.DailyDouble, Pick: tote.Pick{uint8(first), uint8(second)}}, tote.MinBet)
			price := tote.Double{First: first, Second: second, Drawn: drawn, Started: drawn}.Payoff(pools).Price
			return chances[0][first] * chances[1][second] * float64(price) / float64(tote.MinBet)
		}
		for firstWay, firsts := range blindChoices(one) {
			for secondWay, seconds := range blindChoices(two) {
				for _, first := range firsts {
					for _, second := range seconds {
						bets := len(firsts) * len(seconds) * nights
						returns[fmt.Sprint(firstWay, " with ", secondWay)] += expected(first, second) / float64(bets)
					}
				}
			}
		}
	}
	for _, way := range slices.Sorted(maps.Keys(returns)) {
		t.Logf("%s returns %.2f", way, returns[way])
		if returns[way] >= 1 {
			t.Errorf("%s beats the Double", way)
		}
	}
}
