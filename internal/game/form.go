package game

import (
	"slices"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/engine/race"
	"hhr/engine/tote"
)

// How much of a horse's past is kept.
const (
	maxRuns    = 5
	maxClasses = 30
)

// Form is a horse's record at this track. Its slices are replaced and never changed.
type Form struct {
	Runs    []Run          // the latest first
	Classes []engine.Class // its class race by race, the latest last
	Wins    int
	Season  HorseTally
}

// A HorseTally is a horse's season so far.
type HorseTally struct {
	Starts   int
	Wins     int
	Earnings money.Cents
}

// A Run is one line of past performances.
type Run struct {
	Meet, Race, Furlongs int
	Runners, Post        int
	Quarter, Finish      int           // its places after a quarter mile, and at the wire
	Behind               race.Distance // the winner; or for the winner, its margin
	Time                 race.Time
	Odds                 tote.Odds
	Class                engine.Class // going in
}

// after returns the form with one more race, in which the horse was Finishers[i].
func (form Form) after(r Result, i int) Form {
	const quarterMile = 4 // moves
	f := r.Finishers[i]
	run := Run{
		Meet: r.Meet, Race: r.Race, Furlongs: r.Conditions.Furlongs, Runners: len(r.Finishers), Post: f.Post,
		Finish: i + 1, Behind: f.Behind, Time: f.Time, Odds: f.Odds, Class: f.Horse.Class,
	}
	if len(r.Frames) > quarterMile {
		at, _ := r.Frames[quarterMile].Horse(f.Post)
		run.Quarter = at.Place
	}
	if i == 0 && len(r.Finishers) > 1 {
		run.Behind = r.Finishers[1].Margin
		form.Wins++
		form.Season.Wins++
	}
	form.Season.Starts++
	form.Season.Earnings += f.Purse
	form.Runs = append([]Run{run}, form.Runs[:min(len(form.Runs), maxRuns-1)]...)
	if len(form.Classes) == 0 {
		form.Classes = []engine.Class{f.Horse.Class}
	}
	form.Classes = append(slices.Clone(latest(form.Classes, maxClasses-1)), f.NewClass)
	return form
}
