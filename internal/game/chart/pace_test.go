package chart

import (
	"strings"
	"testing"

	"hhr/engine"
	"hhr/internal/game/handicap"
	"hhr/internal/text/paper"
)

var (
	front   = engine.Summary{Start: 115, Middle: 100, Stretch: 85}
	outrun  = engine.Summary{Start: 91, Middle: 85, Stretch: 80}
	stalker = engine.Summary{Start: 100, Middle: 100, Stretch: 100}
	closer  = engine.Summary{Start: 85, Middle: 100, Stretch: 115}
)

// printed returns a race whose horses have the highest posts, which take the most room.
func printed(furlongs int, ratings ...engine.Summary) handicap.Race {
	r := handicap.Race{Furlongs: furlongs}
	for i, s := range ratings {
		r.Runners = append(r.Runners, handicap.Runner{Post: 13 + i, Ratings: s})
	}
	return r
}

func TestLikelyPace(t *testing.T) {
	for want, r := range map[string]handicap.Race{
		"slow. There is no front-runner":             printed(6, stalker, closer),
		"lone speed. Number 14 is the only":          printed(7, closer, front),
		"left alone in a sprint":                     printed(7, closer, front),
		"to last the distance":                       printed(8, closer, front),
		"fair. Numbers 13 and 15 both want the lead": printed(6, front, closer, front),
		"slow. No front-runner has the st":           printed(6, stalker, outrun),
		"lone speed. Only front-runner 14 has":       printed(8, outrun, front),
		"hot. 5 front-runners may wear":              printed(6, front, front, front, front, front),
		"hot. Numbers 13, 14, 15 and 16 may":         printed(6, front, front, front, front),
		"hot. Numbers 13, 14 and 16 may":             printed(6, front, front, closer, front),
		"favours the strongest finishers":            printed(9, front, front, front),
		"favours the horses that wait":               printed(9, front, front, closer),
		"favours no style much":                      printed(9, stalker, closer),
	} {
		got := LikelyPace(r)
		if !strings.Contains(got, want) || len(paper.Wrap(got, columns-2)) > 2 {
			t.Errorf("want %q in at most two lines, got %q", want, got)
		}
	}
}

func TestStyles(t *testing.T) {
	const want = "Front-runners: 14. Stalkers: 13 15. Closers: none."
	if got := Styles(printed(6, stalker, front, stalker)); got != want {
		t.Errorf("got %q", got)
	}
}
