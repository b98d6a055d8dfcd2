package chart

import (
	"fmt"
	"strconv"
	"strings"

	"hhr/internal/game/handicap"
	"hhr/internal/text/english"
)

// IsSprint reports whether a race is of under a mile. Any other is a route.
func IsSprint(furlongs int) bool { return furlongs < 8 }

// Styles lists the posts of a field by style, on one line: "Front-runners: 3. Stalkers: 1 4. Closers: none."
func Styles(r handicap.Race) string {
	var parts []string
	for style := handicap.FrontRunner; style <= handicap.Closer; style++ {
		posts := "none"
		if found := postsOf(r, style); len(found) > 0 {
			posts = strings.Join(found, " ")
		}
		parts = append(parts, fmt.Sprintf("%ss: %s.", english.Capital(style.String()), posts))
	}
	return strings.Join(parts, " ")
}

// LikelyPace says how hard the lead should be fought for, and whom that favours, in at most two lines.
func LikelyPace(r handicap.Race) string {
	return fmt.Sprintf("Likely pace: %v. %s", r.Pace(), outlook(r))
}

func outlook(r handicap.Race) string {
	front := postsOf(r, handicap.FrontRunner)
	switch pace := r.Pace(); {
	case pace == handicap.SlowPace:
		return "There is no front-runner. That favours a horse with the st to stay near the lead."
	case pace == handicap.LoneSpeed && IsSprint(r.Furlongs):
		return "Number " + front[0] + " is the only front-runner. That favours it: " +
			"left alone in a sprint, it is hard to catch."
	case pace == handicap.LoneSpeed:
		return "Number " + front[0] + " is the only front-runner. That favours it, " +
			"if it has the mid and str to last the distance."
	case pace == handicap.FairPace:
		return "Numbers " + english.List(front) + " both want the lead, so neither should get it cheaply. " +
			"That favours no style much."
	case len(front) == len(r.Runners):
		return "They all want the lead, and may tire each other out. That favours the one with the best str."
	}
	return fmt.Sprintf("%d front-runners want the lead, and may tire each other out. "+
		"That favours the horses that wait behind them.", len(front))
}

func postsOf(r handicap.Race, style handicap.Style) (posts []string) {
	for _, runner := range r.Runners {
		if handicap.StyleOf(runner.Ratings) == style {
			posts = append(posts, strconv.Itoa(runner.Post))
		}
	}
	return posts
}
