package art

import (
	"math"
	"slices"

	"hhr/internal/text/paper"
)

// A note takes so many fine dots, from one line to cut along to the next.
const noteColumns, noteRows = 228, 64

// A Note is a piece of play money.
type Note struct {
	Bank  string
	Value string // in figures
	Short string // the value in four characters at most, for the corners
	Words string
	Style NoteStyle
}

// A NoteStyle is what sets a note apart when it is too far away to read.
type NoteStyle struct {
	Border Ink
	Panel  Panel
	Left   bool // the horse is on the left
}

// A Panel is what the figures of a note stand on.
type Panel uint8

// The panels.
const (
	Bare  Panel = iota
	Ruled       // a box of level lines
	Solid       // black, with white figures
)

// noteEdge is the outside of a note's border, and noteBorder its width. Both are whole dots.
var noteEdge = Rect{3.6, 3, 130.2, 59}

const noteBorder = 8

// Picture returns the note, at the left of a fine picture, for [NoteSheets].
func (n Note) Picture() *paper.Picture {
	const portraitWidth = 34
	c := NewCanvas(paper.Fine, noteRows)
	n.drawBorder(c)
	field := noteEdge.Inset(noteBorder + 1.8)
	field.W -= portraitWidth
	center, facing := Point{field.Right() + portraitWidth/2 + 0.5, field.Center().Y}, -1.0
	if n.Style.Left {
		center.X, facing = field.X+portraitWidth/2-0.5, 1
		field.X += portraitWidth
	}
	c.Fill(Sans.Centered(Rect{field.X + 3, 14, field.W - 6, 7}, n.Bank), Black)
	n.drawValue(c, Rect{field.X, 23, field.W, 19})
	c.Fill(Sans.Centered(Rect{field.X + 0.6, 44, field.W - 1.2, 7}, n.Words), Black)
	drawPortrait(c, center, facing)
	n.drawCorners(c)
	return c.Picture()
}

func (n Note) drawBorder(c *Canvas) {
	for _, side := range noteEdge.sides(noteBorder) {
		// Each side starts the pattern afresh, just inside its line, so that opposite sides match.
		left, top := int(math.Round(side.X*c.scale))+1, int(side.Y)+1
		c.Fill(side.Shape(), n.Style.Border.from(left-tileColumns, top-tileRows))
	}
	c.Frame(noteEdge, 1, Black)
	c.Frame(noteEdge.Inset(noteBorder-1), 1, Black)
}

func (n Note) drawValue(c *Canvas, panel Rect) {
	figures := Sans.Centered(Rect{panel.X + 3, panel.Y + 3, panel.W - 6, panel.H - 6}, n.Value)
	ink := Black
	switch n.Style.Panel {
	case Bare:
	case Ruled:
		c.Fill(panel.Shape(), Level(2))
		around := figures.Bounds()
		c.Fill(Rect{around.X - 3, panel.Y + 1, around.W + 6, panel.H - 2}.Shape(), White)
		c.Frame(panel, 1, Black)
	case Solid:
		c.Fill(panel.Shape(), Black)
		ink = White
	}
	c.Fill(figures, ink)
}

func (n Note) drawCorners(c *Canvas) {
	const height = 11
	width := 6 + 5.4*float64(len(n.Short))
	figures := Sans.Centered(Rect{2.4, 2, width - 4.8, height - 4}, n.Short)
	outer := Rect{noteEdge.X - 1.2, noteEdge.Y - 1, noteEdge.W + 2.4, noteEdge.H + 2}
	for _, x := range []float64{outer.X, outer.Right() - width} {
		for _, y := range []float64{outer.Y, outer.Bottom() - height} {
			box := Rect{x, y, width, height}
			c.Fill(box.Shape(), White)
			c.Frame(box, 1, Black)
			c.Fill(figures.Move(x, y), Black)
		}
	}
}

// The head of a horse that faces right, in an oval round the origin whose radii are 16 and 19.
var (
	portraitHead = slices.Concat(
		blob([]Point{
			{0, -12}, {4, -9.5}, {8, -3.5}, {12.5, 2}, {12.5, 5}, {9.5, 6.5}, {6, 3.5}, {2, 2}, {0, 0}, {0, 0},
			{0.5, 6}, {4, 13}, {5, 18.5}, {5, 18.5}, {-3, 19}, {-10, 15.5}, {-14, 9.5}, {-14, 9.5}, {-12, -1}, {-7, -9},
		}...),
		polygon(Point{-3.5, -10}, Point{-3, -17}, Point{0.5, -11}),
		polygon(Point{0, -11}, Point{1.5, -16.5}, Point{3, -9}),
	)
	portraitLights = slices.Concat(
		Oval(Point{3, -6}, 1.2, 1),
		Oval(Point{10.6, 2.6}, 0.7, 0.8),
		stroke(1, []Point{{-4, -8}, {-7, -4}, {-9.5, 2}, {-11, 10}}),
	)
)

// drawPortrait draws a horse's head in an oval. It faces right for 1, and left for -1.
func drawPortrait(c *Canvas, center Point, facing float64) {
	c.Fill(Oval(center, 16.6, 20), Black)
	c.Fill(Oval(center, 15.4, 18.7), White)
	c.Fill(portraitHead.Scale(facing, 1).Move(center.X, center.Y), Black)
	c.Fill(portraitLights.Scale(facing, 1).Move(center.X, center.Y), White)
}
