package crt

import "strings"

const hintGap = 2

// Keys draws hints like those of Strip along row y from column x, on the
// background that is there, and returns the next column. It is for keys that
// belong to a pop-up, or to one place on the screen.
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

// footer draws hints in the middle of the bottom edge of the box r.
func (c *Console) footer(r Rect, hints ...string) {
	w := length(strings.Join(hints, "")) + hintGap*(len(hints)-1)
	x, y := r.X+(r.W-w)/2, r.Y+r.H-1
	c.Fill(Rect{x - 1, y, w + 2, 1}, White.On(c.background(x, y)), ' ')
	c.Keys(x, y, hints...)
}
