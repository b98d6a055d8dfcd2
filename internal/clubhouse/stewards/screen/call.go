package screen

import (
	"strings"

	"hhr/engine/race"
	"hhr/internal/clubhouse/stewards"
	"hhr/internal/report/commentary"
)

// The leads that change what the caller says.
const (
	neckAndNeck = race.Length / 3
	wellClear   = 2 * race.Length
)

// call returns what is said of the race after a move.
func call(g *stewards.Game, frames []race.Frame, move int) string {
	f := frames[move]
	name := func(place int) string { return strings.ToUpper(g.Card[f.Horses[place].Post-1].Name) }
	lead := f.Horses[1].Behind
	switch {
	case move == 0:
		return "They're off!"
	case move == f.Moves && lead <= stewards.TooClose:
		return "They cross the line together! It's too close to call!"
	case move == f.Moves:
		return name(0) + " wins it by " + commentary.Lengths(lead) + "!"
	case move > 1 && f.Horses[0].Post != frames[move-1].Horses[0].Post:
		return name(0) + " takes it up from " + name(1) + "!"
	case f.Horses[0].Signs.Has(race.FoughtBack):
		return name(0) + " fights back, and will not let " + name(1) + " by!"
	case lead <= neckAndNeck:
		return name(0) + " and " + name(1) + ", neck and neck!"
	case lead > wellClear:
		return name(0) + " is well clear. Can anything catch it?"
	case move >= f.Moves-2:
		return "Inside the last furlong, and " + name(0) + " is hanging on from " + name(1) + "!"
	}
	return name(0) + " leads, from " + name(1) + " and " + name(2) + "."
}
