package art

import (
	"image"
	"math"
	"slices"
	"testing"

	"hhr/engine/race"
	"hhr/internal/text/paper"
)

// newDots returns the dots above a row that are in one picture and not in another, from right to left.
func newDots(with, without *paper.Picture, rows int) (dots []image.Point) {
	for x := paper.Fine.Columns(); x >= 0; x-- {
		for y := range rows {
			if with.At(x, y) && !without.At(x, y) {
				dots = append(dots, image.Pt(x, y))
			}
		}
	}
	return dots
}

// noseBehindTag returns the right edge of what is left of some dots without a number and its line,
// which are the rightmost, and end at the first blank column.
func noseBehindTag(dots []image.Point) int {
	for i := 1; i < len(dots); i++ {
		if dots[i-1].X-dots[i].X > 1 {
			return dots[i].X + 1
		}
	}
	return 0
}

// wireIn returns the first column within the border that is inked from the top down to the ruler.
func wireIn(t *testing.T, p *paper.Picture) int {
	t.Helper()
	for x := 4; x < paper.Fine.Columns(); x++ {
		inked := 0
		for p.At(x, inked) {
			inked++
		}
		if inked >= p.Rows()-rulerRows {
			return x
		}
	}
	t.Fatal("there is no wire")
	return 0
}

// dotsFor is a distance at some reduction, worked out apart from the code that draws it.
func dotsFor(d race.Distance, r Reduction) float64 {
	return float64(d) * float64(paper.Fine) / float64(r)
}

func TestTheCloseUpShowsEveryInch(t *testing.T) {
	// The head of the horse on the rail is in these rows, and its plumb line and the nearer horse are below them.
	const headRows = 81
	picture := func(behind race.Distance) *paper.Picture {
		return Finish{{Number: 1, Lane: 1}, {Number: 2, Behind: behind}}.CloseUp(make([]Placard, 2), 216)
	}
	empty := picture(139) // with no more than a muzzle, at the far left
	wire := wireIn(t, empty)
	for _, behind := range []race.Distance{0, 1, 2, 3, 8, 19, 36, 96} {
		nose := newDots(picture(behind), empty, headRows)[0].X + 1
		if got, want := float64(wire-nose), dotsFor(behind, CloseUp.Reduction); math.Abs(got-want) > 1 {
			t.Errorf("a nose %d inches back is %v dots from the wire, want %v", behind, got, want)
		}
	}
}

func TestEachNoseInTheFieldIsAtItsDistance(t *testing.T) {
	for _, r := range []Reduction{48, 72, 96, 120, 144} {
		strips := fieldStrips(r, 2)
		picture := func(s Strip, behind race.Distance) *paper.Picture {
			return Finish{{Number: 1}, {Number: 2, Behind: behind, Lane: 3}}.Field(s, 208)
		}
		wire := wireIn(t, picture(strips[0], race.Mile))
		for i, s := range strips {
			empty := picture(s, race.Mile)
			// Nearer than this, a number goes past the wire, which breaks its line.
			for behind := race.Distance(50); s.X(behind+race.Length) > 0; behind += 217 {
				if s.X(behind) > Width-30 {
					continue
				}
				nose := noseBehindTag(newDots(picture(s, behind), empty, empty.Rows()))
				got := float64(wire + i*paper.Fine.Columns() - nose)
				if want := dotsFor(behind, r); math.Abs(got-want) > 1 {
					t.Errorf("at 1:%d, a nose %d inches back is %v dots from the wire, want %v", r, behind, got, want)
				}
			}
		}
	}
}

func TestStripsAreAsLargeAsTheFieldAllows(t *testing.T) {
	for _, tt := range []struct {
		name    string
		lengths []race.Distance
		lane    int
		want    []Strip
	}{
		{"a walkover", nil, 0, fieldStrips(48, 1)},
		{"a close pair", []race.Distance{1}, 1, fieldStrips(48, 1)},
		{"a close pair, far apart", []race.Distance{1}, 15, fieldStrips(72, 1)},
		{"ten lengths", []race.Distance{10}, 1, fieldStrips(96, 2)},
		{"twenty lengths", []race.Distance{20}, 1, fieldStrips(144, 2)},
		{"one tailed off", []race.Distance{4, 40}, 1, fieldStrips(72, 1)},
	} {
		f := Finish{{}}
		for _, n := range tt.lengths {
			f = append(f, Finisher{Behind: n * race.Length, Lane: tt.lane})
		}
		if got := f.Strips(); !slices.Equal(got, tt.want) {
			t.Errorf("%s: got %v, want %v", tt.name, got, tt.want)
		}
	}
}

func TestHorsesSideBySideHaveDifferentCoats(t *testing.T) {
	horses := Finish{{Lane: 1}, {Behind: 1}, {Behind: 2, Lane: 2}}.horses()
	greys := map[int]bool{}
	for _, h := range horses {
		dots := 0
		for i := range 64 {
			if h.Coat(i%8, i/8) {
				dots++
			}
		}
		greys[dots] = true
	}
	if len(greys) != len(horses) {
		t.Errorf("three horses have coats of %v dots in 64", greys)
	}
}

func TestNumbersOfABlanketFinishDoNotCoverOneAnother(t *testing.T) {
	within := Rect{0, 0, Width, 190}
	var taken []Rect
	for lane := range race.MaxRunners {
		box := freePlace(Point{fieldWire, float64(30 + 8*lane)}, within, taken)
		if slices.ContainsFunc(taken, box.overlaps) || box.Right() > Width {
			t.Errorf("lane %d has its number at %v, among %v", lane, box, taken)
		}
		taken = append(taken, box)
	}
}
