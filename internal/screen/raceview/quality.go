package raceview

import "time"

// tick is the time between the pictures of anything that moves.
const tick = 40 * time.Millisecond

// A Quality is how good a picture a console's line can carry. The zero Quality is the best.
type Quality struct {
	Lean     bool          // simpler horses and scenery, which are quick to send
	Interval time.Duration // the least time between two pictures
}

// LeanQuality is for a slow line, or a large crowd.
var LeanQuality = Quality{Lean: true, Interval: time.Second}
