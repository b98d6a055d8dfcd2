package crt

import (
	"fmt"
	"strings"

	"hhr/internal/text/cp437"
)

// The size of the screen.
const (
	Width  = 80
	Height = 25
)

// A Cell is one glyph and its colours. The zero Cell is a black blank.
type Cell struct{ code, colors, blink uint8 }

func newCell(r rune, a Attr) Cell {
	code, _ := cp437.Byte(r)
	if code == ' ' {
		// Blanks that look alike are alike, so that none is sent twice.
		return blank(a)
	}
	return Cell{code, uint8(a), uint8(a >> 8 & 1)}
}

// blank keeps only as much of the foreground as a mono screen could show.
func blank(a Attr) Cell {
	if a.Bg() == Black || a.Fg() != Black && !a.Bg().light() {
		return Cell{' ', uint8(LightGray.On(a.Bg())), 0}
	}
	return Cell{' ', uint8(Black.On(a.Bg())), 0}
}

// Rune returns the cell's glyph.
func (c Cell) Rune() rune { return cp437.Rune(c.code) }

// Attr returns the cell's colours.
func (c Cell) Attr() Attr { return Attr(c.colors) | Attr(c.blink)<<8 }

// A Rect is W columns by H rows, with its top left cell at X, Y.
type Rect struct{ X, Y, W, H int }

// Area returns the Rect of w columns by h rows at x, y.
func Area(x, y, w, h int) Rect { return Rect{x, y, w, h} }

// Rows returns n whole rows, from row y down.
func Rows(y, n int) Rect { return Rect{0, y, Width, n} }

// Centered returns a Rect of w by h in the middle of the top 24 rows.
func Centered(w, h int) Rect { return Rect{(Width - w) / 2, (Height - 1 - h) / 2, w, h} }

// Inset returns r less dx columns at each side and dy rows at top and bottom.
func (r Rect) Inset(dx, dy int) Rect { return Rect{r.X + dx, r.Y + dy, r.W - 2*dx, r.H - 2*dy} }

// Contains reports whether the cell at x, y is in r.
func (r Rect) Contains(x, y int) bool { return x >= r.X && x < r.X+r.W && y >= r.Y && y < r.Y+r.H }

// clip returns the part of r that is on the screen.
func (r Rect) clip() Rect {
	x, y := max(r.X, 0), max(r.Y, 0)
	w, h := min(r.X+r.W, Width)-x, min(r.Y+r.H, Height)-y
	if w <= 0 || h <= 0 {
		return Rect{}
	}
	return Rect{x, y, w, h}
}

// A Screen is a page of cells. The zero Screen is black and ready to draw on.
// One that is drawn once may be copied to any number of consoles at a time.
type Screen struct{ cells [Height][Width]Cell }

// Cell returns the cell at x, y, or the zero Cell outside the screen.
func (s *Screen) Cell(x, y int) Cell {
	if uint(x) >= Width || uint(y) >= Height {
		return Cell{}
	}
	return s.cells[y][x]
}

// Put draws one glyph. A rune that the PC lacks, or a control, shows as '?'.
func (s *Screen) Put(x, y int, a Attr, r rune) {
	if uint(x) < Width && uint(y) < Height {
		s.cells[y][x] = newCell(r, a)
	}
}

// Print draws text on one row, a cell a rune, and returns the next column.
func (s *Screen) Print(x, y int, a Attr, text string) int {
	for _, r := range text {
		s.Put(x, y, a, r)
		x++
	}
	return x
}

// Printf is Print with a format.
func (s *Screen) Printf(x, y int, a Attr, format string, args ...any) int {
	return s.Print(x, y, a, fmt.Sprintf(format, args...))
}

// Center draws text in the middle of row y.
func (s *Screen) Center(y int, a Attr, text string) { s.Print((Width-length(text))/2, y, a, text) }

// Right draws text so that it ends just before column x.
func (s *Screen) Right(x, y int, a Attr, text string) { s.Print(x-length(text), y, a, text) }

// Line replaces the whole of row y with text, set in by one column.
func (s *Screen) Line(y int, a Attr, text string) {
	s.Fill(Rows(y, 1), a, ' ')
	s.Print(1, y, a, text)
}

// Title draws the top row as a title bar.
func (s *Screen) Title(left, right string) {
	s.Line(0, Yellow.On(Blue), left)
	s.Right(Width-1, 0, White.On(Blue), right)
}

// Paragraph wraps text into r, and returns the number of rows that it drew.
func (s *Screen) Paragraph(r Rect, a Attr, text string) int {
	lines := Wrap(text, r.W)
	lines = lines[:min(len(lines), max(r.H, 0))]
	for i, line := range lines {
		s.Print(r.X, r.Y+i, a, line)
	}
	return len(lines)
}

// Fill covers r with one glyph.
func (s *Screen) Fill(r Rect, a Attr, glyph rune) {
	r, cell := r.clip(), newCell(glyph, a)
	for y := r.Y; y < r.Y+r.H; y++ {
		row := s.cells[y][r.X : r.X+r.W]
		for x := range row {
			row[x] = cell
		}
	}
}

// Paint changes the colours in r, and leaves its glyphs.
func (s *Screen) Paint(r Rect, a Attr) {
	r = r.clip()
	for y := r.Y; y < r.Y+r.H; y++ {
		for x := r.X; x < r.X+r.W; x++ {
			s.Put(x, y, a, s.cells[y][x].Rune())
		}
	}
}

// Clear blanks the screen to a's background.
func (s *Screen) Clear(a Attr) { s.Fill(Rows(0, Height), a, ' ') }

// Copy takes the cells in r from another screen, which it only reads.
func (s *Screen) Copy(from *Screen, r Rect) {
	r = r.clip()
	for y := r.Y; y < r.Y+r.H; y++ {
		copy(s.cells[y][r.X:r.X+r.W], from.cells[y][r.X:])
	}
}

// String returns the glyphs, a line a row, without trailing blanks.
func (s *Screen) String() string {
	var out strings.Builder
	for y := range s.cells {
		var row [Width]rune
		for x, cell := range &s.cells[y] {
			row[x] = cell.Rune()
		}
		out.WriteString(strings.TrimRight(string(row[:]), " "))
		out.WriteByte('\n')
	}
	return out.String()
}

// background returns the background colour at x, y, which widgets keep.
func (s *Screen) background(x, y int) Attr { return s.Cell(x, y).Attr().Bg() }

// Box draws a blank box with a single line round it, and a title if there is
// one. It returns the inside.
func (s *Screen) Box(r Rect, a Attr, title string) Rect {
	return s.box(r, a, title, [...]rune{'─', '│', '┌', '┐', '└', '┘'})
}

// DoubleBox is Box with a double line.
func (s *Screen) DoubleBox(r Rect, a Attr, title string) Rect {
	return s.box(r, a, title, [...]rune{'═', '║', '╔', '╗', '╚', '╝'})
}

// Window draws a pop-up: a double box that casts a shadow. It returns the
// inside, less a margin of one column.
func (s *Screen) Window(r Rect, a Attr, title string) Rect {
	s.Paint(Rect{r.X + 2, r.Y + 1, r.W, min(r.H, Height-2-r.Y)}, DarkGray)
	return s.DoubleBox(r, a, title).Inset(1, 0)
}

func (s *Screen) box(r Rect, a Attr, title string, lines [6]rune) Rect {
	right, bottom := r.X+r.W-1, r.Y+r.H-1
	s.Fill(r, a, lines[0])
	s.Fill(r.Inset(0, 1), a, lines[1])
	s.Fill(r.Inset(1, 1), a, ' ')
	s.Put(r.X, r.Y, a, lines[2])
	s.Put(right, r.Y, a, lines[3])
	s.Put(r.X, bottom, a, lines[4])
	s.Put(right, bottom, a, lines[5])
	if title != "" {
		title = " " + Fit(title, min(length(title), r.W-4)) + " "
		s.Print(r.X+(r.W-length(title))/2, r.Y, Yellow.readableOn(a.Bg()), title)
	}
	return r.Inset(1, 1)
}
