package art

import (
	"math"

	"hhr/internal/text/paper"
)

// A banner is drawn as it is read, and turned to run down the paper.
const (
	bannerHeight  = 6.5 * 72 // of its tallest words, from the highest accent to the lowest tail
	bannerCaps    = 6 * 72   // the most for a capital, so that a dash alone stays a dash
	narrowing     = 0.7      // a banner of narrow letters takes less paper
	letterGap     = 32
	wordGap       = 120
	letterOutline = 7
)

// A Banner draws the parts of a banner, each as a picture to follow the last.
type Banner struct {
	caps, baseline float64
}

// NewBanner returns a banner whose letters are as large as the words allow.
func NewBanner(words string) Banner {
	ink := Sans.Text(1, words).Bounds()
	caps := min(bannerHeight/ink.H, bannerCaps)
	return Banner{caps: caps, baseline: Width/2 - caps*ink.Center().Y}
}

// Letter draws a letter that is grey inside a black line, which spares the ribbon, or else solid.
func (b Banner) Letter(r rune, solid bool) *paper.Picture {
	letter := Sans.Text(b.caps, string(r)).Scale(narrowing, 1)
	ink := letter.Bounds()
	if ink.W == 0 {
		return paper.NewPicture(paper.Coarse, wordGap)
	}
	letter = letter.Move(letterGap/2-ink.X, b.baseline)
	c := newSidewaysCanvas(ink.W + letterGap)
	if solid {
		c.Fill(letter, Black)
	} else {
		c.Outlined(letter, Dark, letterOutline)
	}
	return c.Picture()
}

// Horse draws a horse for either end, with room on both sides.
func (b Banner) Horse(h Horse, facingRight bool) *paper.Picture {
	const length, margin = 9 * 72, 48
	c := newSidewaysCanvas(length + 2*margin)
	ground := (Width + length*HorseHeight) / 2
	if facingRight {
		h.Draw(c, Point{margin + length, ground}, length)
	} else {
		h.Draw(c, Point{margin, ground}, -length)
	}
	return c.Picture()
}

// newSidewaysCanvas returns a canvas that is Width high, and whose left end is printed first.
func newSidewaysCanvas(length float64) *Canvas {
	c := NewCanvas(paper.Coarse, int(math.Ceil(length)))
	c.sideways = true
	return c
}
