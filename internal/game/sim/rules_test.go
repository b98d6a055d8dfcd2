package sim

import (
	"cmp"
	"fmt"
	"slices"

	"hhr/engine/tote"
	"hhr/internal/game/handicap"
)

// A rule picks horses to back, with no judgement.
type rule struct {
	name string
	kind kind
}

// A kind of rule has a limit on what $1 may bring back.
type kind struct {
	name  string
	limit float64
}

var (
	blind     = kind{"blind", 0.95}
	oneColumn = kind{"one column", 1}

	// Such a horse shows nine times in ten, and the rules let no price be under $2.20.
	sureThing = kind{"a sure thing", 1}
)

// picks returns the posts that each rule backs in a race, which may be none.
func picks(r *Race) map[rule]tote.Field {
	picks := map[rule]tote.Field{}
	for name, posts := range blindPicks(r) {
		picks[rule{name, blind}] = posts
	}
	for name, posts := range columnPicks(r.Form) {
		picks[rule{name, oneColumn}] = posts
	}
	picks[rule{"under 1-2", sureThing}] = those(r.Form, func(h handicap.Runner) bool { return r.Odds(h.Post) < 50 })
	return picks
}

// blindPicks go by the board alone.
func blindPicks(r *Race) map[string]tote.Field {
	odds := func(h handicap.Runner) int { return int(r.Odds(h.Post)) }
	line := func(h handicap.Runner) int { return int(r.Line[h.Post-1]) }
	drift := func(h handicap.Runner) int { return 1000 * (odds(h) + 100) / (line(h) + 100) }
	picks := map[string]tote.Field{
		"everything":           tote.FullField(len(r.Horses)),
		"the favourite":        lowest(r.Form, odds),
		"the long shot":        highest(r.Form, odds),
		"the line's favourite": lowest(r.Form, line),
		"the line's long shot": highest(r.Form, line),
		"most above its line":  highest(r.Form, drift),
		"most below its line":  lowest(r.Form, drift),
	}
	for i, from := range bands {
		picks[fmt.Sprintf("odds from %d-1", from/100)] = those(r.Form, func(h handicap.Runner) bool {
			return bandOf(r.Odds(h.Post)) == i
		})
	}
	picks["odds-on in the line"] = those(r.Form, func(h handicap.Runner) bool { return line(h) < 100 })
	for _, h := range r.Form.Runners {
		picks[fmt.Sprint("post ", h.Post)] = tote.Field(0).With(h.Post)
	}
	return picks
}

// columnPicks go by one column of the form screen.
func columnPicks(r handicap.Race) map[string]tote.Field {
	picks := map[string]tote.Field{
		"won last time":     those(r, func(h handicap.Runner) bool { return h.Outings[0] == 1 }),
		"trouble last time": those(r, func(h handicap.Runner) bool { return lastRun(h).Trouble != handicap.NoTrouble }),
	}
	for name, column := range map[string]func(handicap.Runner) int{
		"class":       func(h handicap.Runner) int { return int(h.Class) },
		"st":          func(h handicap.Runner) int { return h.Ratings.Start },
		"mid":         func(h handicap.Runner) int { return h.Ratings.Middle },
		"str":         func(h handicap.Runner) int { return h.Ratings.Stretch },
		"last place":  func(h handicap.Runner) int { return lastRun(h).Finish },
		"last figure": lastFigure,
	} {
		picks["highest "+name], picks["lowest "+name] = highest(r, column), lowest(r, column)
	}
	for _, style := range []handicap.Style{handicap.FrontRunner, handicap.Stalker, handicap.Closer} {
		picks["every "+style.String()] = those(r, func(h handicap.Runner) bool {
			return handicap.StyleOf(h.Ratings) == style
		})
	}
	return picks
}

func lastRun(h handicap.Runner) handicap.Run {
	if len(h.Runs) == 0 {
		return handicap.Run{}
	}
	return h.Runs[0]
}

func lastFigure(h handicap.Runner) int {
	if len(h.Runs) == 0 {
		return 0
	}
	return h.Runs[0].Figure()
}

func highest(r handicap.Race, of func(handicap.Runner) int) tote.Field {
	best := slices.MaxFunc(r.Runners, func(a, b handicap.Runner) int { return cmp.Compare(of(a), of(b)) })
	return tote.Field(0).With(best.Post)
}

func lowest(r handicap.Race, of func(handicap.Runner) int) tote.Field {
	return highest(r, func(h handicap.Runner) int { return -of(h) })
}

func those(r handicap.Race, keep func(handicap.Runner) bool) (posts tote.Field) {
	for _, h := range r.Runners {
		if keep(h) {
			posts = posts.With(h.Post)
		}
	}
	return posts
}
