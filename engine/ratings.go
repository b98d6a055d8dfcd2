package engine

import "fmt"

// The range of st, mid and str. An average horse has 100.
const (
	MinRating = 10
	MaxRating = 200
)

// Ratings are a horse's hidden ability in each sixteenth of nine furlongs,
// in tenths of a point, so that one race can move them a little.
// The last two are its run through the stretch, whatever the distance.
type Ratings [18]int16

// A Summary is the ratings as the Register prints them: st, mid and str.
type Summary struct {
	Start   int `json:"st"`  // the first half mile
	Middle  int `json:"mid"` // the second
	Stretch int `json:"str"`
}

// Validate says which figure, if any, is out of range.
func (s Summary) Validate() error {
	for i, n := range [...]int{s.Start, s.Middle, s.Stretch} {
		if n < MinRating || n > MaxRating {
			name := [...]string{"st", "mid", "str"}[i]
			return fmt.Errorf("%s is from %d to %d, not %d", name, MinRating, MaxRating, n)
		}
	}
	return nil
}

// NewRatings spreads a summary evenly over the sixteenths behind it.
func NewRatings(s Summary) Ratings { return Ratings{}.Rescale(s) }

// Summary sums the ratings up.
func (r Ratings) Summary() Summary {
	return Summary{Start: points(r[:8]), Middle: points(r[8:16]), Stretch: points(r[16:])}
}

// Rescale returns ratings that sum up to s. A part whose figure is unchanged
// stays exactly as it is, and the others keep their shape.
func (r Ratings) Rescale(s Summary) Ratings {
	rescale(r[:8], s.Start)
	rescale(r[8:16], s.Middle)
	rescale(r[16:], s.Stretch)
	return r
}

func (r Ratings) validate() error {
	for i, tenths := range r {
		if tenths < 1 || tenths > 9999 {
			return fmt.Errorf("the rating for sixteenth %d is from 1 to 9999 tenths, not %d", i+1, tenths)
		}
	}
	return r.Summary().Validate()
}

func rescale(part []int16, to int) {
	if points(part) == to {
		return
	}
	was, want := total(part), to*10*len(part)
	for i, tenths := range part {
		if was <= 0 {
			part[i] = int16(to * 10)
		} else {
			part[i] = int16(max(1, (int(tenths)*want+was/2)/was))
		}
	}
}

// points is the mean of some ratings, to the nearest whole point.
func points(part []int16) int { return (total(part) + 5*len(part)) / (10 * len(part)) }

func total(part []int16) (sum int) {
	for _, tenths := range part {
		sum += int(tenths)
	}
	return sum
}
