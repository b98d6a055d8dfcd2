// Package poster draws what is to be seen across a room: big letters, and pictures.
//
// Both are made of square pixels, two to a cell, on a black ground.
package poster

import (
	"strings"

	"hhr/crt"
)

// A Picture has a letter for each pixel. Its rows are of one length.
type Picture []string

// Parse reads a picture that has a row on each line.
func Parse(text string) Picture { return strings.Fields(text) }

// A Paint is how one of a picture's letters is shown.
type Paint struct {
	Color  crt.Attr
	Hollow bool // left out where there is no colour, to part it from its neighbours
}

// A Palette gives the paint for each letter. Any other letter is clear.
type Palette map[byte]Paint

// Width is how many columns the picture takes.
func (p Picture) Width() int { return len(p[0]) }

// Rows is how many rows of the screen it takes.
func (p Picture) Rows() int { return (len(p) + 1) / 2 }

// Draw paints the picture with its top left cell at x, y.
func (p Picture) Draw(c *crt.Console, x, y int, palette Palette) {
	look := c.Look()
	paint := func(column, row int) Paint {
		if row >= len(p) {
			return Paint{}
		}
		return palette[p[row][column]].on(look)
	}
	for row := range p.Rows() {
		for column := range p.Width() {
			top, bottom := paint(column, 2*row), paint(column, 2*row+1)
			if top.Color != crt.Black || bottom.Color != crt.Black {
				attr, glyph := cell(look, top, bottom)
				c.Put(x+column, y+row, attr, glyph)
			}
		}
	}
}

// on returns the paint as a display can show it.
func (p Paint) on(look crt.Look) Paint {
	switch {
	case !look.Mono || p.Color == crt.Black:
	case p.Hollow:
		p.Color = crt.Black
	default:
		p.Color = crt.White
	}
	return p
}

// cell joins two pixels. The darker is the background, which suits terminals with few colours.
// ASCII has no half blocks, so there one of them fills the cell.
func cell(look crt.Look, top, bottom Paint) (crt.Attr, rune) {
	switch {
	case look.ASCII && top.Color != crt.Black:
		return crt.Black.On(top.Color), ' '
	case look.ASCII:
		return crt.Black.On(bottom.Color), ' '
	case top.Color == bottom.Color:
		return top.Color, '█'
	case top.Color > bottom.Color:
		return top.Color.On(bottom.Color), '▀'
	}
	return bottom.Color.On(top.Color), '▄'
}
