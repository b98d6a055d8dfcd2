package punter

import (
	"flag"
	"fmt"
	"math"
	"slices"
	"testing"

	"hhr/engine/money"
	"hhr/internal/clubhouse/bookie"
	"hhr/internal/dev/must"
)

var full = flag.Bool("full", false, "run the studies at the sizes that the manual quotes")

// seasons calls each before every race of the first season of many games.
func seasons(t *testing.T, level Level, quick int, each func(*Game)) (games []*Game) {
	t.Helper()
	if *full {
		quick = 400
	}
	for seed := range quick {
		g := newGame(t, uint64(seed), level, Seasons, "Ann")
		for g.Phase == Betting {
			each(g)
			g.weighIn(g.simulate(nil))
			g.Continue()
		}
		games = append(games, g)
	}
	return games
}

// Each race is run twice with the same luck, and one thing changed about one
// runner: once in its favour, and once against it.
func TestEachFactorMovesResults(t *testing.T) {
	type change func(g *Game, stall int, good bool)
	pick := func(good bool, a, b int) int {
		if good {
			return a
		}
		return b
	}
	draw := func(g *Game, stall int, good bool) {
		to := pick(good == (g.Draw() != HighBest), 0, len(g.Card)-1)
		g.Card[stall], g.Card[to] = g.Card[to], g.Card[stall]
	}
	always := func(*Game) bool { return true }
	factors := []struct {
		name   string
		when   func(*Game) bool
		change change
	}{
		{"distance", always, func(g *Game, s int, good bool) {
			f := g.Race().Furlongs
			g.Horse(s).trip = pick(good, f, pick(f > 10, f-5, f+5))
		}},
		{"going", always, func(g *Game, s int, good bool) {
			going := int(g.Race().Going)
			g.Horse(s).ground = Going(pick(good, going, (going+2)%4))
		}},
		{"age", always, func(g *Game, s int, good bool) { g.Horse(s).Age = pick(good, 4, 9) }},
		{"weight", always, func(g *Game, s int, good bool) { g.Card[s].Weight = Weight(pick(good, 8*14, 9*14)) }},
		{"jockey", always, func(g *Game, s int, good bool) { g.Jockey(s).skill = pick(good, 150, 30) }},
		{"draw", func(g *Game) bool { return g.Draw() != NoBias }, draw},
		{"draw over 8f", func(g *Game) bool { return g.Race().Furlongs > 8 }, draw},
	}
	type tally struct{ races, good, bad float64 }
	tallies := map[string]*tally{}
	for _, f := range factors {
		tallies[f.name] = new(tally)
	}
	seasons(t, Easy, 25, func(g *Game) {
		stall := g.Raced % len(g.Card)
		wins := func(change change, good bool) float64 {
			trial := *g
			trial.Horses = slices.Clone(g.Horses)
			trial.Jockeys = slices.Clone(g.Jockeys)
			trial.Card = slices.Clone(g.Card)
			change(&trial, stall, good)
			return float64(pick(trial.Card[trial.simulate(nil)[0]].Horse == g.Card[stall].Horse, 1, 0))
		}
		for _, f := range factors {
			n := tallies[f.name]
			if f.when(g) {
				*n = tally{n.races + 1, n.good + wins(f.change, true), n.bad + wins(f.change, false)}
			}
		}
	})
	gain := func(name string) float64 { return (tallies[name].good - tallies[name].bad) / tallies[name].races }
	for _, f := range factors {
		n := tallies[f.name]
		with, against := 100*n.good/n.races, 100*n.bad/n.races
		t.Logf("%-12s wins %4.1f%% with, %4.1f%% against, in %.0f races", f.name, with, against, n.races)
		if f.name == "draw over 8f" {
			if noise := math.Sqrt(n.good+n.bad) / n.races; math.Abs(gain(f.name)) > 3*noise {
				t.Errorf("the draw matters beyond 8 furlongs")
			}
		} else if gain(f.name) < 0.03 {
			t.Errorf("%s does not move results the right way", f.name)
		}
	}
	if gain("distance") <= gain("going") {
		t.Error("the going matters as much as the distance")
	}
}

// A book totals flat-stake bets.
type book struct{ cost, back float64 }

func (b *book) add(g *Game, finish []int, bet Bet, share float64) {
	bet.Stake = 100 * bookie.Pound
	b.cost += share * float64(bet.Cost())
	b.back += share * float64(bet.Returns(g.Card, finish))
}

func (b *book) yield() float64 { return 100 * (b.back - b.cost) / b.cost }

func (b *book) String() string { return fmt.Sprintf("%+.1f%%", b.yield()) }

// formBookEdge is how much better than its odds a horse has run in conditions
// like today's. It reads only what the form book shows.
func formBookEdge(h *Horse, today Fixture) float64 {
	sum, weight := 0.0, 3.0
	for _, o := range h.Form {
		chance, rivals := float64(o.Odds.Chance())/bookie.Certain, float64(o.Runners-1)
		expected := chance / (chance + (1.1-chance)/rivals)
		likeTrip := math.Exp(-math.Pow(float64(o.Furlongs-today.Furlongs)/2.5, 2))
		like := likeTrip * (1 - 0.2*math.Abs(float64(o.Going-today.Going)))
		sum += like * (float64(o.Runners-o.Place)/rivals - expected)
		weight += like
	}
	return sum / weight
}

// study weighs the form book and any tips against the odds. It returns the best
// bet, and its expected gain for each pound.
func study(g *Game, tips []Tip) (best int, edge float64) {
	chances, total := make([]float64, len(g.Card)), 0.0
	for stall, r := range g.Card {
		chances[stall] = float64(r.Odds.Chance())
	}
	for _, tip := range tips {
		chances[tip.Stall] = math.Sqrt(chances[tip.Stall] * float64(tip.Price.Chance()))
	}
	for stall := range chances {
		chances[stall] *= math.Exp(2 * formBookEdge(g.Horse(stall), g.Race()))
		total += chances[stall]
	}
	edge = -1
	for stall, r := range g.Card {
		e := chances[stall]/total*bookie.Certain/float64(r.Odds.Chance()) - 1
		if e > edge && r.Odds.Win <= 12*r.Odds.Stake {
			best, edge = stall, e
		}
	}
	return best, edge
}

// systems holds the books of every way of betting that is studied.
type systems struct {
	pin                   [4]book // by kind of bet
	favourite, outsider   book
	favourites, outsiders book       // the two of each, in a reversed forecast
	byTrip                [2][2]book // the favourite and the outsider, up to 8 furlongs and beyond
	reader, student       book       // of the form book, without the tipster and with him
	overround, races      float64
}

func (s *systems) add(g *Game, finish []int) {
	n := len(g.Card)
	stalls := make([]int, n)
	for a := range n {
		// Every possible bet takes its share, which is what a pin would average.
		stalls[a] = a
		s.overround += float64(g.Card[a].Odds.Chance()) / bookie.Certain
		s.pin[Win].add(g, finish, Bet{Kind: Win, First: a}, 1/float64(n))
		if Places(n) > 0 {
			s.pin[EachWay].add(g, finish, Bet{Kind: EachWay, First: a}, 1/float64(n))
		}
		for b := range n {
			for kind := Straight; kind <= Reversed && a != b; kind++ {
				s.pin[kind].add(g, finish, Bet{Kind: kind, First: a, Second: b}, 1/float64(n*(n-1)))
			}
		}
	}
	s.races++
	sortBy(stalls, func(s int) int { return -g.Card[s].Odds.Chance() })
	s.favourite.add(g, finish, Bet{First: stalls[0]}, 1)
	s.outsider.add(g, finish, Bet{First: stalls[n-1]}, 1)
	trip := &s.byTrip[min(1, g.Race().Furlongs/9)]
	trip[0].add(g, finish, Bet{First: stalls[0]}, 1)
	trip[1].add(g, finish, Bet{First: stalls[n-1]}, 1)
	s.favourites.add(g, finish, Bet{Kind: Reversed, First: stalls[0], Second: stalls[1]}, 1)
	s.outsiders.add(g, finish, Bet{Kind: Reversed, First: stalls[n-1], Second: stalls[n-2]}, 1)
	if stall, edge := study(g, nil); edge > 0.1 {
		s.reader.add(g, finish, Bet{First: stall}, 1)
	}
	if stall, edge := study(g, g.Tips()); edge > 0.1 {
		s.student.add(g, finish, Bet{First: stall}, 1)
	}
}

// The same races are priced, tipped and bet on at each level.
func TestBlindBettorsLoseAndStudentsDoBetter(t *testing.T) {
	var levels [Pro + 1]systems
	for level := Easy; level <= Pro; level++ {
		s := &levels[level]
		seasons(t, level, 100, func(g *Game) {
			g.Player().Tips = MaxRunners
			s.add(g, g.simulate(nil))
		})
		margin := 100 * (s.overround/s.races - 1)
		t.Logf("%s: margin %.1f%%; pin WIN %v, E/W %v, SFC %v, RFC %v",
			level, margin, &s.pin[Win], &s.pin[EachWay], &s.pin[Straight], &s.pin[Reversed])
		t.Logf("  favourite %v, outsider %v, two favourites %v, two outsiders %v; form book %v, with tipster %v",
			&s.favourite, &s.outsider, &s.favourites, &s.outsiders, &s.reader, &s.student)
		if math.Abs(margin-float64(level.Margin())) > 1 {
			t.Errorf("%s: the margin is %.1f%%", level, margin)
		}
		blind := append(s.pin[:], s.favourite, s.favourites)
		if *full { // long shots, and parts of the season, cannot be judged on fewer races
			blind = slices.Concat(blind, []book{s.outsider, s.outsiders}, s.byTrip[0][:], s.byTrip[1][:])
		}
		for i, b := range blind {
			if b.yield() >= 0 {
				t.Errorf("%s: blind system %d wins", level, i)
			}
		}
		if s.student.yield() < s.pin[Win].yield()+15 {
			t.Errorf("%s: study does not pay", level)
		}
	}
	if easy := levels[Easy]; easy.reader.yield() <= 0 || easy.student.yield() <= 0 {
		t.Error("the bookmaker cannot be beaten on Easy")
	}
	slack := 12.0 // some 6,000 bets settle a yield no closer
	if *full {
		slack = 5
	}
	easy, hard, pro := levels[Easy].student.yield(), levels[Hard].student.yield(), levels[Pro].student.yield()
	if math.Abs(pro) > slack || hard <= pro || hard >= easy {
		t.Error("a student should win less on Hard than on Easy, and about break even on Pro")
	}
}

// These players go through the game's own methods, and pay for their tips.
func TestSeasonsOnEasy(t *testing.T) {
	play := func(name string, choose func(*Game) (stall int, ok bool)) (ahead float64, median money.Cents) {
		games := seasons(t, Easy, 25, func(g *Game) {
			if stall, ok := choose(g); ok && g.Player().Cash > 100*bookie.Pound {
				must.Do(t, g.Place(Bet{First: stall, Stake: min(MaxStake, (g.Player().Cash / 25).Floor(bookie.Pound))}))
			}
		})
		var worths []money.Cents
		for _, g := range games {
			worths = append(worths, g.Worth(0))
			if g.Worth(0) > Easy.Bankroll() {
				ahead += 1 / float64(len(games))
			}
		}
		slices.Sort(worths)
		median = worths[len(worths)/2]
		t.Logf("%s: ahead in %.0f%% of %d seasons; median worth %s", name, 100*ahead, len(games), bookie.Pounds(median))
		return ahead, median
	}
	_, blind := play("pin", func(g *Game) (int, bool) { return g.Raced * 7 % 11 % len(g.Card), true })
	ahead, student := play("student", func(g *Game) (int, bool) {
		for len(g.Tips()) < len(g.Card) && g.Consult() == nil {
			continue
		}
		stall, edge := study(g, g.Tips())
		return stall, edge > 0.15
	})
	if blind >= Easy.Bankroll() || student <= blind || ahead < 0.4 {
		t.Error("study does not win on Easy, or a pin does")
	}
}

// Owning should pay, but not so well that a loan and any horse at all is a sure thing.
func TestHorsesEarnTheirKeep(t *testing.T) {
	var cost, prizes, value [2]money.Cents // of the cheaper horses, and of the dearer
	var bands []int
	seasons(t, Easy, 10, func(g *Game) {
		if g.Raced == 0 {
			bands = nil
			for horse, h := range g.Horses {
				band := int(min(1, g.Value(horse)/(30_000*bookie.Pound)))
				bands = append(bands, band)
				cost[band] += g.Value(horse)
				prizes[band] -= h.PrizeMoney
			}
		}
		for horse := 0; g.RaceOfSeason() == RacesASeason && horse < len(bands); horse++ {
			prizes[bands[horse]] += g.Horses[horse].PrizeMoney
			value[bands[horse]] += g.Value(horse)
		}
	})
	for band := range cost {
		profit := 100 * (prizes[band] + value[band] - cost[band]) / cost[band]
		t.Logf("horses %s £30,000 return %+d%% in a season", []string{"under", "over"}[band], int(profit))
		if profit < 10 || profit > 100 {
			t.Error("horses are priced wrongly")
		}
	}
}

func BenchmarkRaceCard(b *testing.B) {
	g := newGame(b, 1, Easy, Seasons, "Ann")
	for b.Loop() {
		g.openRace() // the first of a meeting, which makes the entries for all six
	}
}

func BenchmarkNewGame(b *testing.B) {
	for b.Loop() {
		newGame(b, 1, Easy, Seasons, "Ann")
	}
}
