package raceview

import (
	"time"

	"hhr/crt"
)

// A Smoother animates between the frames of a race that arrive one at a time.
// The zero Smoother is ready to use.
type Smoother struct {
	frames   int
	moveTime time.Duration
	ends     time.Time
}

// Arrive notes how many frames there are, and reports whether the last is new.
// If so, the move to it is shown from the time began, and for moveTime.
func (s *Smoother) Arrive(frames int, began time.Time, moveTime time.Duration) bool {
	if frames == s.frames {
		return false
	}
	onward := frames > max(s.frames, 1)
	*s = Smoother{frames: frames, moveTime: moveTime}
	if onward {
		s.ends = began.Add(moveTime)
	}
	return onward
}

// Apply gives a scene its Lag, and what goes with it. Until that is 0 it asks c for
// news, so that a Live function that calls it keeps the picture moving.
func (s *Smoother) Apply(c *crt.Console, q Quality, sc *Scene) {
	lag, lasts := q.step(s.moveTime, s.Left(c))
	if lag > 0 {
		c.WakeIn(lasts)
	}
	sc.Lag, sc.MoveTime, sc.Lean, sc.Speed = lag, s.moveTime, q.Lean, q.Speed
}

// Left returns how much longer the last move is on show.
func (s *Smoother) Left(c *crt.Console) time.Duration { return max(s.ends.Sub(c.Now()), 0) }

// Skip ends the animation, at the latest frame.
func (s *Smoother) Skip() { s.ends = time.Time{} }
