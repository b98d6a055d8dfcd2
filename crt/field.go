package crt

import (
	"slices"
	"strings"
)

func (f *field) draw(c *Console) {
	bg := c.ground(f.X-1, f.Y)
	if f.Label != "" {
		bg = c.ground(f.X, f.Y)
		c.Print(f.X, f.Y, White.ink(bg), f.Label+" ")
	}
	paper := Blue
	if bg == Blue {
		paper = Black
	}
	f.left = max(min(f.left, f.at, len(f.text)-f.box.W+1), f.at-f.box.W+1, 0)
	text, a := f.shown(f.left), Yellow.On(paper)
	if len(f.text) == 0 {
		text, a = f.Default, LightGray.On(paper)
	}
	c.Print(f.box.X, f.Y, a, Fit(text, f.box.W))
	c.ShowCursor(f.box.X+f.at-f.left, f.Y)

	switch {
	case f.problem != "":
		f.drawNote(c, LightRed, f.problem)
	case f.Hint != nil:
		note, _ := f.Hint(string(f.text))
		f.drawNote(c, LightCyan, note)
	default:
		f.drawNote(c, 0, "")
	}
}

// shown returns the text from rune number first, as onlookers may see it.
func (f *field) shown(first int) string {
	if f.Secret {
		return strings.Repeat("*", len(f.text)-first)
	}
	return string(f.text[first:])
}

// finish takes the note away, and leaves the answer standing as plain text.
func (f *field) finish(c *Console) {
	f.drawNote(c, 0, "")
	text := f.shown(0)
	if text == "" {
		text = f.Default
	}
	c.Print(f.box.X, f.Y, Yellow.ink(c.ground(f.box.X-1, f.Y)), Fit(text, f.box.W))
}

// drawNote shows a note over what was there, or puts that back if it is empty.
func (f *field) drawNote(c *Console, color Attr, note string) {
	r := f.Note.clip()
	f.uncover(c, r)
	if note == "" {
		return
	}
	f.under = c.cellsIn(r)
	a := color.ink(c.ground(r.X, r.Y))
	for y := r.Y; y < r.Y+r.H; y++ {
		// The note stops short of the edge of a box that the prompt is in.
		w := 0
		for w < r.W && !strings.ContainsRune("│║", c.Cell(r.X+w, y).Rune()) {
			w++
		}
		c.Fill(Rect{r.X, y, w, 1}, a, ' ')
	}
	c.Paragraph(r, a, note)
	f.over = c.cellsIn(r)
}

// uncover puts back what the note hid, unless a Live function has drawn there
// since.
func (f *field) uncover(c *Console, r Rect) {
	if f.under != nil && slices.Equal(f.over, c.cellsIn(r)) {
		for y := range r.H {
			copy(c.cells[r.Y+y][r.X:r.X+r.W], f.under[y*r.W:])
		}
	}
	f.under = nil
}

func (c *Console) cellsIn(r Rect) []Cell {
	cells := make([]Cell, 0, r.W*r.H)
	for y := r.Y; y < r.Y+r.H; y++ {
		cells = append(cells, c.cells[y][r.X:r.X+r.W]...)
	}
	return cells
}
