package crt

import (
	"cmp"
	"fmt"
)

// maxWindow is the most columns or rows that a terminal may claim to have.
const maxWindow = 1000

// A window is the size of a terminal, in which the screen is centred.
type window struct{ cols, rows int }

// newWindow takes an unknown size, 0, to be the usual one.
func newWindow(cols, rows int) window {
	return window{min(cmp.Or(max(cols, 0), Width), maxWindow), min(cmp.Or(max(rows, 0), Height-1), maxWindow)}
}

// fits reports whether there is room for all but the key strip.
func (w window) fits() bool { return w.cols >= Width && w.rows >= Height-1 }

// origin returns the place of the screen's top left cell.
func (w window) origin() (x, y int) { return max(w.cols-Width, 0) / 2, max(w.rows-Height, 0) / 2 }

// tooSmallText returns the lines to show in a window that is too small.
func (w window) tooSmallText() []string {
	text := fmt.Sprintf("This window is %dx%d. Please make it at least %dx%d.", w.cols, w.rows, Width, Height-1)
	lines := Wrap(text, w.cols-1)
	return lines[:min(len(lines), w.rows)]
}
