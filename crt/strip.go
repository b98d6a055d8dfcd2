package crt

import (
	"slices"
	"strings"
)

const (
	stripRow = Height - 1
	// statusRoom is how many columns a status may take from the hints.
	statusRoom = 32
)

// Strip draws the bottom row as a key strip. Each hint is a key's name, a
// space and a label, such as "F1 Help" or "Enter Place the bet"; a click on it
// presses the key. With no hints it blanks the row.
//
// A key is shown once, by its first hint. Put first what matters most: hints
// that do not fit give way from the end, Esc and F1 last of all, and the
// screen's help lists them instead.
//
// A terminal of 24 rows shows the strip on row 23, as long as that is blank.
func (c *Console) Strip(hints ...string) {
	c.hints = nil
	for _, hint := range hints {
		if !slices.ContainsFunc(c.hints, func(h string) bool { return hintName(h) == hintName(hint) }) {
			c.hints = append(c.hints, hint)
		}
	}
	c.drawStrip(Width)
}

// Status shows a few words at the right of the strip, until the next Strip.
// Hints give way to the first 32 columns of it, and the rest is cut to fit.
// It returns what is still free of the row, less a blank on either side.
func (c *Console) Status(text string) (free Rect) {
	const margins = 2
	end := Width
	if text != "" {
		end -= margins + min(length(text), statusRoom)
	}
	x := c.drawStrip(end) + 1
	text = Fit(text, min(length(text), Width-1-x))
	c.Right(Width-1, stripRow, Yellow, text)
	return Rect{x, stripRow, max(Width-margins-length(text)-x, 0), 1}
}

// drawStrip draws the hints that fit before column end, and returns the next column.
func (c *Console) drawStrip(end int) int {
	c.Fill(Rows(stripRow, 1), LightGray, ' ')
	c.Hot(Rows(stripRow, 1), 0)
	var shown []string
	shown, c.spareHints = fitHints(c.hints, end-1)
	gap := 1
	if hintsWidth(shown, gap) > end-1 {
		gap = 0
	}
	x := 1
	for i, hint := range shown {
		if i > 0 {
			x += gap
		}
		next := c.stripHint(x, hint)
		c.Hot(Rect{x, stripRow, next - x, 1}, keyNamed(hintName(hint)))
		x = next
	}
	return x
}

// stripHint draws one hint from column x, and returns the next column.
func (s *Screen) stripHint(x int, hint string) int {
	name, label, _ := strings.Cut(hint, " ")
	x = s.Print(x, stripRow, White, name)
	return s.Print(x, stripRow, Black.On(Cyan), " "+label+" ")
}

// Window is [Screen.Window]. After a Save it also blanks the strip, whose keys
// belong to the screen beneath. A pop-up may then draw a strip of its own.
func (c *Console) Window(r Rect, a Attr, title string) Rect {
	onStrip := func(s hotSpot) bool { return s.Y == stripRow }
	if len(c.hints) > 0 && !slices.ContainsFunc(c.spots, onStrip) {
		c.Strip()
	}
	return c.Screen.Window(r, a, title)
}

// fitHints divides hints into those that fit in width, set close, and those that give way.
func fitHints(hints []string, width int) (shown, spare []string) {
	shown = hints
	for hintsWidth(shown, 0) > width {
		i := leastNeeded(shown)
		spare = slices.Insert(spare, 0, shown[i])
		shown = slices.Concat(shown[:i], shown[i+1:])
	}
	return shown, spare
}

// leastNeeded returns the index of the next hint to give way.
func leastNeeded(hints []string) int {
	for i, hint := range slices.Backward(hints) {
		key := keyNamed(hintName(hint))
		if key != Esc && key != F1 {
			return i
		}
	}
	return 0
}

// hintsWidth returns the columns that hints take on the strip, with gap between them.
func hintsWidth(hints []string, gap int) int {
	width := 0
	for _, hint := range hints {
		width += length(hint) + len(" ") + gap
	}
	return max(width-gap, 0)
}

func hintName(hint string) string {
	name, _, _ := strings.Cut(hint, " ")
	return name
}
