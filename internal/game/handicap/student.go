package handicap

import (
	"hhr/engine"
	"hhr/engine/tote"
)

// paceMerit is what the likely pace does for each style at a mile. It does less in a shorter race.
var paceMerit = [...][HotPace + 1]Merit{
	FrontRunner: {LoneSpeed: 741},
	Stalker:     {},
	Closer:      {SlowPace: -260, LoneSpeed: -98, HotPace: 715},
}

// How the student reads past races.
const (
	figureMerit   = 10 // the merit of each point by which a horse's figures beat the field's
	troubleFigure = 4  // points given back to a run that had trouble
	doubt         = 3  // so many runs at the field's mean are counted in, since a few figures are mostly luck
)

// When the student bets.
const (
	leastReturn           = 115  // the percentage of a stake that must be expected back
	longestOdds tote.Odds = 1500 // beyond these, a small error in the chance is a large one in the return
)

// An Overlay is a horse whose odds are better than its chance deserves.
type Overlay struct {
	Post int
	Edge int // the profit expected, as a percentage of a small stake
}

// BestBet returns the Win bet that a form student would make at the given odds, if there is one worth making.
func (r Race) BestBet(odds func(post int) tote.Odds) (best Overlay, ok bool) {
	for i, chance := range r.studied() {
		post := r.Runners[i].Post
		offered := odds(post)
		expected := int(chance * int64(offered+100) / certain)
		if offered < longestOdds && expected >= leastReturn && expected-100 > best.Edge {
			best, ok = Overlay{Post: post, Edge: expected - 100}, true
		}
	}
	return best, ok
}

// Chances returns what a form student makes of each runner's chance, in thousandths.
func (r Race) Chances() []int {
	chances := make([]int, len(r.Runners))
	for i, chance := range r.studied() {
		chances[i] = int(1000 * chance / certain)
	}
	return chances
}

// studied returns each runner's chance, from its class, its ratings against the
// distance, the likely pace, its post, and its past times and trips.
func (r Race) studied() []int64 {
	var field figures
	for _, runner := range r.Runners {
		field.add(runner.Runs, r.Furlongs)
	}
	return r.chances(func(runner Runner) Merit {
		var own figures
		own.add(runner.Runs, r.Furlongs)

		merit := ClassMerit(runner.Class, r.Furlongs) + RatingsMerit(runner.Ratings, r.Furlongs)
		merit += paceMerit[StyleOf(runner.Ratings)][r.paceFor(runner)] * Merit(r.Furlongs-3) / 5
		merit += weights[r.Furlongs-engine.MinFurlongs].post * Merit(runner.Post)
		return merit + own.against(field)
	})
}

// figures sums up some speed figures.
type figures struct{ runs, points int }

// add takes in the runs that were within a furlong of today's distance.
func (f *figures) add(runs []Run, furlongs int) {
	for _, run := range runs {
		if run.Furlongs < furlongs-1 || run.Furlongs > furlongs+1 {
			continue
		}
		f.runs++
		f.points += run.Figure()
		if run.Trouble != NoTrouble {
			f.points += troubleFigure
		}
	}
}

// against returns what a horse's figures are worth in a field.
func (f figures) against(field figures) Merit {
	if f.runs == 0 {
		return 0
	}
	ahead := f.points - f.runs*field.points/field.runs
	return figureMerit * Merit(ahead) / Merit(f.runs+doubt)
}
