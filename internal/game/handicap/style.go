package handicap

import (
	"slices"

	"hhr/engine"
)

// A Style is where in the field a horse likes to run.
type Style int

// The styles, from the front of the field to the back.
const (
	FrontRunner Style = iota
	Stalker
	Closer
)

// MarkedStyle is the number of points between st and str that makes a front-runner or a closer.
const MarkedStyle = 10

// StyleOf tells a horse's style from its printed ratings.
func StyleOf(s engine.Summary) Style {
	switch {
	case s.Start-s.Stretch >= MarkedStyle:
		return FrontRunner
	case s.Stretch-s.Start >= MarkedStyle:
		return Closer
	}
	return Stalker
}

func (s Style) String() string { return [...]string{"front-runner", "stalker", "closer"}[s] }

// IsSprint reports whether a race is of under a mile. Any other is a route.
func IsSprint(furlongs int) bool { return furlongs < 8 }

// A Pace is how hard the early lead is likely to be fought for.
type Pace int

// The paces, by the number of pacesetters.
const (
	SlowPace  Pace = iota // none
	LoneSpeed             // one
	FairPace              // two
	HotPace               // three or more
)

func (p Pace) String() string { return [...]string{"slow", "lone speed", "fair", "hot"}[p] }

// Pace returns the likely pace.
func (r Race) Pace() Pace { return min(Pace(len(r.Pacesetters())), HotPace) }

// outrun is the most points of st by which a front-runner can trail the quickest horse, and still hope to lead.
const outrun = 8

// Pacesetters returns the posts of the front-runners that have the speed to lead this field.
func (r Race) Pacesetters() []int {
	quickest := 0
	for _, runner := range r.Runners {
		quickest = max(quickest, runner.Ratings.Start)
	}
	var posts []int
	for _, runner := range r.Runners {
		if StyleOf(runner.Ratings) == FrontRunner && runner.Ratings.Start+outrun >= quickest {
			posts = append(posts, runner.Post)
		}
	}
	return posts
}

// paceFor returns the likely pace as a runner will feel it. Any pace is hot for a front-runner that is outrun.
func (r Race) paceFor(runner Runner) Pace {
	if StyleOf(runner.Ratings) == FrontRunner && !slices.Contains(r.Pacesetters(), runner.Post) {
		return HotPace
	}
	return r.Pace()
}
