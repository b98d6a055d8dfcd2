package owner

import (
	"math/bits"

	"hhr/engine"
)

// A figure rates a horse for a distance. One that is a doubling ahead of another wins twice as often.
type figure int

const doubling figure = 1000

// weights says what a point of st, mid and str is worth, and a doubling of class,
// from five furlongs to nine. They are fitted to simulated races.
var weights = [...]struct{ st, mid, str, class figure }{
	{179, 7, 79, 920}, {169, 25, 115, 1125}, {121, 68, 153, 1240}, {87, 110, 172, 1440}, {75, 128, 202, 1385},
}

// A reading is a figure in its two parts, of which not every owner heeds the second.
type reading struct{ class, ratings figure }

func (r reading) figure() figure { return r.class + r.ratings }

func read(h *engine.Horse, furlongs int) reading {
	w, s := weights[furlongs-engine.MinFurlongs], h.Ratings.Summary()
	return reading{
		class:   w.class * doublings(h.Class+cheapness) / doubling,
		ratings: w.st*figure(s.Start) + w.mid*figure(s.Middle) + w.str*figure(s.Stretch),
	}
}

// cheapness is added to class, since cheap horses differ less than their prices do.
const cheapness = 600

// doublings is the logarithm of a class to base 2, with straight lines between the powers.
func doublings(c engine.Class) figure {
	whole := bits.Len(uint(c)) - 1
	return figure(whole-1)*doubling + figure(int64(c)*int64(doubling)>>whole)
}

// A strength is in proportion to a horse's chance of winning.
type strength int64

// strengthOf is 2 to the power of a horse's lead over par, with straight lines between the powers.
func strengthOf(lead figure) strength {
	const widest = 12 * doubling
	lead = min(max(lead, -widest), widest) + widest
	return strength(doubling+lead%doubling) << (lead / doubling)
}

// certain is a chance of one.
const certain = 1 << 16
