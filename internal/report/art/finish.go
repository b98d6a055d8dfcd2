package art

import (
	"math"
	"slices"

	"hhr/engine/race"
	"hhr/internal/game"
)

// A Finisher is a horse at the moment when the winner reached the wire.
type Finisher struct {
	Number int
	Silks  game.Silks
	Behind race.Distance // from its nose to the wire
	Lane   int           // 0 is on the rail, which is furthest from the camera
}

// A Finish is the field of a race, the winner first.
type Finish []Finisher

// A Reduction is how many times smaller than life a picture is.
type Reduction int

// Points returns the size of a distance on paper.
func (r Reduction) Points(d race.Distance) float64 { return float64(d) * 72 / float64(r) }

// A Strip is a piece of the course as wide as a canvas, with the horses running to the right.
type Strip struct {
	Reduction Reduction
	Wire      float64 // where the wire is, which may be far past the right edge
}

// X returns where a point that is short of the wire falls.
func (s Strip) X(behind race.Distance) float64 { return s.Wire - s.Reduction.Points(behind) }

// Holds reports whether a point that is short of the wire is in the strip.
func (s Strip) Holds(behind race.Distance) bool { return 0 < s.X(behind) && s.X(behind) <= Width }

// Shows reports whether any part of a horse is in the strip.
func (s Strip) Shows(f Finisher) bool { return s.Holds(f.Behind) || s.Holds(f.Behind+race.Length) }

// horseHeight returns the height of a horse and rider.
func (s Strip) horseHeight() float64 { return s.Reduction.Points(race.Length) * HorseHeight }

// drawHorse draws a horse one length long, with the tip of its nose just where it was.
func (s Strip) drawHorse(c *Canvas, h Horse, behind race.Distance, ground float64) {
	length := s.Reduction.Points(race.Length)
	h.Draw(c, Point{s.X(behind) - coatOutline(length), ground}, length)
}

// nose returns the tip of the nose of a horse that drawHorse has drawn.
func (s Strip) nose(behind race.Distance, ground float64) Point {
	const height = 0.6 // as a share of the horse and rider's
	return Point{s.X(behind), ground - height*s.horseHeight()}
}

// coats are light, since pins print even Dark as nearly black, which hides the bridle and wears the ribbon.
var coats = [...]Ink{Grey, Pale, White}

// horses returns a horse for each finisher. Each takes the coat whose nearest wearer is furthest off.
func (f Finish) horses() []Horse {
	horses := make([]Horse, len(f))
	worn := make([]int, len(f))
	for i, a := range f {
		nearest := slices.Repeat([]float64{math.Inf(1)}, len(coats))
		for j, b := range f[:i] {
			apart := math.Hypot(float64(a.Behind-b.Behind)/float64(race.Length), float64(a.Lane-b.Lane)/4)
			nearest[worn[j]] = min(nearest[worn[j]], apart)
		}
		worn[i] = slices.Index(nearest, slices.Max(nearest))
		horses[i] = Horse{Coat: coats[worn[i]], Silks: a.Silks, Number: a.Number, Stride: i}
	}
	return horses
}

// Lanes returns how many lanes there are from the rail to the widest horse.
func (f Finish) Lanes() int {
	lanes := 0
	for _, h := range f {
		lanes = max(lanes, h.Lane+1)
	}
	return lanes
}

// farthestFirst returns the places of the finishers, from 0, in the order in which they cover one another.
func (f Finish) farthestFirst() []int {
	places := make([]int, len(f))
	for i := range places {
		places[i] = i
	}
	slices.SortStableFunc(places, func(a, b int) int { return f[a].Lane - f[b].Lane })
	return places
}
