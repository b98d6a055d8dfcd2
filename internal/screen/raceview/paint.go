package raceview

import (
	"math"
	"strings"

	"hhr/crt"
	"hhr/internal/text/cp437"
)

// plot colours one square pixel, of which a cell holds two, one above the
// other. Pixel row py is in screen row py/2. Any text in the cell is lost.
func plot(s *crt.Screen, x, py int, color crt.Attr) {
	if py < 0 {
		return
	}
	cell := s.Cell(x, py/2)
	halves := [2]crt.Attr{cell.Attr().Bg(), cell.Attr().Bg()}
	switch cell.Rune() {
	case '▀':
		halves[0] = cell.Attr().Fg()
	case '▄':
		halves[1] = cell.Attr().Fg()
	}
	halves[py%2] = color
	putHalves(s, x, py/2, halves[0], halves[1])
}

// putHalves colours both pixels of a cell. The darker colour is the background,
// which suits terminals with fewer.
func putHalves(s *crt.Screen, x, y int, top, bottom crt.Attr) {
	switch {
	case top == bottom:
		s.Put(x, y, crt.White.On(top), ' ')
	case top > bottom:
		s.Put(x, y, top.On(bottom), '▀')
	default:
		s.Put(x, y, bottom.On(top), '▄')
	}
}

// A bitmap is a picture with a letter for each pixel, and dots for none.
type bitmap []string

// A palette gives the colour for each letter of a bitmap that is to be drawn.
type palette []struct {
	letter byte
	color  crt.Attr
}

func (p palette) color(letter byte) (crt.Attr, bool) {
	for _, paint := range p {
		if paint.letter == letter {
			return paint.color, true
		}
	}
	return 0, false
}

// draw paints b with its top left pixel at x, py.
func (b bitmap) draw(s *crt.Screen, x, py int, p palette) {
	for dy, row := range b {
		for dx := range len(row) {
			if color, ok := p.color(row[dx]); ok {
				plot(s, x+dx, py+dy, color)
			}
		}
	}
}

// digits are three pixels by five.
var digits = [10]bitmap{
	{"###", "#.#", "#.#", "#.#", "###"}, {".#.", "##.", ".#.", ".#.", "###"},
	{"###", "..#", "###", "#..", "###"}, {"###", "..#", ".##", "..#", "###"},
	{"#.#", "#.#", "###", "..#", "..#"}, {"###", "#..", "###", "..#", "###"},
	{"###", "#..", "###", "#.#", "###"}, {"###", "..#", "..#", "..#", "..#"},
	{"###", "#.#", "###", "#.#", "###"}, {"###", "#.#", "###", "..#", "###"},
}

func width(text string) int { return cp437.Width(text) }

// abridge returns a name in at most n columns, marked if it ends in mid-word.
func abridge(name string, n int) string { return strings.TrimRight(crt.Abridge(name, n), " ") }

// cut returns as much of text as fits in n columns.
func cut(text string, n int) string { return strings.TrimRight(crt.Fit(text, n), " ") }

func round(f float64) int { return int(math.Floor(f + 0.5)) }

func mix(from, to, t float64) float64 { return from + float64((to-from)*t) }

// fractionsFor returns text with its fractions as an ASCII display can show them.
func fractionsFor(text string, look crt.Look) string {
	if look.ASCII {
		return asciiFractions.Replace(text)
	}
	return text
}

var asciiFractions = strings.NewReplacer("½", ".5", "¼", ".2")

// A layer holds the pixels of the horses in the close-up, which are all drawn
// before any goes on the screen. It has a margin of one pixel all round.
type layer [layerRows + 2][crt.Width + 2]pixel

const layerRows = 2 * (callRow - sceneryRow)

// A pixel is one more than its colour, so that the zero pixel is clear.
type pixel uint8

func (p pixel) color() crt.Attr { return crt.Attr(p - 1) }

// draw paints b with its top left pixel at x, py. A first pass clears whatever
// would touch it in the same colour, so that two horses never run together.
func (l *layer) draw(b bitmap, x, py int, p palette) {
	for _, clearing := range [...]bool{true, false} {
		for dy, row := range b {
			for dx := range len(row) {
				col, line := x+dx+1, py+dy-2*sceneryRow+1
				if row[dx] == '.' || col < 1 || col > crt.Width || line < 1 || line > layerRows {
					continue
				}
				if color, ok := p.color(row[dx]); ok && clearing {
					l.clearAround(col, line, pixel(color+1))
				} else if ok {
					l[line][col] = pixel(color + 1)
				}
			}
		}
	}
}

func (l *layer) clearAround(col, line int, like pixel) {
	for _, near := range [...]*pixel{&l[line][col-1], &l[line][col+1], &l[line-1][col], &l[line+1][col]} {
		if *near == like {
			*near = 0
		}
	}
}

// drawLayer puts l on the screen. A lean or mono picture keeps the ground
// as the background of every cell, which takes far fewer bytes to send.
func (cam camera) drawLayer(l *layer) {
	for row := range layerRows / 2 {
		for x := range crt.Width {
			top, bottom := l[2*row+1][x+1], l[2*row+2][x+1]
			if top == 0 && bottom == 0 {
				continue
			}
			at, y := cam.left(x, 1), sceneryRow+row
			switch ground := cam.Cell(at, y).Attr().Bg(); {
			case top == 0:
				cam.Put(at, y, bottom.color().On(ground), '▄')
			case bottom == 0:
				cam.Put(at, y, top.color().On(ground), '▀')
			case cam.lean || cam.look.Mono:
				cam.Put(at, y, bottom.color().On(ground), '█')
			default:
				putHalves(cam.Screen, at, y, top.color(), bottom.color())
			}
		}
	}
}
