package raceview

import (
	"cmp"
	"math"
	"time"
)

// A tempo keeps the time for all that repeats in the close-up. Each thing repeats a whole
// number of times in a move, and so goes on into the next without a jump, however long either takes.
type tempo struct {
	seconds float64 // that the move takes
	t       float64 // how much of it has been shown, from 0 to 1
}

// slowMove is the time that the legs and the ground give to a move in slow motion, however long it is on show.
const slowMove = 2500 * time.Millisecond

func (sc Scene) tempo(t float64) tempo {
	if sc.Slow {
		return tempo{slowMove.Seconds(), t}
	}
	return tempo{cmp.Or(sc.MoveTime, time.Second).Seconds(), t}
}

// A cycle is something that repeats after some steps, which are poses or columns.
type cycle struct {
	steps     int
	perSecond float64 // repeats
}

// whole returns the steps that c takes in the move.
func (tp tempo) whole(c cycle) int {
	return c.steps * int(max(math.Round(tp.seconds*c.perSecond), 1))
}

// taken returns the steps that c has taken so far.
func (tp tempo) taken(c cycle) int { return round(tp.t * float64(tp.whole(c))) }

func round(f float64) int { return int(math.Floor(f + 0.5)) }

func mix(from, to, t float64) float64 { return from + float64((to-from)*t) }

func abs(n int) int { return max(n, -n) }
