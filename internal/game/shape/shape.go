// Package shape spreads a horse's st, mid and str over the sixteenths behind them.
package shape

import (
	"math"

	"hhr/engine"
)

// A Shape is how a horse's ratings rise and fall behind its st, mid and str.
type Shape struct {
	Gate  int // how it breaks, from -2 for very slowly to 2 for very quickly
	Turn  int // the strength of its move on the far turn, from 0 to 2
	Stays int // the furlongs that it runs before it begins to stop; 9 if it never does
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

// Ratings returns the ratings of this shape whose means are the summary.
func (s Shape) Ratings(summary engine.Summary) engine.Ratings {
	var offsets [mile]int
	for k := range offsets {
		// One half mile runs into the next without a step.
		offsets[k] = 10 * (summary.Middle - summary.Start) * k / mile
		offsets[k] -= stopStep * max(k+1-s.lastGood(), 0)
	}
	offsets[0] += gateStep * s.Gate
	offsets[1] += gateStep * s.Gate / 2
	for k := range 3 {
		offsets[s.farTurn()+k] += turnStep * s.Turn
	}
	ratings := engine.NewRatings(summary)
	addAboutMean(ratings[:halfMile], offsets[:halfMile])
	addAboutMean(ratings[halfMile:mile], offsets[halfMile:])
	return ratings
}

// Of returns the shape that is nearest to some ratings.
func Of(ratings engine.Ratings) Shape {
	summary := ratings.Summary()
	nearest, least := Shape{}, math.MaxInt
	for stays := engine.MaxFurlongs; stays >= engine.MinFurlongs; stays-- {
		for turn := range 3 {
			for gate := -2; gate <= 2; gate++ {
				s := Shape{gate, turn, stays}
				off := distance(ratings, s.Ratings(summary))
				if off < least {
					nearest, least = s, off
				}
			}
		}
	}
	return nearest
}

func distance(a, b engine.Ratings) (squares int) {
	for k := range a {
		off := int(a[k] - b[k])
		squares += off * off
	}
	return squares
}

// lastGood is the number of sixteenths that the horse runs at its best. It is tiring as it gets its distance.
func (s Shape) lastGood() int { return 2*s.Stays - 2 }

// farTurn is the sixteenth, from 0, in which a race of the horse's own distance enters the last turn of a mile oval.
func (s Shape) farTurn() int { return 2*s.Stays - 7 }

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
