package punter

import (
	"slices"

	"hhr/engine/race"
	"hhr/internal/clubhouse/bookie"
)

// enginePercent turns points into the engine's ability, so that the odds come
// true as often as oddsHalving says. Luck counts for more in a sprint, so there
// points must too. The studies in the tests check it.
func enginePercent(furlongs int) int { return 81 + 7*max(0, 9-furlongs) }

// A Running is a race to be watched. Its posts are the numbers on the card.
type Running struct {
	Course race.Course
	Frames []race.Frame // from the start to the photograph
}

// Run runs the current race and settles everything that hung on it, so the
// result is a fact before anybody sees the start.
func (g *Game) Run() (Running, error) {
	show := Running{Course: g.course()}
	if err := g.checkBetting(); err != nil {
		return show, err
	}
	g.weighIn(g.simulate(&show))
	return show, nil
}

// course is straight wherever the draw may matter.
func (g *Game) course() race.Course {
	if g.Race().Furlongs <= longestDrawn {
		return race.Course{Straightaway: true}
	}
	course := race.MileOval()
	course.Clockwise = g.Venue().clockwise
	return course
}

// simulate returns the stalls in their order of finish, and fills in show if
// there is one.
func (g *Game) simulate(show *Running) []int {
	rng := g.random(forRunning)
	setup := race.Setup{Course: g.course(), Sixteenths: 2 * g.Race().Furlongs}

	// Round a bend the inside is the shorter way. The field lines up in any
	// order there, so that the draw counts for nothing.
	stallAt := rng.Perm(len(g.Card))
	if setup.Course.Straightaway {
		slices.Sort(stallAt)
	}
	for i, stall := range stallAt {
		rating := g.horseRating(stall) + jockeyPoints(g.Jockey(stall).skill)
		overPar := int(rating) * enginePercent(g.Race().Furlongs) / 100
		ability := clamp(race.Par+overPar, 0, race.MaxAbility)
		setup.Runners = append(setup.Runners, race.Runner{Post: i + 1, Ability: []int{ability}, Stretch: ability})
	}
	r := bookie.Must(race.New(setup, rng.Uint64())) // every card is within the engine's limits
	for ; ; r.Move(nil) {
		if show != nil {
			frame := r.Frame()
			for i := range frame.Horses {
				frame.Horses[i].Post = stallAt[frame.Horses[i].Post-1] + 1
			}
			show.Frames = append(show.Frames, frame)
		}
		if r.Done() {
			break
		}
	}
	var finish []int
	for _, post := range r.Result().Posts() {
		finish = append(finish, stallAt[post-1])
	}
	return finish
}
