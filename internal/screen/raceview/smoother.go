package raceview

import (
	"time"

	"hhr/crt"
)

// A Smoother animates between the frames of a race that arrive one at a time.
// The zero Smoother is ready to use.
type Smoother struct {
	frames int
	since  time.Time
}

// Lag returns the Lag for a Scene that has the given number of frames, when a
// move takes pace. Until that is 0 it asks c for news, so that a Live function
// that calls it keeps the picture moving.
func (s *Smoother) Lag(c *crt.Console, frames int, pace time.Duration) float64 {
	if frames != s.frames {
		s.since = time.Time{}
		if frames == s.frames+1 && frames > 1 {
			s.since = c.Now()
		}
		s.frames = frames
	}
	left := pace - c.Now().Sub(s.since)
	if s.since.IsZero() || left <= 0 {
		return 0
	}
	c.WakeIn(min(tick, left))
	return float64(left) / float64(pace)
}

// Skip ends the animation, at the latest frame.
func (s *Smoother) Skip() { s.since = time.Time{} }
