package commentary

import (
	"cmp"
	"iter"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"hhr/engine"
	"hhr/engine/race"
	"hhr/engine/tote"
	"hhr/internal/dev/must"
	"hhr/internal/game"
	"hhr/internal/game/starter"
)

var byClass = sync.OnceValue(func() engine.Register {
	horses := slices.Clone(must.Get(starter.Horses()))
	slices.SortStableFunc(horses, func(a, b engine.Horse) int { return cmp.Compare(a.Class, b.Class) })
	return horses
})

var tags = []string{"AMY", "BOB", "JH", "ZED", "CAROL", "DEE", "ED", "FLO"}

// running returns a race between horses of like class from the Register, of which some are
// players'. The rider of number 1 takes any choice that comes to hand.
func running(number, runners, furlongs, players int) (Race, []race.Frame) {
	const band = 40
	chance := rand.New(rand.NewPCG(uint64(number), uint64(runners)))
	near := byClass()[chance.IntN(len(byClass())-band):]
	r := Race{Course: race.MileOval(), Horses: map[int]Horse{}, Number: number}
	setup := race.Setup{Course: r.Course, Sixteenths: 2 * furlongs}
	owners := chance.Perm(runners)
	for i, pick := range chance.Perm(band)[:runners] {
		h, odds := near[pick], tote.Odds(100*(band+1-pick))
		ratings := h.Ratings.Summary()
		horse := Horse{
			Name: h.Name, Odds: odds, Price: odds.String(),
			Start: ratings.Start, Stretch: ratings.Stretch, LastPlace: chance.IntN(9),
		}
		if owners[i] < players {
			horse.Owner = tags[owners[i]]
		}
		r.Horses[i+1] = horse
		setup.Runners = append(setup.Runners, h.Runner(i+1))
	}
	run := must.Get(race.New(setup, chance.Uint64()))
	frames := []race.Frame{run.Frame()}
	for !run.Done() {
		var orders []race.Order
		if choices := run.Choices(1); len(choices) > 0 {
			orders = []race.Order{{Post: 1, Tactic: choices[number%len(choices)].Tactic}}
		}
		run.Move(orders)
		frames = append(frames, run.Frame())
	}
	return r, frames
}

// races runs n races. Each 195 have every field of 2 to 16 over every distance of 4 to 16 furlongs.
func races(n int) iter.Seq2[Race, []race.Frame] {
	return func(yield func(Race, []race.Frame) bool) {
		for i := range n {
			if !yield(running(i, 2+i%15, 4+i%13, i%4)) {
				return
			}
		}
	}
}

// observeAll calls f with all that the caller notices in a race, said or not.
func observeAll(r Race, frames []race.Frame, f func(*caller, remark)) {
	c := r.newCaller()
	gate := remark{kind: "gate"}
	f(c, gate)
	for i, frame := range frames {
		c.see(frame)
		c.foresee(Undecided(frames[min(i+1, len(frames)-1)]))
		pass, _, found := c.pass()
		if found {
			f(c, pass)
		}
		c.callPass()
		c.observe()
		for _, m := range c.noticed {
			f(c, m)
		}
	}
}

// picture returns a picture of the move to the last frame, in which each horse goes at an even speed.
func picture(frames []race.Frame, lag float64, moveTime time.Duration) Picture {
	from, to := frames[max(len(frames)-2, 0)], Undecided(frames[len(frames)-1])
	order := func(part float64) []race.Position {
		horses := slices.Clone(to.Horses)
		for i, h := range horses {
			was, _ := from.Horse(h.Post)
			horses[i].Behind = was.Behind + race.Distance(part*float64(h.Behind-was.Behind))
		}
		slices.SortStableFunc(horses, func(a, b race.Position) int { return cmp.Compare(a.Behind, b.Behind) })
		for i := range slices.Backward(horses) {
			horses[i].Behind -= horses[0].Behind
		}
		return horses
	}
	return Picture{Lag: lag, MoveTime: moveTime, Order: order}
}

// watch returns the call for such a picture.
func (r Race) watch(frames []race.Frame, lag float64, moveTime time.Duration) Caption {
	return r.Caption(frames, picture(frames, lag, moveTime))
}

func moveTime(pace game.Pace, frames []race.Frame) time.Duration {
	return game.Tempo{Pace: pace, Beat: time.Second}.MoveTime(frames)
}

// A heard is a remark as a spectator gets it.
type heard struct {
	text      string
	move      int           // that was on show
	at, until time.Duration // when it came on the screen, and went
}

// tick is the time between pictures.
const tick = 100 * time.Millisecond

// listen returns the remarks that are shown from the off to the wire, at one pace.
func listen(r Race, frames []race.Frame, pace game.Pace) []heard {
	var all []heard
	var now time.Duration
	look := func(c Caption, move int, d time.Duration) {
		for _, text := range []string{c.Older, c.Newest} {
			i := slices.IndexFunc(all, func(h heard) bool { return h.until == now && h.text == text })
			if i >= 0 {
				all[i].until += d
			} else if text != "" {
				all = append(all, heard{text, move, now, now + d})
			}
		}
		now += d
	}
	script := r.script(frames)
	for move := 1; move < len(frames); move++ {
		d := moveTime(pace, frames[:move+1])
		for gone := time.Duration(0); gone < d; gone += tick {
			p := picture(frames[:move+1], 1-float64(gone)/float64(d), d)
			look(caption(script[:move], p), move, min(tick, d-gone))
		}
	}
	look(r.watch(frames, 0, time.Second), len(frames), time.Minute)
	return all
}
