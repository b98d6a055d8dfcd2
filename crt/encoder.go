package crt

import (
	"fmt"
	"strconv"
)

// An encoder writes frames as ANSI sequences, as few as it can. It remembers
// the state in which it has left the terminal.
type encoder struct {
	window  window
	depth   depth
	charset Charset
	glyphs  *[256]string

	x, y    int // the cursor, in screen cells; y is -1 if unknown
	pen     sgr
	visible bool
}

// An sgr is a pen as the parameters that select it.
type sgr struct {
	fg, bg uint8 // indexes into sgrParams
	style  uint8
}

const (
	styleBold = 1 << iota
	styleReverse
	styleBlink
	styleUnknown
)

// sgrs holds the sgr of each pair of colours at each depth, and sgrParams the
// parameters that they refer to. The first is empty, for mono.
var sgrs, sgrParams = func() (t [depths][256]sgr, params []string) {
	params = []string{""}
	index := map[string]uint8{"": 0}
	intern := func(param string) uint8 {
		if _, ok := index[param]; !ok {
			index[param], params = uint8(len(params)), append(params, param)
		}
		return index[param]
	}
	for d := range depths {
		for a := range Attr(256) {
			p := d.pen(a)
			s := sgr{fg: intern(d.param(p.fg, 30)), bg: intern(d.param(p.bg, 40))}
			if p.bold {
				s.style |= styleBold
			}
			if p.reverse {
				s.style |= styleReverse
			}
			t[d][a] = s
		}
	}
	return t, params
}()

// param returns the parameter for a foreground (base 30) or background (40).
func (d depth) param(color, base int32) string {
	switch {
	case d == depthMono:
		return ""
	case d == depthRGB:
		return fmt.Sprintf("%d;2;%d;%d;%d;", base+8, color>>16, color>>8&0xff, color&0xff)
	case d == depth256:
		return fmt.Sprintf("%d;5;%d;", base+8, color)
	case color >= 8:
		return fmt.Sprintf("%d;", base+60+color-8)
	}
	return fmt.Sprintf("%d;", base+color)
}

// erase clears the terminal to black, whatever state it was in.
func (e *encoder) erase(b []byte) []byte {
	e.pen.style, e.y, e.visible = styleUnknown, -1, false
	b = e.setPen(b, sgrs[e.depth][LightGray])
	b = append(b, "\x1b[?25l\x1b[2J"...)
	if !e.window.fits() {
		for i, line := range e.window.tooSmallText() {
			b = fmt.Appendf(b, "\x1b[%dH%s", i+1, line)
		}
	}
	return b
}

func (e *encoder) frame(b []byte, f *Frame) []byte {
	if f.Bell {
		b = append(b, '\a')
	}
	if !e.window.fits() {
		return b
	}
	show := f.Cursor.Visible && f.Cursor.Y < e.window.rows
	if e.visible && (!show || len(f.Changed) > 2) {
		b, e.visible = append(b, "\x1b[?25l"...), false
	}
	for _, span := range f.Changed {
		if int(span.Y) < e.window.rows {
			b = e.span(b, &f.Screen.cells[span.Y], span)
		}
	}
	if show {
		b = e.moveTo(b, f.Cursor.X, f.Cursor.Y)
		if !e.visible {
			b, e.visible = append(b, "\x1b[?25h"...), true
		}
	}
	return b
}

func (e *encoder) span(b []byte, row *[Width]Cell, span Span) []byte {
	x, y, end := int(span.X), int(span.Y), int(span.X+span.N)
	if e.charset == CP437 && end == e.window.cols && y == e.window.rows-1 {
		end-- // terminals of that age scroll when their last cell is filled
	}
	if e.y == y && e.x < x && e.worthResending(row[e.x:x]) {
		x = e.x
	}
	b = e.moveTo(b, x, y)
	text := e.glyphs
	for i, cell := range row[x:end] {
		if p := e.penFor(cell); p != e.pen {
			if next := x + i + 1; cell.code == ' ' && next < end && row[next].Attr().Bg() == cell.Attr().Bg() {
				p.fg = e.penFor(row[next]).fg // one sequence does for both
			}
			b = e.setPen(b, p)
		}
		if glyph := text[cell.code]; len(glyph) == 1 {
			b = append(b, glyph[0])
		} else {
			b = append(b, glyph...)
		}
	}
	e.x = end
	if end == Width {
		e.y = -1
	}
	return b
}

// worthResending reports whether sending cells again is shorter than jumping over them.
func (e *encoder) worthResending(cells []Cell) bool {
	size := 0
	for _, cell := range cells {
		size += len(e.glyphs[cell.code])
		if size >= len("\x1b[9C") || e.penFor(cell) != e.pen {
			return false
		}
	}
	return true
}

// penFor returns a pen that shows the cell, and differs least from the present one.
func (e *encoder) penFor(cell Cell) sgr {
	p := sgrs[e.depth][cell.colors]
	p.style |= cell.blink * styleBlink
	if cell.code == ' ' || cell.code == 0 {
		p.fg, p.style = e.pen.fg, p.style&styleReverse|e.pen.style&^styleReverse
	}
	return p
}

func (e *encoder) setPen(b []byte, p sgr) []byte {
	b = append(b, "\x1b["...)
	if e.pen.style&^p.style != 0 {
		b, e.pen = append(b, "0;"...), sgr{}
	}
	for i, param := range [...]string{"1;", "7;", "5;"} {
		if p.style&^e.pen.style&(1<<i) != 0 {
			b = append(b, param...)
		}
	}
	if p.fg != e.pen.fg {
		b = append(b, sgrParams[p.fg]...)
	}
	if p.bg != e.pen.bg {
		b = append(b, sgrParams[p.bg]...)
	}
	b[len(b)-1], e.pen = 'm', p
	return b
}

func (e *encoder) moveTo(b []byte, x, y int) []byte {
	switch {
	case y == e.y && x == e.x:
	case y == e.y && x > e.x:
		b = append(b, "\x1b["...)
		b = appendParam(b, x-e.x, 'C')
	default:
		left, top := e.window.origin()
		b = append(b, "\x1b["...)
		b = appendParam(b, top+y+1, ';')
		b = appendParam(b, left+x+1, 'H')
	}
	e.x, e.y = x, y
	return b
}

func appendParam(b []byte, n int, end byte) []byte {
	return append(strconv.AppendInt(b, int64(n), 10), end)
}
