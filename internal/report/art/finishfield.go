package art

import (
	"math"
	"slices"

	"hhr/engine/race"
	"hhr/internal/text/paper"
)

// fieldWire leaves room past the wire for the numbers of a blanket finish.
const fieldWire = Width - 72

// mostLanes is how many lanes fit in a strip of half the height, or in a whole one at the largest scale.
const mostLanes = 8

// Strips returns the strips for the field, at the largest scale that shows as much of it as any does.
// A second strip goes on from the left edge of the first.
func (f Finish) Strips() []Strip {
	choices := [][]Strip{fieldStrips(48, 1), fieldStrips(72, 1), fieldStrips(96, 1),
		fieldStrips(96, 2), fieldStrips(120, 2), fieldStrips(144, 2)}
	if f.Lanes() > mostLanes {
		choices = [][]Strip{fieldStrips(72, 1), fieldStrips(96, 1), fieldStrips(120, 1), fieldStrips(144, 1)}
	}
	return f.fullest(choices)
}

// LowStrip returns one strip for a picture of few rows: the largest in scale that
// leaves room for the lanes, and shows as much of the field as any does.
func (f Finish) LowStrip(rows int) Strip {
	const leastLane = 4
	choices := [][]Strip{fieldStrips(288, 1)}
	for _, r := range []Reduction{240, 192, 144, 120, 96, 72, 48} {
		strips := fieldStrips(r, 1)
		if strips[0].roomForLanes(float64(rows)) >= float64(leastLane*max(f.Lanes()-1, 1)) {
			choices = slices.Insert(choices, 0, strips)
		}
	}
	return f.fullest(choices)[0]
}

// fullest returns the first of the choices that show the most.
func (f Finish) fullest(choices [][]Strip) []Strip {
	return slices.MaxFunc(choices, func(a, b []Strip) int { return f.shownIn(a) - f.shownIn(b) })
}

// roomForLanes returns how far apart the first and the last lane may be, in a picture of some height.
func (s Strip) roomForLanes(height float64) float64 { return height - rulerRows - s.horseHeight() - 8 }

func fieldStrips(r Reduction, n int) []Strip {
	strips := make([]Strip, n)
	for i := range strips {
		strips[i] = Strip{r, fieldWire + float64(i)*Width}
	}
	return strips
}

// shownIn counts the noses and the tails that are in some strips.
func (f Finish) shownIn(strips []Strip) int {
	last, n := strips[len(strips)-1], 0
	for _, h := range f {
		for _, end := range []race.Distance{h.Behind, h.Behind + race.Length} {
			if last.X(end) > 0 {
				n++
			}
		}
	}
	return n
}

// Field draws the horses of one strip in their lanes, each with its number at its nose.
func (f Finish) Field(s Strip, rows int) *paper.Picture {
	c := NewCanvas(paper.Fine, rows)
	foot := c.Bounds().H - rulerRows
	height := s.horseHeight()
	room := s.roomForLanes(c.Bounds().H)
	gap := min(room/float64(max(f.Lanes()-1, 1)), 0.55*height)
	first := 5 + height + (room-gap*float64(f.Lanes()-1))/2
	ground := func(lane int) float64 { return math.Round(first + gap*float64(lane)) }

	s.drawRail(c, math.Round(first-0.7*height), math.Round(0.35*height), race.Length)
	for lane := range f.Lanes() {
		drawGroundLine(c, ground(lane))
	}
	horses := f.horses()
	var taken []Rect
	for _, i := range f.farthestFirst() {
		if !s.Shows(f[i]) {
			continue
		}
		if s.Reduction > 48 {
			horses[i].Number = 0 // too small to read
		}
		s.drawHorse(c, horses[i], f[i].Behind, ground(f[i].Lane))
		length := s.Reduction.Points(race.Length)
		taken = append(taken, Rect{s.X(f[i].Behind) - length, ground(f[i].Lane) - height, length, height})
	}
	s.drawWire(c)

	var tags []numberTag
	taken = append(taken, Rect{s.Wire, 0, borderWidth, foot})
	for _, h := range f {
		if s.Holds(h.Behind) {
			nose := s.nose(h.Behind, ground(h.Lane))
			tag := numberTag{h.Number, nose, freePlace(nose, Rect{0, 0, Width, foot}.Inset(3), taken)}
			tags, taken = append(tags, tag), append(taken, tag.box)
		}
	}
	drawTags(c, tags)
	ruler{tick: race.Length / 4, unit: race.Length, numbered: race.Length}.draw(c, s)
	if s.Holds(0) {
		c.Fill(Sans.Centered(Rect{s.Wire + 8, foot + 8, Width - s.Wire - 8, smallPrint}, "LENGTHS"), Black)
	}
	return c.Picture()
}

// A numberTag is a horse's number, on a line from its nose.
type numberTag struct {
	number int
	nose   Point
	box    Rect
}

const tagWidth, tagHeight = 15, 9

// freePlace returns the place for a tag that is nearest to being in front of a nose, and covers the least.
func freePlace(nose Point, within Rect, taken []Rect) Rect {
	const step = 3
	best, least := Rect{}, math.Inf(1)
	for y := within.Y; y+tagHeight <= within.Bottom(); y += step {
		for x := within.X; x+tagWidth <= within.Right(); x += step {
			box := Rect{x, y, tagWidth, tagHeight}
			cost := math.Abs(x-nose.X-4) + math.Abs(box.Center().Y-nose.Y)
			if cost < least && slices.ContainsFunc(taken, box.Inset(-2).overlaps) {
				cost += Width
			}
			if cost < least {
				best, least = box, cost
			}
		}
	}
	return best
}

// drawTags draws the lines first, so that none crosses a number.
func drawTags(c *Canvas, tags []numberTag) {
	for _, t := range tags {
		c.Fill(line(1, Point{t.nose.X + 2, t.nose.Y}, t.box.Center()), Black)
	}
	for _, t := range tags {
		drawNumber(c, t.box, t.number)
	}
}
