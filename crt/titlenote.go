package crt

import "time"

// A TitleNote returns one message in several wordings, the longest first, and how long it stays true.
// The console calls it before each update of the terminal, and again once that time is up, unless it is zero.
// It must be quick, and must not draw or wait. With no wordings nothing is shown.
type TitleNote func() (wordings []string, lasts time.Duration)

// NoteInTitle shows a note on the top row of every screen, until stop puts back the one before.
// Nil shows none.
//
// The console keeps the note fresh without ending a wait, and leaves it out of the screen's own cells.
// It takes the longest wording that fits in the row's widest gap. If none does, the shortest covers the
// phrases beside the gap, unless the row ends in a banner of another colour.
func (c *Console) NoteInTitle(note TitleNote) (stop func()) {
	before := c.note
	c.note = note
	return func() { c.note = before }
}

// noteMargin is how many blanks set a note apart from the words on either side.
const noteMargin = 2

// drawNote draws the note, and returns the function that takes it off again.
func (c *Console) drawNote() (undo func()) {
	wordings, lasts := c.note()
	if len(wordings) == 0 {
		return func() {}
	}
	if lasts > 0 {
		c.noteUntil = c.Now().Add(lasts)
	}
	undo = c.keep(Rows(0, 1))
	gap := c.widestGap()
	gap = c.widenGap(gap, length(wordings[len(wordings)-1])+2*noteMargin)
	for _, words := range wordings {
		spare := gap.W - length(words)
		if spare >= 2*noteMargin {
			attr := LightCyan.readableOn(c.background(gap.X, 0))
			c.Fill(gap, attr, ' ')
			c.Print(gap.X+spare/2, 0, attr, words)
			break
		}
	}
	return undo
}

// widestGap returns the top row's longest run of blanks on the colour that it begins with, and so in no banner.
func (s *Screen) widestGap() (widest Rect) {
	var run Rect
	for x, cell := range &s.cells[0] {
		switch {
		case !cell.isBlank() || s.background(x, 0) != s.background(0, 0):
			run = Rect{}
		case run.W > 0:
			run.W++
		default:
			run = Area(x, 0, 1, 1)
		}
		if run.W > widest.W {
			widest = run
		}
	}
	return widest
}

// widenGap adds whole phrases to a gap until it has a width: those at its right, and then those at its left.
// Two blanks set phrases apart. It leaves alone a row that is one phrase, or ends in a banner.
func (s *Screen) widenGap(gap Rect, width int) Rect {
	if gap.W < noteMargin || s.background(Width-1, 0) != s.background(0, 0) {
		return gap
	}
	// wanting reports whether the gap is too narrow, or its edge, at columns x-1 and x, is within a phrase.
	wanting := func(x int) bool { return gap.W < width || !s.cells[0][x-1].isBlank() || !s.cells[0][x].isBlank() }
	for gap.X+gap.W < Width && wanting(gap.X+gap.W-1) {
		gap.W++
	}
	for gap.X > 0 && wanting(gap.X+1) {
		gap.X, gap.W = gap.X-1, gap.W+1
	}
	return gap
}

func (c Cell) isBlank() bool { return c.code == ' ' || c.code == 0 }
