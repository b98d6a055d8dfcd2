package trainer

import (
	"fmt"

	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/game/shape"
	"hhr/internal/text/english"
)

// MaxLearnt is the most characters that Learnt returns.
const MaxLearnt = 50

// Learnt says what a horse's runs have shown of it, such as "stays 7 furlongs; still improving".
// Of one that has not run enough, it says how many more runs that will take.
func Learnt(q game.Query, h engine.Horse) string {
	if h.Starts < greenStarts {
		return english.Count(greenStarts-h.Starts, "more run") + " will show its distance"
	}
	words := "stays any distance"
	stays := shape.Of(h.Ratings).Stays
	if stays < engine.MaxFurlongs {
		words = fmt.Sprintf("stays %d furlongs", stays)
	}
	t := q.View().Time
	if _, known := t.Racer(h.ID); !known {
		return words
	}
	return words + "; " + Trend(t, h)
}

// Trend says which way a horse's class is going: "still improving".
func Trend(t *game.Time, h engine.Horse) string {
	return [...]string{
		improving: "still improving", atPeak: "at about its best", fading: "past its best",
	}[trendOf(t, h)]
}

const peakAge, oldAge = 4, 7

// A trend is which way a horse's class is going.
type trend int

const (
	atPeak trend = iota
	improving
	fading
)

// trendOf goes by a horse's age and, at the ages when some are at their best and some are not, by its best class.
func trendOf(t *game.Time, h engine.Horse) trend {
	r, known := t.Racer(h.ID)
	age := t.Age(h.ID)
	switch {
	case !known:
		return atPeak
	case age < peakAge, age == peakAge && h.Class > r.Best:
		return improving
	case age >= oldAge, age > peakAge && h.Class < r.Best*85/100:
		return fading
	}
	return atPeak
}
