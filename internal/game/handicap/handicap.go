// Package handicap reads the form: what a race's printed figures say of how it
// will be run, and what the line maker, the crowd and a form student make of them.
//
// Nothing here can see a horse's ratings by the sixteenth, its desire or its
// energy. All arithmetic is in integers.
package handicap

import (
	"hhr/engine"
	"hhr/engine/race"
)

// A Race is all that is printed about a race before the off.
type Race struct {
	Course   race.Course
	Furlongs int
	Runners  []Runner // without those scratched
}

// A Runner is all that is printed about a horse in a race.
type Runner struct {
	Post    int
	Class   engine.Class
	Ratings engine.Summary
	Outings engine.Outings
	Runs    []Run // the latest first
}

// NewRunner returns what a player can know of a horse.
func NewRunner(post int, h engine.Horse, runs []Run) Runner {
	return Runner{Post: post, Class: h.Class, Ratings: h.Ratings.Summary(), Outings: h.Outings, Runs: runs}
}
