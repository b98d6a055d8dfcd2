// Package riding rides a horse well, on nothing but what a spectator can see.
package riding

import (
	"hhr/engine/race"
)

// quarterPole is the number of moves left at which a run is best begun.
const quarterPole = 4

// Ride picks one of the choices offered to the horse with the given post. It
// keeps out of duels, and saves its run for the quarter pole. The steering it
// leaves to the simulation, by returning [race.Leave].
func Ride(f race.Frame, post int, choices []race.Choice) race.Tactic {
	me, ok := f.Horse(post)
	if !ok {
		return race.Leave
	}
	wish := race.Leave
	switch left := f.Moves - f.Move; {
	case left <= quarterPole:
		wish = race.Ask
	case left <= quarterPole+2, me.Signs.Has(race.Dueling):
		wish = race.TakeBack
	}
	return ifOffered(wish, choices)
}
