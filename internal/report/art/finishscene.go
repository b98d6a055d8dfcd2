package art

import (
	"math"
	"strconv"

	"hhr/engine/race"
)

const (
	rulerRows   = 16
	smallPrint  = 7 // the height of a label's capitals
	borderWidth = 1.2
)

// drawRail draws the running rail across a strip, with a post at every so many inches.
func (s Strip) drawRail(c *Canvas, top, height float64, every race.Distance) {
	thick := math.Round(max(height/6, 2))
	c.Fill(Rect{0, 0, Width, top - 3}.Shape(), streaks)
	for behind := -every * 5 / 2; s.X(behind) > 0; behind += every {
		c.Outlined(Rect{s.X(behind) - thick/3, top, thick * 2 / 3, height}.Shape(), White, 0.7)
	}
	c.Outlined(Rect{0, top, Width, thick}.Shape(), White, 1)
	c.Fill(Rect{0, top + thick, Width, math.Ceil(thick / 4)}.Shape(), Black)
	drawGroundLine(c, top+height)
}

// streaks are what the slit of a finish camera makes of anything that stands still.
func streaks(x, y int) bool { return y*y%17 < 3 && (x+2*y)%4 == 0 }

func drawGroundLine(c *Canvas, y float64) {
	c.Fill(Rect{0, y, Width, 1}.Shape(), func(x, _ int) bool { return x%6 == 0 })
}

// drawWire draws the line of the finish, which the winner's nose touches.
func (s Strip) drawWire(c *Canvas) {
	c.Fill(Rect{s.Wire, 0, borderWidth, c.Bounds().H}.Shape(), Black)
}

// A ruler measures back from the wire, along the foot of a picture.
type ruler struct {
	tick     race.Distance // between marks
	unit     race.Distance // what the figures count
	numbered race.Distance // between marks that have figures
}

// draw draws the ruler over whatever is there, and a border round the picture.
func (r ruler) draw(c *Canvas, s Strip) {
	top := c.Bounds().H - rulerRows
	c.Fill(Rect{0, top, Width, rulerRows}.Shape(), White)
	for behind := race.Distance(0); s.X(behind) > 0; behind += r.tick {
		if !s.Holds(behind) {
			continue
		}
		x, length := s.X(behind), 3.0
		if behind%r.numbered == 0 {
			length = 6
			figure := Sans.Centered(Rect{x - 10, top + 8, 20, smallPrint}, strconv.Itoa(int(behind/r.unit)))
			c.Fill(figure.withinCanvas(), Black)
		}
		c.Fill(Rect{x, top, 0.6, length}.Shape(), Black)
	}
	for _, side := range []Rect{
		{0, 0, Width, 1}, {0, top, Width, 1}, {0, 0, borderWidth, top}, {Width - borderWidth, 0, borderWidth, top},
	} {
		c.Fill(side.Shape(), Black)
	}
}

// withinCanvas returns the shape moved sideways, if it passes an edge.
func (s Shape) withinCanvas() Shape {
	bounds := s.Bounds()
	return s.Move(max(-bounds.X, 0)-max(bounds.Right()-Width, 0), 0)
}

// drawNumber draws a horse's number in a box.
func drawNumber(c *Canvas, box Rect, number int) {
	c.Outlined(box.Shape(), White, 1)
	c.Fill(Sans.Centered(box.Inset(math.Floor(box.H/5)), strconv.Itoa(number)), Black)
}
