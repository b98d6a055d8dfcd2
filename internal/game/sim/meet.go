package sim

import (
	"math/rand/v2"
	"slices"

	"hhr/engine"
	"hhr/engine/race"
	"hhr/engine/tote"
	"hhr/internal/game/handicap"
)

// A Race is one race that was run. Its lists of runners are in order of post.
type Race struct {
	Meet, Number int // both from 1
	Conditions   engine.Conditions
	Horses       []engine.Horse // as they were before the race
	Setup        race.Setup
	Form         handicap.Race // all that a bettor knows
	Quarter      race.Frame    // after a quarter of a mile
	Result       race.Result
	Troubles     []handicap.Trouble

	Line   []tote.Odds
	Pools  tote.Pools
	Prices tote.Prices

	bettingSeed uint64
	secondLeg   int // the furlongs of the next race, if there is a Daily Double on the two
}

// A track is the little that lasts from one simulated meet to the next.
type track struct {
	Config
	horses []engine.Horse // in no order
	runs   map[engine.ID][]handicap.Run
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
			r.secondLeg = t.Program.Races[1].Furlongs
		}
		if err := t.run(r); err != nil {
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

// run runs the race, and adds it to its horses' past performances.
func (t *track) run(r *Race) error {
	r.Setup = race.Setup{Course: t.Course, Sixteenths: 2 * r.Conditions.Furlongs}
	r.Form = handicap.Race{Course: t.Course, Furlongs: r.Conditions.Furlongs}
	for i, h := range r.Horses {
		r.Setup.Runners = append(r.Setup.Runners, h.Runner(i+1))
		r.Form.Runners = append(r.Form.Runners, handicap.NewRunner(i+1, h, t.runs[h.ID]))
	}
	running, err := race.New(r.Setup, t.chance.Uint64())
	if err != nil {
		return err
	}
	frames := []race.Frame{running.Frame()}
	for !running.Done() {
		running.Move(nil)
		frames = append(frames, running.Frame())
	}
	r.Quarter, r.Result = frames[handicap.QuarterMile], running.Result()
	r.Troubles = make([]handicap.Trouble, len(r.Horses))
	for i, f := range r.Result.Order {
		r.Troubles[f.Post-1] = handicap.TroubleIn(frames, f.Post)
		// This is as much of a run as the crowd and the student read.
		run := handicap.Run{Furlongs: r.Conditions.Furlongs, Finish: i + 1, Time: f.Time, Trouble: r.Troubles[f.Post-1]}
		id := r.Horses[f.Post-1].ID
		t.runs[id] = run.After(t.runs[id])
	}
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
	pools, err := r.Form.CrowdBets(crowd, r.Conditions.Purse, r.secondLeg, r.bettingSeed)
	if err != nil {
		return err
	}
	r.Line, r.Pools = r.Form.Line(), pools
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
