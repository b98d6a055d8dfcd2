package crt

import "strings"

// Strip draws the bottom row as a key strip. Each hint is a key's name, a
// space and a label, such as "F1 Help" or "Enter Place the bet"; a click on it
// presses the key. A terminal of 24 rows has no strip, so show the keys that
// are needed with [Console.Keys] as well.
func (c *Console) Strip(hints ...string) {
	const y = Height - 1
	c.Fill(Rows(y, 1), LightGray, ' ')
	c.Hot(Rows(y, 1), 0)
	x := 1
	for _, hint := range hints {
		name, label, _ := strings.Cut(hint, " ")
		end := c.Print(x, y, White, name)
		end = c.Print(end, y, Black.On(Cyan), " "+label+" ")
		c.Hot(Rect{x, y, end - x, 1}, keyNamed(name))
		x = end + 1
	}
}

// Keys draws hints like those of Strip along row y from column x, on the
// background that is there, and returns the next column.
func (c *Console) Keys(x, y int, hints ...string) int {
	bg := c.background(x, y)
	for _, hint := range hints {
		name, label, _ := strings.Cut(hint, " ")
		end := c.Print(x, y, Yellow.readableOn(bg), name)
		end = c.Print(end, y, LightGray.readableOn(bg), " "+label)
		c.Hot(Rect{x, y, end - x, 1}, keyNamed(name))
		x = end + hintGap
	}
	return x
}

const hintGap = 2

// footer draws hints in the middle of the bottom edge of the box r.
func (c *Console) footer(r Rect, hints ...string) {
	w := length(strings.Join(hints, "")) + hintGap*(len(hints)-1)
	x, y := r.X+(r.W-w)/2, r.Y+r.H-1
	c.Fill(Rect{x - 1, y, w + 2, 1}, White.On(c.background(x, y)), ' ')
	c.Keys(x, y, hints...)
}
