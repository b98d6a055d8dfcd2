package chart

import (
	"fmt"
	"strconv"
	"strings"

	"hhr/internal/game/handicap"
	"hhr/internal/text/english"
)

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
	favours := routeFavours
	if handicap.IsSprint(r.Furlongs) {
		favours = sprintFavours
	}
	return fmt.Sprintf("Likely pace: %v. %s %s", r.Pace(), whoLeads(r), favours[r.Pace()])
}

// Whom a pace favours depends on the distance, for early speed tells in a sprint, and tires in a route.
var (
	sprintFavours = map[handicap.Pace]string{
		handicap.SlowPace:  "That favours the stalkers: a closer has little time in a sprint.",
		handicap.LoneSpeed: "That favours it: left alone in a sprint, it is hard to catch.",
		handicap.FairPace:  "Even so, a sprint favours the horses that run near the front.",
		handicap.HotPace:   "That helps the rest, though a closer has little time in a sprint.",
	}
	routeFavours = map[handicap.Pace]string{
		handicap.SlowPace:  "That favours no style much, so look for the best mid and str.",
		handicap.LoneSpeed: "That favours it only if it has the mid and str to last the distance.",
		handicap.FairPace:  "Over this distance, that favours the horses that wait behind them.",
		handicap.HotPace:   "Over this distance, that favours the strongest finishers.",
	}
)

func whoLeads(r handicap.Race) string {
	var leaders []string
	for _, post := range r.Pacesetters() {
		leaders = append(leaders, strconv.Itoa(post))
	}
	someOutrun := len(postsOf(r, handicap.FrontRunner)) > len(leaders)
	switch pace := r.Pace(); {
	case pace == handicap.SlowPace && someOutrun:
		return "No front-runner has the st to lead, so anyone may."
	case pace == handicap.SlowPace:
		return "There is no front-runner, so anyone may lead."
	case pace == handicap.LoneSpeed && someOutrun:
		return "Only front-runner " + leaders[0] + " has the st to lead."
	case pace == handicap.LoneSpeed:
		return "Number " + leaders[0] + " is the only front-runner."
	case pace == handicap.FairPace:
		return "Numbers " + english.List(leaders) + " both want the lead."
	case len(leaders) <= 4:
		return "Numbers " + english.List(leaders) + " may wear each other out."
	}
	return fmt.Sprintf("%d front-runners may wear each other out.", len(leaders))
}

func postsOf(r handicap.Race, style handicap.Style) (posts []string) {
	for _, runner := range r.Runners {
		if handicap.StyleOf(runner.Ratings) == style {
			posts = append(posts, strconv.Itoa(runner.Post))
		}
	}
	return posts
}
