package raceview

import (
	"time"

	"hhr/crt"
)

// tick is the time between the pictures of anything that moves.
const tick = 40 * time.Millisecond

// A Glider smooths a race whose frames arrive one at a time. The zero Glider
// is ready to use.
type Glider struct {
	frames int
	since  time.Time
}

// Lag returns the Lag for a Scene that has the given number of frames, when a
// move takes pace. Until that is 0 it asks c for news, so that a Live function
// that calls it keeps the picture moving.
func (g *Glider) Lag(c *crt.Console, frames int, pace time.Duration) float64 {
	if frames != g.frames {
		g.since = time.Time{}
		if frames == g.frames+1 && frames > 1 {
			g.since = c.Now()
		}
		g.frames = frames
	}
	left := pace - c.Now().Sub(g.since)
	if g.since.IsZero() || left <= 0 {
		return 0
	}
	c.WakeIn(min(tick, left))
	return float64(left) / float64(pace)
}

// Skip ends the glide to the present frame.
func (g *Glider) Skip() { g.since = time.Time{} }
