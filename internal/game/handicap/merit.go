package handicap

import (
	"math/bits"

	"hhr/engine"
)

// A Merit rates a horse for a race. One that is a doubling ahead of another wins twice as often.
type Merit int

const doubling Merit = 1000

// weights says, from five furlongs to nine, what a point of st, mid and str is worth, a doubling of class,
// and each post from the rail. They, and the student's, are a logit model fitted to simulated races.
var weights = [...]struct{ st, mid, str, class, post Merit }{
	{169, 11, 57, 1616, -63},
	{164, 18, 90, 1726, -32},
	{124, 51, 116, 2181, -18},
	{103, 59, 151, 2513, -62},
	{101, 56, 183, 3037, -83},
}

// styleMerit is what each style is worth over and above its ratings, at a fair pace.
var styleMerit = [...]Merit{FrontRunner: -345, Stalker: 0, Closer: -388}

// ClassMerit returns what a class is worth at five to nine furlongs.
func ClassMerit(c engine.Class, furlongs int) Merit {
	return weights[furlongs-engine.MinFurlongs].class * doublings(c) / doubling
}

// RatingsMerit returns what st, mid and str are worth at five to nine furlongs.
func RatingsMerit(s engine.Summary, furlongs int) Merit {
	w := weights[furlongs-engine.MinFurlongs]
	return w.st*Merit(s.Start) + w.mid*Merit(s.Middle) + w.str*Merit(s.Stretch) + styleMerit[StyleOf(s)]
}

// cheapness is added to class, since cheap horses differ less than their prices do.
const cheapness = 2000

// bow is how far, in thousandths, a logarithm or a power of 2 bends away from the straight line between whole numbers.
// With it a parabola follows either to within a part in a hundred.
const bow = 345

// doublings returns the logarithm to base 2 of a class, in thousandths.
func doublings(c engine.Class) Merit {
	c += cheapness
	whole := bits.Len(uint(c)) - 1
	part := Merit(int64(c)*int64(doubling)>>whole) - doubling
	return Merit(whole)*doubling + part + bend(part)
}

func bend(part Merit) Merit { return part * (doubling - part) / doubling * bow / 1000 }

// A Strength is in proportion to a horse's chance of winning.
type Strength int64

// Strength returns the strength of a horse that is m ahead of some par: 2 to that power.
func (m Merit) Strength() Strength {
	const widest = 12 * doubling
	m = min(max(m, -widest), widest) + widest
	part := m % doubling
	return Strength(doubling+part-bend(part)) << (m / doubling)
}

// certain is a chance of one.
const certain = 1 << 20

// chances returns each runner's chance of winning, if merit is the whole truth about it.
func (r Race) chances(merit func(Runner) Merit) []int64 {
	merits := make([]Merit, len(r.Runners))
	var best Merit
	for i, runner := range r.Runners {
		merits[i] = merit(runner)
		if i == 0 || merits[i] > best {
			best = merits[i]
		}
	}
	var all Strength
	for _, m := range merits {
		all += (m - best).Strength()
	}
	chances := make([]int64, len(merits))
	for i, m := range merits {
		chances[i] = certain * int64((m - best).Strength()) / int64(all)
	}
	return chances
}
