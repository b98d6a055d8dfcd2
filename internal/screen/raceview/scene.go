package raceview

import (
	"time"

	"hhr/crt"
	"hhr/engine/race"
)

// The race screen, from the top: the title, the map beside the running order,
// the close-up, and the call.
const (
	mapRow     = 1
	mapRows    = 8
	sceneryRow = mapRow + mapRows
	railRow    = sceneryRow + 1
	callRow    = 21

	// FreeRow is the first row that a Scene, the parade and the photograph
	// leave blank, for keys and prompts.
	FreeRow = 23
)

// A Scene is one moment of a race.
type Scene struct {
	Card *Card
	// Frames are those so far, from the gate on. With none, the horses are
	// shown in the gate.
	Frames []race.Frame
	// Lag is how far the picture is behind the last frame: from 0, at it, to 1,
	// at the one before. See Smoother.
	Lag float64
	// MoveTime is how long the move to the last frame takes to show. Zero counts as a second.
	MoveTime time.Duration
	// Slow marks a replay in slow motion: the legs and the ground keep pace with
	// the horses and not with MoveTime, and a caption says REPLAY.
	Slow bool
	// Lean draws simpler horses and scenery, so that a move is quick to send.
	Lean bool
	// Speed is that of a Quality. Unless it is 0, the scene is drawn as lanes.
	Speed int
	// Focus is the post of a horse to point out and keep in view, or 0.
	Focus int
	// Choices are those open to the rider of Focus. They are drawn on the
	// track, and listed in place of the call.
	Choices []race.Choice
}

// Draw draws the scene on the rows above FreeRow, and clears that row.
func (sc Scene) Draw(s *crt.Screen, look crt.Look) { sc.draw(s, look) }

// draw is Draw, and returns the place of each choice's flag.
func (sc Scene) draw(s *crt.Screen, look crt.Look) []crt.Rect {
	sc.Card = sc.Card.withColors()
	if len(sc.Frames) == 0 {
		sc.Frames = []race.Frame{sc.Card.gate()}
	}
	if sc.Speed > 0 {
		sc.drawLanes(s, look)
		return nil
	}
	m := sc.moment(look)
	sc.Card.begin(s, FreeRow+1, m.clock.String())
	sc.drawMap(s, look, m)
	sc.drawOrder(s, look, m)
	flagPlaces := sc.drawCloseUp(s, look, m)
	if len(sc.Choices) > 0 {
		sc.drawMenu(s, look, m)
	} else {
		sc.drawCall(s, m)
	}
	return flagPlaces
}

// gate returns the frame before the off.
func (c *Card) gate() race.Frame {
	f := race.Frame{Moves: c.Sixteenths}
	for i, r := range c.starters() {
		f.Horses = append(f.Horses, race.Position{Post: r.Post, Place: i + 1, Lane: i})
	}
	return f
}
