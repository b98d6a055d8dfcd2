package starter

import "hhr/engine"

// A shape is how a horse's ratings rise and fall behind its st, mid and str.
type shape struct {
	gate  int // how it breaks, from -2 for very slowly to 2 for very quickly
	turn  int // the strength of its move on the far turn, from 0 to 2
	stays int // the furlongs that it runs before it begins to stop; 9 if it never does
}

// What each part of a shape is worth, in tenths of a point.
const (
	gateStep = 90 // in the first sixteenth, and half as much in the second
	turnStep = 90 // in each of three sixteenths
	stopStep = 35 // more is lost in each sixteenth past the horse's distance
)

// The sixteenths that st and mid sum up.
const (
	halfMile = 8
	mile     = 2 * halfMile
)

// ratings returns the ratings of this shape whose means are the summary.
func (s shape) ratings(summary engine.Summary) engine.Ratings {
	var offsets [mile]int
	for k := range offsets {
		// One half mile runs into the next without a step.
		offsets[k] = 10 * (summary.Middle - summary.Start) * k / mile
		offsets[k] -= stopStep * max(k+1-s.lastGood(), 0)
	}
	offsets[0] += gateStep * s.gate
	offsets[1] += gateStep * s.gate / 2
	for k := range 3 {
		offsets[s.farTurn()+k] += turnStep * s.turn
	}
	ratings := engine.NewRatings(summary)
	addAboutMean(ratings[:halfMile], offsets[:halfMile])
	addAboutMean(ratings[halfMile:mile], offsets[halfMile:])
	return ratings
}

// lastGood is the number of sixteenths that the horse runs at its best. It is tiring as it gets its distance.
func (s shape) lastGood() int { return 2*s.stays - 2 }

// farTurn is the sixteenth, from 0, in which a race of the horse's own distance enters the last turn of a mile oval.
func (s shape) farTurn() int { return 2*s.stays - 7 }

// addAboutMean adds the offsets to the ratings, and keeps their sum as it was.
func addAboutMean(ratings []int16, offsets []int) {
	excess := 0
	for _, offset := range offsets {
		excess += offset
	}
	for k, offset := range offsets {
		share := excess / (len(offsets) - k)
		ratings[k] += int16(offset - share)
		excess -= share
	}
}
