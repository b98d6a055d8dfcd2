package main

import (
	"fmt"
	"image"
	"image/color"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomonobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"hhr/crt"
)

// Measures, in pixels. The cell is as large as the font's box-drawing lines, so that they meet.
const (
	fontSize   = 30
	cellWidth  = 18
	cellHeight = 34
	baseline   = 28
	border     = cellWidth
	dot        = 2 // of a shade
)

// cga returns the sixteen colours. Each has a bit for blue, green, red and
// brightness, and the monitor halves the green of dark yellow to make brown.
func cga() color.Palette {
	var colors color.Palette
	for n := range uint8(16) {
		level := func(bit uint8) uint8 { return n>>bit&1*0xaa + n>>3*0x55 }
		c := color.RGBA{level(2), level(1), level(0), 0xff}
		if crt.Attr(n) == crt.Brown {
			c.G /= 2
		}
		colors = append(colors, c)
	}
	return colors
}

// A shape reports whether a pixel of a cell is in the foreground.
type shape func(x, y int) bool

// blocks are drawn by rule, for a font's leave seams.
var blocks = map[rune]shape{
	'█': func(_, _ int) bool { return true },
	'▀': func(_, y int) bool { return y < cellHeight/2 },
	'▄': func(_, y int) bool { return y >= cellHeight/2 },
	'▌': func(x, _ int) bool { return x < cellWidth/2 },
	'▐': func(x, _ int) bool { return x >= cellWidth/2 },
}

// shades are patterns that run on from cell to cell.
var shades = map[rune]shape{
	'░': func(x, y int) bool { return (x/dot+y/dot*2)%4 == 0 },
	'▒': func(x, y int) bool { return (x/dot+y/dot)%2 == 0 },
	'▓': func(x, y int) bool { return (x/dot+y/dot*2)%4 != 0 },
}

// paint draws a screen in the CGA's colours and no others.
func paint(s *crt.Screen) (*image.Paletted, error) {
	parsed, err := opentype.Parse(gomonobold.TTF)
	if err != nil {
		return nil, err
	}
	face, err := opentype.NewFace(parsed, &opentype.FaceOptions{Size: fontSize, DPI: 72})
	if err != nil {
		return nil, err
	}
	picture := image.NewPaletted(image.Rect(0, 0, crt.Width*cellWidth+2*border, crt.Height*cellHeight+2*border), cga())
	for i := range crt.Width * crt.Height {
		column, row := i%crt.Width, i/crt.Width
		cell, corner := s.Cell(column, row), image.Pt(border+column*cellWidth, border+row*cellHeight)
		inked, err := glyph(face, cell.Rune(), corner)
		if err != nil {
			return nil, err
		}
		for j := range cellWidth * cellHeight {
			x, y, ink := j%cellWidth, j/cellWidth, cell.Attr().Bg()
			if inked(x, y) {
				ink = cell.Attr().Fg()
			}
			picture.SetColorIndex(corner.X+x, corner.Y+y, uint8(ink))
		}
	}
	return picture, face.Close()
}

// glyph returns the shape of r in the cell at corner. It holds until the next call.
func glyph(face font.Face, r rune, corner image.Point) (shape, error) {
	if block, ok := blocks[r]; ok {
		return block, nil
	}
	if shade, ok := shades[r]; ok {
		return func(x, y int) bool { return shade(corner.X+x, corner.Y+y) }, nil
	}
	at, mask, origin, _, ok := face.Glyph(fixed.P(0, baseline), r)
	if !ok {
		return nil, fmt.Errorf("the font lacks %q", r)
	}
	return func(x, y int) bool {
		_, _, _, cover := mask.At(origin.X+x-at.Min.X, origin.Y+y-at.Min.Y).RGBA()
		return cover >= 0x8000
	}, nil
}
