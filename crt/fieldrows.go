package crt

import "slices"

// wraps reports whether the field has several rows.
func (f *field) wraps() bool { return f.box.H > 1 }

// rowStarts returns the place in the text at which each row begins. A row ends after a blank if it can.
// The last one has room for the cursor.
func (f *field) rowStarts() []int {
	starts := []int{0}
	for start := 0; len(f.text)-start >= f.box.W; {
		n := f.box.W
		for n > 0 && f.text[start+n-1] != ' ' {
			n--
		}
		if n == 0 {
			n = f.box.W
		}
		start += n
		starts = append(starts, start)
	}
	return starts
}

// cursorIn returns the cursor's column and row.
func (f *field) cursorIn(starts []int) (column, row int) {
	next, _ := slices.BinarySearch(starts, f.at+1)
	return f.at - starts[next-1], next - 1
}

// moveByRows acts on an event, and reports whether it is one that moves the cursor between rows.
func (f *field) moveByRows(ev Event) bool {
	starts := f.rowStarts()
	column, row := f.cursorIn(starts)
	switch {
	case ev.Key == Up:
		row--
	case ev.Key == Down:
		row++
	case ev.Key == Click && f.box.Contains(ev.X, ev.Y):
		column, row = ev.X-f.box.X, f.top+ev.Y-f.box.Y
	default:
		return false
	}
	row = max(min(row, len(starts)-1), 0)
	last := len(f.text)
	if row+1 < len(starts) {
		last = starts[row+1] - 1
	}
	f.at = min(starts[row]+column, last)
	return true
}

func (f *field) drawRows(c *Console, a Attr) {
	starts := f.rowStarts()
	column, row := f.cursorIn(starts)
	f.top = max(min(f.top, row), row-f.box.H+1)
	c.Fill(f.box, a, ' ')
	bounds := slices.Concat(starts, []int{len(f.text)})
	for i := f.top; i < min(len(starts), f.top+f.box.H); i++ {
		c.Print(f.box.X, f.box.Y+i-f.top, a, string(f.text[bounds[i]:bounds[i+1]]))
	}
	c.ShowCursor(f.box.X+column, f.box.Y+row-f.top)
}
