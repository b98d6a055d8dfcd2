package sim

import (
	"math/rand/v2"
	"slices"

	"hhr/engine"
	"hhr/engine/race"
	"hhr/engine/tote"
)

// A Race is one race that was run. Its lists of runners are in order of post.
type Race struct {
	Meet, Number int // both from 1
	Conditions   engine.Conditions
	Horses       []engine.Horse // as they were before the race
	Setup        race.Setup
	Quarter      race.Frame // after a quarter of a mile
	Result       race.Result

	Line   []tote.Odds
	Pools  tote.Pools
	Prices tote.Prices

	bettingSeed uint64
	secondLeg   int // the sixteenths of the next race, if there is a Daily Double on the two
}

// A track is the little that lasts from one simulated meet to the next.
type track struct {
	Config
	horses []engine.Horse // in no order
	chance *rand.Rand
}

// meet runs the program once, filling each field as the N key does. A race with
// fewer than two runners is void, and left out.
func (t *track) meet(number int) ([]*Race, error) {
	var races []*Race
	spare := t.horses // Those that have run are moved past its end.
	for i, conditions := range t.Program.Races {
		// Fill picks in random order, which serves as the draw for posts.
		field := conditions.Fill(spare, engine.FieldSize(i+1, t.chance), t.chance)
		if len(field) < 2 {
			continue
		}
		r := &Race{Meet: number, Number: i + 1, Conditions: conditions, Horses: field, bettingSeed: t.chance.Uint64()}
		if i == 0 && len(t.Program.Races) > 1 {
			r.secondLeg = 2 * t.Program.Races[1].Furlongs
		}
		if err := r.run(t.Course, t.chance.Uint64()); err != nil {
			return nil, err
		}
		races = append(races, r)
		for _, h := range engine.Rerate(r.finishers()) {
			at := slices.IndexFunc(spare, func(other engine.Horse) bool { return other.ID == h.ID })
			last := len(spare) - 1
			spare[at], spare[last] = spare[last], h
			spare = spare[:last]
		}
	}
	return races, nil
}

func (r *Race) run(course race.Course, seed uint64) error {
	r.Setup = race.Setup{Course: course, Sixteenths: 2 * r.Conditions.Furlongs}
	for i, h := range r.Horses {
		r.Setup.Runners = append(r.Setup.Runners, h.Runner(i+1))
	}
	running, err := race.New(r.Setup, seed)
	if err != nil {
		return err
	}
	for move := 1; !running.Done(); move++ {
		running.Move(nil)
		if move == 4 {
			r.Quarter = running.Frame()
		}
	}
	r.Result = running.Result()
	return nil
}

func (r *Race) finishers() []engine.Horse {
	horses := make([]engine.Horse, len(r.Horses))
	for i, f := range r.Result.Order {
		horses[i] = r.Horses[f.Post-1]
	}
	return horses
}

// price makes the line, takes the crowd's bets and settles them.
func (r *Race) price(crowd tote.Crowd) error {
	forecast, err := tote.NewForecast(r.Setup, r.bettingSeed)
	if err != nil {
		return err
	}
	r.Line = make([]tote.Odds, len(r.Horses))
	for i := range r.Line {
		r.Line[i] = forecast.Line(i + 1)
	}
	var second *tote.Forecast
	if r.secondLeg > 0 {
		second, err = tote.BlindForecast(r.Setup.Course, r.secondLeg, r.bettingSeed)
		if err != nil {
			return err
		}
	}
	r.Pools = crowd.Bets(forecast, r.Conditions.Purse, second, r.bettingSeed)
	r.Prices = r.Pools.Prices(tote.FullField(len(r.Horses)), r.finish())
	return nil
}

// finish returns the first three posts.
func (r *Race) finish() (pick tote.Pick) {
	for i, f := range r.Result.Order[:min(len(pick), len(r.Horses))] {
		pick[i] = uint8(f.Post)
	}
	return pick
}

// Odds returns a post's odds at the off, which are its line if nobody backed it.
func (r *Race) Odds(post int) tote.Odds {
	if odds, ok := r.Pools.Odds(post); ok {
		return odds
	}
	return r.Line[post-1]
}
