package art

import (
	"image"
	"math"
	"slices"
	"testing"

	"hhr/engine/race"
	"hhr/internal/text/paper"
)

// newNose returns the right edge, in dots, of the largest figure that is in one picture and not in another.
func newNose(with, without *paper.Picture) int {
	seen := map[image.Point]bool{}
	var visit func(p image.Point) (dots, right int)
	visit = func(p image.Point) (dots, right int) {
		if !with.At(p.X, p.Y) || without.At(p.X, p.Y) || seen[p] {
			return 0, 0
		}
		seen[p] = true
		dots, right = 1, p.X+1
		for i := range 9 {
			more, edge := visit(p.Add(image.Pt(i%3-1, i/3-1)))
			dots, right = dots+more, max(right, edge)
		}
		return dots, right
	}
	most, nose := 0, 0
	for y := range with.Rows() {
		for x := range paper.Fine.Columns() {
			dots, right := visit(image.Pt(x, y))
			if dots > most {
				most, nose = dots, right
			}
		}
	}
	return nose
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
	placards := make([]Placard, 3)
	// The second horse is the nearer, so that nothing covers it. The third keeps its lane in the picture.
	picture := func(behind race.Distance) *paper.Picture {
		return Finish{{Number: 1}, {Number: 2, Behind: behind, Lane: 1}, {Number: 3, Behind: 139, Lane: 1}}.
			CloseUp(placards, 216)
	}
	empty := picture(race.Mile)
	wire := wireIn(t, empty)
	for _, behind := range []race.Distance{1, 2, 3, 8, 19, 36} {
		got := float64(wire - newNose(picture(behind), empty))
		if want := dotsFor(behind, CloseUp.Reduction); math.Abs(got-want) > 1 {
			t.Errorf("a nose %d inches back is %v dots from the wire, want %v", behind, got, want)
		}
	}
}

func TestTheWinnerTouchesTheWire(t *testing.T) {
	picture := func(behind race.Distance) *paper.Picture {
		return Finish{{Number: 1, Behind: behind}}.CloseUp(make([]Placard, 1), 216)
	}
	won := picture(0)
	if nose, wire := newNose(won, picture(race.Mile)), wireIn(t, won); nose != wire {
		t.Errorf("the nose ends at dot %d, and the wire begins at %d", nose, wire)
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
			for behind := race.Distance(30); s.X(behind+race.Length) > 0; behind += 217 {
				if s.X(behind) > Width-30 {
					continue
				}
				got := float64(wire + i*paper.Fine.Columns() - newNose(picture(s, behind), empty))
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
