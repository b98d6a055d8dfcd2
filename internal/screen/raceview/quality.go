package raceview

import "time"

// tick is the time between the pictures of anything that moves.
const tick = 40 * time.Millisecond

// A Quality is how good a picture a console's line can carry. The zero Quality is the best.
type Quality struct {
	Lean     bool          // simpler horses and scenery, which are quick to send
	Interval time.Duration // the least time between two pictures
	Speed    int           // in bytes a second, if that is too few for anything but lanes; otherwise 0
}

// LanesQuality is for a line of so many bytes a second, which is too slow even for LeanQuality.
func LanesQuality(speed int) Quality { return Quality{Lean: true, Interval: time.Second, Speed: speed} }

// Lanes reports whether a race is shown as lanes of numbers. Other screens should then leave out their ornaments.
func (q Quality) Lanes() bool { return q.Speed > 0 }

// shared reports whether consoles copy each other's pictures. Lanes differ with the speed, and are quick to draw.
func (q Quality) shared() bool { return q.Lean && !q.Lanes() }

// LeanQuality is for a slow line, or a large crowd.
var LeanQuality = Quality{Lean: true, Interval: time.Second}

// QualityOf returns what a line can carry just now. With no line to ask, a remote console is lean.
func QualityOf(line func() Quality, remote bool) Quality {
	switch {
	case line != nil:
		return line()
	case remote:
		return LeanQuality
	}
	return Quality{}
}

// step divides an animation of some length into pictures. Given the time that is left of it, step returns
// how much of it is still to come after the picture that is due, from under 1 down to 0, and how long that
// picture lasts. Consoles of one Quality are thus shown the same few pictures, and can share them.
func (q Quality) step(length, left time.Duration) (lag float64, lasts time.Duration) {
	if left <= 0 {
		return 0, 0
	}
	interval := max(q.Interval, tick)
	pictures := max(int(length.Round(interval)/interval), 1)
	each := length / time.Duration(pictures)
	toCome := min(int((left-1)/each), pictures-1)
	return float64(toCome) / float64(pictures), left - time.Duration(toCome)*each
}
