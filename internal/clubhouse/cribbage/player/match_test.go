package player

import (
	"flag"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"hhr/internal/clubhouse/cribbage"
	"hhr/internal/dev/must"
)

var full = flag.Bool("full", false, "play matches at full size")

func games(small, large int) int {
	if *full {
		return large
	}
	return small
}

type strategy struct {
	discard func(cribbage.View) [2]cribbage.Card
	play    func(cribbage.View) (cribbage.Card, bool)
}

func at(level cribbage.Level) strategy {
	return strategy{
		func(v cribbage.View) [2]cribbage.Card { return Discard(level, v) },
		func(v cribbage.View) (cribbage.Card, bool) { return Play(level, v) },
	}
}

// greedy keeps the four cards that score most as they stand. It lays the card
// that scores most, and the highest when none scores.
var greedy = strategy{
	discard: func(v cribbage.View) [2]cribbage.Card {
		var throws [][2]cribbage.Card
		for i, a := range v.Hand {
			for _, b := range v.Hand[i+1:] {
				throws = append(throws, [2]cribbage.Card{a, b})
			}
		}
		// Ties fall anywhere, so that low cards are not always the ones to go.
		rng := rand.New(rand.NewPCG(uint64(cribbage.Sum(v.Hand)), uint64(v.Score[0]<<8|v.Score[1])))
		rng.Shuffle(len(throws), func(i, j int) { throws[i], throws[j] = throws[j], throws[i] })
		return best(throws, func(t [2]cribbage.Card) int {
			kept := cribbage.Without(v.Hand, t[:]...)
			points := cribbage.RankPoints(cribbage.Ranks(kept)...)
			if !slices.ContainsFunc(kept, func(c cribbage.Card) bool { return c.Suit() != kept[0].Suit() }) {
				points += 4
			}
			return points
		})
	},
	play: func(v cribbage.View) (cribbage.Card, bool) {
		if len(v.Playable()) == 0 {
			return 0, false
		}
		return best(v.Playable(), func(c cribbage.Card) int {
			return 100*cribbage.PegPoints(append(cribbage.Ranks(v.Pile), c.Rank()), v.Count()+c.Value()) + int(c.Rank())
		}), true
	},
}

// newGame cuts until the deal falls to first.
func newGame(t testing.TB, first cribbage.Seat, rng *rand.Rand) *cribbage.Game {
	for {
		g := cribbage.New(cribbage.Options{Target: cribbage.LongGame}, rng)
		step(t, g, [2]strategy{}, rng)
		if g.View(cribbage.Human).Phase == cribbage.Discarding && g.View(first).Dealer == first {
			return g
		}
	}
}

// step makes the one move that the game is waiting for.
func step(t testing.TB, g *cribbage.Game, seats [2]strategy, rng *rand.Rand) []cribbage.Event {
	var (
		events []cribbage.Event
		err    error
	)
	switch v := g.View(cribbage.Computer); v.Phase {
	case cribbage.Discarding:
		if len(v.Thrown) > 0 {
			v = g.View(cribbage.Human)
		}
		events, err = g.Discard(v.Seat, seats[v.Seat].discard(v))
	case cribbage.Playing:
		if card, ok := seats[v.Turn].play(g.View(v.Turn)); ok {
			events, err = g.Play(v.Turn, card)
		} else {
			events, err = g.Go(v.Turn)
		}
	default:
		events, err = g.Continue(rng)
	}
	must.Do(t, err)
	return events
}

// winRate plays n games, with the first deal alternating, and returns a's share.
func winRate(t *testing.T, a, b strategy, n int) float64 {
	rng := rand.New(rand.NewPCG(1989, 121))
	wins := 0
	for i := range n {
		g := newGame(t, cribbage.Seat(i%2), rng)
		for g.View(cribbage.Human).Phase != cribbage.GameOver {
			step(t, g, [2]strategy{cribbage.Computer: a, cribbage.Human: b}, rng)
		}
		if g.View(cribbage.Computer).Winner() == cribbage.Computer {
			wins++
		}
	}
	rate := float64(wins) / float64(n)
	t.Logf("won %d of %d games: %.1f%%", wins, n, 100*rate)
	return rate
}

func TestExpertBeatsGreedy(t *testing.T) {
	n, want := games(120, 10_000), 0.63
	if !*full {
		want -= 2 * math.Sqrt(0.25/float64(n)) // two standard errors of a short match
	}
	if rate := winRate(t, at(cribbage.Expert), greedy, n); rate < want {
		t.Errorf("won %.3f of games, want at least %.3f", rate, want)
	}
}

func TestEachLevelBeatsTheOneBelow(t *testing.T) {
	for _, level := range []cribbage.Level{cribbage.Regular, cribbage.Expert} {
		t.Run(level.String(), func(t *testing.T) {
			if rate := winRate(t, at(level), at(level-1), games(80, 2000)); rate <= 0.5 {
				t.Errorf("won only %.3f of games", rate)
			}
		})
	}
}

// TestSelfPlay measures deals that were played out. His heels counts as pegging.
func TestSelfPlay(t *testing.T) {
	var (
		rng         = rand.New(rand.NewPCG(1989, 29))
		expert      = at(cribbage.Expert)
		seen        [stages][64]int
		sum         [stages]float64
		deals, won  int
		gamesPlayed = games(60, 2000)
	)
	for range gamesPlayed {
		g := newGame(t, cribbage.Human, rng)
		var deal [stages]int
		for g.View(cribbage.Human).Phase != cribbage.GameOver {
			events := step(t, g, [2]strategy{expert, expert}, rng)
			v := g.View(cribbage.Human)
			for _, e := range events {
				switch {
				case len(v.Shows) > 0:
					deal[dealerPegs+stage(len(v.Shows))] += e.Points
				case e.Seat == v.Dealer:
					deal[dealerPegs] += e.Points
				default:
					deal[ponePegs] += e.Points
				}
			}
			// A deal begun within reach of home would count only if it scored low.
			if v.Phase == cribbage.DealOver {
				dealerHad := v.Score[v.Dealer] - deal[dealerPegs] - deal[dealerShows] - deal[boxShows]
				poneHad := v.Score[v.Dealer.Other()] - deal[ponePegs] - deal[poneShows]
				if max(dealerHad, poneHad) <= 85 {
					deals++
					for st, points := range deal {
						seen[st][points]++
						sum[st] += float64(points)
					}
				}
				deal = [stages]int{}
			}
		}
		if g.View(cribbage.Human).Winner() == cribbage.Human {
			won++
		}
	}
	t.Logf("%d deals; the first dealer won %d of %d games", deals, won, gamesPlayed)
	for _, c := range []struct {
		name      string
		got, want float64
	}{
		{"dealer", sum[dealerPegs] + sum[dealerShows] + sum[boxShows], 16.2},
		{"dealer's pegging", sum[dealerPegs], 3.5},
		{"dealer's hand", sum[dealerShows], 8.0},
		{"box", sum[boxShows], 4.7},
		{"non-dealer", sum[ponePegs] + sum[poneShows], 10.1},
		{"non-dealer's pegging", sum[ponePegs], 2.0},
		{"non-dealer's hand", sum[poneShows], 8.1},
	} {
		got := c.got / float64(deals)
		t.Logf("%-20s %5.2f (published %.1f)", c.name, got, c.want)
		if math.Abs(got-c.want) > 0.6 {
			t.Errorf("%s: %.2f points a deal, want within 0.6 of %.1f", c.name, got, c.want)
		}
	}
	for st, row := range seen {
		for points, n := range row {
			row[points] = (1000*n + deals/2) / deals
		}
		t.Logf("scoreCounts of stage %d: %v", st, row[:25])
	}
}
