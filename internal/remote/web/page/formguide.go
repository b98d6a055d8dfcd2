package page

import (
	"fmt"

	"hhr/internal/game/notation"
	"hhr/internal/remote/verbs"
	"hhr/internal/text/english"
)

// formGuide has the ratings and the latest runs of some of a race's runners.
type formGuide struct {
	Heading heading
	Horses  []studied
	Turns   []link
	Back    string
}

type studied struct {
	Runner runner
	Lines  []string
}

func (formGuide) name() string { return "form-guide" }

func (v *visit) formGuide(w window) view {
	const size = 8
	runners, from := w.running(), v.turnTo()
	g := formGuide{Heading: v.headingOf(w.race), Back: address(v.inRace(w.race))}
	g.Turns = v.turnsBy(size, from, len(runners), "tab", raceTab, "race", v.nameOf(w.race), "form", "all")
	for _, r := range partOf(runners, from, size) {
		h, err := v.user.Horse(r.Horse)
		v.check(err)
		if v.plays() {
			r.To = address(v.inRace(w.race, "posts", itoa(r.Post)))
		}
		g.Horses = append(g.Horses, studied{r, append([]string{ratings(h)}, latestRuns(h)...)})
	}
	return g
}

func ratings(h verbs.Horse) string {
	r := h.Ratings.Summary()
	return fmt.Sprintf("Start %d, middle %d, stretch %d", r.Start, r.Middle, r.Stretch)
}

func latestRuns(h verbs.Horse) (lines []string) {
	const most = 3
	for _, run := range partOf(h.Form.Runs, 0, most) {
		lines = append(lines, fmt.Sprintf("%s of %d, %s, at %v",
			english.Ordinal(run.Finish), run.Runners, notation.Furlongs(run.Furlongs), run.Odds))
	}
	return lines
}
