package stewards

import (
	"flag"
	"math"
	"slices"
	"testing"

	"hhr/engine/race"
	"hhr/internal/clubhouse/bookie"
	"hhr/internal/dev/must"
)

var full = flag.Bool("full", false, "study 4,000 race cards")

// pricedGame returns a game whose card has had no news of a horse, so that its odds are true.
func pricedGame(t *testing.T, seed int) *Game {
	t.Helper()
	g := newGame(t, uint64(seed), 1, 1)
	must.Do(t, g.Buy(seed%Stables))
	for len(g.News) > 0 && g.News[0].Pace != 0 {
		g.seed += 1 << 32
		g.openRace()
	}
	return g
}

// Pricing a card is the slow part, so each is run many times.
func TestEvenStablesHonestOddsAndEnquiries(t *testing.T) {
	const runnings = 100
	cards := 60
	if *full {
		cards = 4000
	}
	var races, enquiries, fines float64
	var wins [Stables]float64
	var staked, back [2]float64 // at under 7/1, and at longer odds
	for seed := range cards {
		g := pricedGame(t, seed)
		for range runnings {
			trial := *g
			trial.Players, trial.Phase, trial.seed = []Player{g.Players[0]}, Off, uint64(races)
			_, err := trial.Run()
			must.Do(t, err)
			v := trial.Verdict
			races++
			wins[v.Winner]++
			if len(v.Photo) > 0 {
				enquiries++
			}
			if v.Fine > 0 {
				fines++
			}
			for horse, r := range g.Card {
				band := min(1, r.Odds.Win/r.Odds.Stake/7)
				staked[band]++
				if horse == v.Winner {
					back[band] += bookie.Certain / float64(r.Odds.Chance())
				}
			}
		}
	}
	every := races / enquiries
	t.Logf("%.0f races; an enquiry in one of %.1f, %.0f with a fine; wins by stable %v", races, every, fines, wins)
	t.Logf("£1 returns £%.3f at under 7/1, £%.3f at longer odds", back[0]/staked[0], back[1]/staked[1])
	if every < 6.5 || every > 10 || fines == 0 || fines > enquiries/2 {
		t.Error("enquiries or fines are too rare or too common")
	}
	for stable, n := range wins {
		if math.Abs(n/races-1.0/Stables) > 0.3/math.Sqrt(float64(cards)) {
			t.Errorf("%s wins %.1f%%", StableName(stable), 100*n/races)
		}
	}
	for band := range staked {
		if r := back[band] / staked[band]; r < 0.88 || r > 1.02 {
			t.Errorf("band %d returns %.3f", band, r)
		}
	}
}

// The odds are made before the news, so a horse with good news is worth backing.
func TestNewsOfAHorseIsWorthHeeding(t *testing.T) {
	const runnings = 100
	cards := 12
	if *full {
		cards = 400
	}
	bets := float64(cards * Stables * runnings)
	steps := []int{-2, -1, 1, 2}
	back := make([]float64, len(steps)) // for £1 on the horse in the news
	for seed := range cards {
		g := pricedGame(t, seed)
		for i, step := range steps {
			for horse := range Stables {
				told := *g
				told.Card[horse].ability += step * pacePoints
				for _, finish := range bookie.Must(race.Trials(told.setup(), uint64(seed), runnings)) {
					if int(finish[0]) == horse+1 {
						back[i] += bookie.Certain / float64(g.Card[horse].Odds.Chance()) / bets
					}
				}
			}
		}
	}
	t.Logf("with news worth %v steps, £1 returns %.2f", steps, back)
	if !slices.IsSorted(back) || back[1] > 0.85 || back[2] < 1.1 {
		t.Error("news of a horse counts for too little")
	}
}

func BenchmarkRaceCard(b *testing.B) {
	g := newGame(b, 1, 1, 1)
	for b.Loop() {
		g.openRace()
	}
}
