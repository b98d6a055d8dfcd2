package game

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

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
	Runs    []Run          `json:"runs"`    // the latest first
	Classes []engine.Class `json:"classes"` // its class race by race, the latest last
	Wins    int            `json:"wins,omitzero"`
	Season  HorseTally     `json:"season,omitzero"`
}

// A HorseTally is a horse's season so far.
type HorseTally struct {
	Starts   int         `json:"starts"`
	Wins     int         `json:"wins,omitzero"`
	Earnings money.Cents `json:"earnings,omitzero"`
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

// MarshalText writes the fields in order, as numbers. There are thousands of these to read at every start.
func (r Run) MarshalText() ([]byte, error) {
	return fmt.Appendf(nil, "%d %d %d %d %d %d %d %d %d %d %d",
		r.Meet, r.Race, r.Furlongs, r.Runners, r.Post, r.Quarter, r.Finish, r.Behind, r.Time, r.Odds, r.Class), nil
}

// UnmarshalText reads what MarshalText writes.
func (r *Run) UnmarshalText(text []byte) error {
	var n [11]int
	rest := string(text)
	for i := range n {
		var word string
		var err error
		word, rest, _ = strings.Cut(rest, " ")
		if n[i], err = strconv.Atoi(word); err != nil {
			return fmt.Errorf("a past run is %d numbers, not %.60q", len(n), text)
		}
	}
	*r = Run{n[0], n[1], n[2], n[3], n[4], n[5], n[6], race.Distance(n[7]), race.Time(n[8]), tote.Odds(n[9]), engine.Class(n[10])}
	return nil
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
