package raceview

import "hhr/crt"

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
			color, ok := p.color(row[dx])
			if ok {
				plot(s, x+dx, py+dy, color)
			}
		}
	}
}
