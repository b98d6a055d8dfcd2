package crt

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hhr/internal/text/cp437"
)

// A field is a prompt being answered.
type field struct {
	Prompt
	box        Rect
	text       []rune
	at         int    // the cursor's place in text
	left       int    // the first rune on show
	top        int    // the first row on show, if it wraps
	replacing  bool   // the next character replaces the text
	overflowed bool   // the last thing typed did not fit
	problem    string // why the last key was refused
	under      []Cell // what the note covers
	over       []Cell // the note as it was drawn
}

func newField(p Prompt) *field {
	p.Limit = cmp.Or(max(p.Limit, 0), 40)
	x := p.X
	if p.Label != "" {
		x += length(p.Label) + 1
	}
	rows := max(p.Rows, 1)
	if p.Secret || p.Default != "" {
		rows = 1
	}
	if p.Note == (Rect{}) {
		p.Note = Rect{p.X, p.Y + rows, Width - p.X, 1}
		if p.Y >= Height-2 {
			p.Note.Y = p.Y - 1
		}
	}
	text := []rune(cp437.Fold(p.Text))
	text = text[:min(len(text), p.Limit)]
	w := max(min(cmp.Or(p.Width, p.Limit+1), Width-x), 2)
	return &field{Prompt: p, box: Rect{x, p.Y, w, rows}, text: text, at: len(text), replacing: rows == 1}
}

// takes reports whether a character is for the field, and not for help or an Aside.
func (f *field) takes(key Key) bool {
	return len(f.text) > 0 || f.Secret || key != '?' && !f.AllowAside
}

// halfTyped reports whether the field holds text that its user has yet to enter.
func (f *field) halfTyped() bool { return len(f.text) > 0 && !f.replacing }

func (f *field) answer() string {
	if f.Secret {
		return string(f.text)
	}
	return cmp.Or(strings.TrimSpace(string(f.text)), f.Default)
}

func (f *field) accept() bool {
	if f.overflowed {
		// A quick typist must see that $1,000,000 has become $1,000.
		f.overflowed, f.problem = false, "Not all of that fitted. Press Enter again to take what did."
		return false
	}
	if f.Check == nil {
		return true
	}
	err := f.Check(f.answer())
	if err != nil {
		f.problem, f.replacing = err.Error(), !f.wraps()
	}
	return err == nil
}

func (f *field) edit(ev Event) {
	switch k := ev.Key; {
	case k.Printable():
		f.insert(string(rune(k)))
		return
	case k == Paste:
		f.insert(ev.Text)
		return
	case f.wraps() && f.moveByRows(ev):
	case k == Left:
		f.at = max(f.at-1, 0)
	case k == Right:
		f.at = min(f.at+1, len(f.text))
	case k == Home, k == Ctrl('A'):
		f.at = 0
	case k == End, k == Ctrl('E'):
		f.at = len(f.text)
	case k == Click && f.box.Contains(ev.X, ev.Y):
		f.at = min(f.left+ev.X-f.box.X, len(f.text))
	case k == Backspace:
		f.cut(max(f.at-1, 0), f.at)
	case k == Delete:
		f.cut(f.at, min(f.at+1, len(f.text)))
	case k == Ctrl('U'):
		f.cut(0, len(f.text))
	case k == Ctrl('K'):
		f.cut(f.at, len(f.text))
	case k == Ctrl('W'):
		before := strings.TrimRight(string(f.text[:f.at]), " ")
		f.cut(length(before[:strings.LastIndexByte(before, ' ')+1]), f.at)
	case k == Tab && f.Hint != nil:
		if _, whole := f.Hint(string(f.text)); whole != "" {
			f.replacing = true
			f.insert(whole)
			return
		}
	default:
		return
	}
	f.replacing, f.overflowed, f.problem = false, false, ""
}

func (f *field) cut(from, to int) { f.text, f.at = slices.Delete(f.text, from, to), from }

// insert adds all of text at the cursor, or none of it.
func (f *field) insert(text string) {
	if f.Upper {
		text = strings.ToUpper(text)
	}
	runes, kept := []rune(cp437.Fold(text)), len(f.text)
	if f.replacing {
		kept = 0
	}
	if kept+len(runes) > f.Limit {
		f.overflowed, f.problem = true, fmt.Sprintf("That is too long: the limit is %d.", f.Limit)
		return
	}
	if f.replacing {
		f.cut(0, len(f.text))
	}
	f.text = slices.Insert(f.text, f.at, runes...)
	f.at += len(runes)
	f.replacing, f.overflowed, f.problem = false, false, ""
}

func (f *field) draw(c *Console) {
	bg := c.background(f.X-1, f.Y)
	if f.Label != "" {
		bg = c.background(f.X, f.Y)
		c.Print(f.X, f.Y, White.readableOn(bg), f.Label+" ")
	}
	fieldBg := Blue
	if bg == Blue {
		fieldBg = Black
	}
	if f.wraps() {
		f.drawRows(c, Yellow.On(fieldBg))
	} else {
		f.drawLine(c, fieldBg)
	}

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

func (f *field) drawLine(c *Console, bg Attr) {
	f.left = max(min(f.left, f.at, len(f.text)-f.box.W+1), f.at-f.box.W+1, 0)
	text, a := f.shown(f.left), Yellow.On(bg)
	if len(f.text) == 0 {
		text, a = f.Default, LightGray.On(bg)
	}
	c.Print(f.box.X, f.Y, a, Fit(text, f.box.W))
	c.ShowCursor(f.box.X+f.at-f.left, f.Y)
}

// shown returns the text from rune number first, as stars if it is secret.
func (f *field) shown(first int) string {
	if f.Secret {
		return strings.Repeat("*", len(f.text)-first)
	}
	return string(f.text[first:])
}

// finish takes the note away, and leaves the answer as plain text.
func (f *field) finish(c *Console) {
	f.drawNote(c, 0, "")
	if f.wraps() {
		return // the whole of it is on show already
	}
	text := cmp.Or(f.shown(0), f.Default)
	c.Print(f.box.X, f.Y, Yellow.readableOn(c.background(f.box.X-1, f.Y)), Fit(text, f.box.W))
}

// drawNote shows a note over what was there, or puts that back if it is empty.
func (f *field) drawNote(c *Console, color Attr, note string) {
	r := f.Note.clip()
	f.uncover(c, r)
	if note == "" {
		return
	}
	f.under = c.cellsIn(r)
	a := color.readableOn(c.background(r.X, r.Y))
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
		c.setCells(r, f.under)
	}
	f.under = nil
}
