package handicap

import (
	"hhr/engine"
	"hhr/engine/race"
	"hhr/engine/tote"
)

// A Run is one line of past performances.
type Run struct {
	Meet, Race, Furlongs int
	Runners, Post        int
	Quarter, Finish      int           // its places after a quarter mile, and at the wire
	Behind               race.Distance // the winner; or for the winner, its margin
	Time                 race.Time
	Odds                 tote.Odds
	Class                engine.Class // going in
	Trouble              Trouble
}

// QuarterMile is the move of a race at which a run's early place is taken.
const QuarterMile = 4

// keptRuns is how many past performances a horse has.
const keptRuns = 5

// After returns a new list of past performances, with this run at its head.
func (r Run) After(earlier []Run) []Run {
	return append([]Run{r}, earlier[:min(len(earlier), keptRuns-1)]...)
}

// Figure returns the speed figure: the run's time, on a scale that is the same at every distance.
func (r Run) Figure() int { return Figure(r.Furlongs, r.Time) }

// The scale of speed figures.
const (
	parFigure     = 80
	pointsPerPart = 1000 // so that one percent of the time is ten points
)

// parTimes are what a horse of class 5,000 rated 100 throughout takes on an average day, from five furlongs to nine.
var parTimes = [...]race.Time{60_210, 71_930, 85_820, 99_130, 114_350}

// Figure returns the speed figure for a time at five to nine furlongs. It is never below zero.
func Figure(furlongs int, t race.Time) int {
	par := parTimes[min(max(furlongs, engine.MinFurlongs), engine.MaxFurlongs)-engine.MinFurlongs]
	return max(parFigure+pointsPerPart-int((pointsPerPart*int64(t)+int64(par)/2)/int64(par)), 0)
}
