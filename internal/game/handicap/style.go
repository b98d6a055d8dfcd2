package handicap

import "hhr/engine"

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

// The paces, by the number of front-runners.
const (
	SlowPace  Pace = iota // none
	LoneSpeed             // one
	FairPace              // two
	HotPace               // three or more
)

func (p Pace) String() string { return [...]string{"slow", "lone speed", "fair", "hot"}[p] }

// Pace returns the likely pace.
func (r Race) Pace() Pace { return min(Pace(len(r.FrontRunners())), HotPace) }

// FrontRunners returns the posts of the horses that want the lead.
func (r Race) FrontRunners() []int {
	var posts []int
	for _, runner := range r.Runners {
		if StyleOf(runner.Ratings) == FrontRunner {
			posts = append(posts, runner.Post)
		}
	}
	return posts
}
