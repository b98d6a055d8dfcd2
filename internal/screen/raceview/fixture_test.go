package raceview_test

import (
	"slices"
	"testing"

	"hhr/crt"
	"hhr/engine/money"
	"hhr/engine/race"
	"hhr/engine/tote"
	"hhr/internal/screen/raceview"
)

var names = []string{
	"Gallant Fox", "Glue Stick", "Tin Whistle", "Omaha", "Pensive", "Second Mortgage", "Whirlaway", "Assault",
	"Sunday Silence", "The Longest Name In Town", "Count Fleet", "Café Noir", "Citation",
	"Ruffian", "Kelso", "Dr. Fager",
}

var odds = []string{"2-1", "40-1", "9-1", "6-1", "12-1", "14-1", "5-2", "7-2"}

func newCard(runners, sixteenths int) *raceview.Card {
	c := &raceview.Card{
		Number: 3, Name: "The Saratoga Special", Purse: "$40,000", Meet: "MEET 12", Sixteenths: sixteenths,
		Course: raceview.Course{Name: "Handicap Downs", Shape: race.MileOval()},
	}
	for i := range runners {
		c.Runners = append(c.Runners, raceview.Runner{
			Post: i + 1, Name: names[i], Odds: odds[i%8], Line: odds[i%8], Class: 900 * (i + 2),
			St: 90 + i*7%25, Mid: 95 + i*5%20, Str: 88 + i*11%30,
		})
		copy(c.Runners[i].Last[:i%6], []uint8{uint8(1 + i), 3, 12, 2, 1})
	}
	c.Runners[1].Owner, c.Runners[1].Silks = "AMY", raceview.Silks{Body: crt.LightMagenta, Trim: crt.White}
	return c
}

// run runs the card's race on the engine.
func run(t testing.TB, c *raceview.Card, seed uint64) []race.Frame {
	t.Helper()
	setup := race.Setup{Course: c.Course.Shape, Sixteenths: c.Sixteenths}
	for i, r := range c.Runners {
		runner := race.Runner{Post: r.Post, Ability: []int{950 + i*67%100}, Stretch: 950 + i*37%100}
		setup.Runners = append(setup.Runners, runner)
	}
	r, err := race.New(setup, seed)
	if err != nil {
		t.Fatal(err)
	}
	frames := []race.Frame{r.Frame()}
	for !r.Done() {
		r.Move(nil)
		frames = append(frames, r.Frame())
	}
	return frames
}

// script makes up a race that does not change with the engine. Post 3 leads,
// and post 2 comes from behind to win by the given margin.
func script(c *raceview.Card, margin race.Distance) []race.Frame {
	var frames []race.Frame
	for move := range c.Sixteenths + 1 {
		f := race.Frame{Move: move, Moves: c.Sixteenths, Clock: race.Time(move * 5870)}
		for q := 4; q <= move && q < c.Sixteenths; q += 4 {
			f.Fractions = append(f.Fractions, race.Time(q*5870))
		}
		for i := range c.Runners {
			rank := (i + len(c.Runners) - 2) % len(c.Runners)
			h := race.Position{Post: i + 1, Lane: i, Behind: race.Distance(rank * 75 * min(move, 4) / 4)}
			if move > 1 {
				h.Lane = rank % 3
			}
			if i == 1 && move > 0 {
				h.Lane, h.Behind = 3, race.Distance((c.Sixteenths-move)*45)-margin
			}
			f.Horses = append(f.Horses, h)
		}
		slices.SortStableFunc(f.Horses, func(a, b race.Position) int { return int(a.Behind - b.Behind) })
		for i := range slices.Backward(f.Horses) {
			h := &f.Horses[i]
			h.Place, h.Behind = i+1, h.Behind-f.Horses[0].Behind
			h.Distance = race.Distance(move)*race.Sixteenth - h.Behind
		}
		frames = append(frames, f)
	}
	return frames
}

// pools has money on every runner, and on the result of script.
func pools(c *raceview.Card) tote.Pools {
	var p tote.Pools
	for i, r := range c.Runners {
		for j, pool := range []tote.Type{tote.Win, tote.Place, tote.Show} {
			wager := tote.Wager{Pool: pool, Pick: tote.Pick{uint8(r.Post)}}
			p.Stake(wager, money.Cents(900+i*i*3371%30000)*money.Dollar>>j)
		}
	}
	for pool, pick := range map[tote.Type]tote.Pick{tote.Exacta: {2, 3}, tote.Trifecta: {2, 3, 4}} {
		p.Stake(tote.Wager{Pool: pool, Pick: pick}, 300*money.Dollar)
		pick[0] = 1
		p.Stake(tote.Wager{Pool: pool, Pick: pick}, 120_000*money.Dollar)
	}
	return p
}

func prices(c *raceview.Card) tote.Prices {
	return pools(c).Prices(tote.FullField(len(c.Runners)), tote.Pick{2, 3, 4})
}
