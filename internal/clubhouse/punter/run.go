package punter

import (
	"slices"

	"hhr/engine/race"
	"hhr/internal/clubhouse/bookie"
)

// A tempo says how a race of some distance is put to the engine.
type tempo struct {
	// enginePercent turns points into the engine's ability. An edge adds up over
	// every furlong, so it must be smaller in a longer race for the odds to come
	// true as often as oddsHalving says.
	enginePercent int

	// dash is the ability that every runner gains early and loses in the stretch.
	// A field that goes off fast tires and spreads out; one that waits stays together.
	dash int
}

// tempos are fitted, by furlongs, so that finishes are as close at every distance.
// Nine furlongs is the longest race in which the engine's leaders duel until the
// home turn, so there the riders wait. The studies in the tests check the fit.
var tempos = [MaxFurlongs + 1]tempo{
	5: {134, 70}, 6: {112, 55}, 7: {95, 30}, 8: {82, 0}, 9: {72, -28}, 10: {66, 15},
	11: {61, 12}, 12: {57, 0}, 13: {53, 0}, 14: {50, -10}, 15: {47, -10}, 16: {45, -15},
}

// runner returns the engine's runner for a horse and jockey of the given rating.
func (t tempo) runner(post int, rating points) race.Runner {
	ability := race.Par + int(rating)*t.enginePercent/100
	early, late := clamp(ability+t.dash, 0, race.MaxAbility), clamp(ability-t.dash, 0, race.MaxAbility)
	return race.Runner{Post: post, Ability: []int{early}, Stretch: late}
}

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
		setup.Runners = append(setup.Runners, tempos[g.Race().Furlongs].runner(i+1, rating))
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
