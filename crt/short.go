package crt

// A windowed Driver knows the size of its terminal.
type windowed interface{ size() window }

func (s *Stream) size() window   { return s.keys.size() }
func (t *terminal) size() window { return t.keys.size() }

func (k *keyboard) size() window {
	k.mu.Lock()
	defer k.mu.Unlock()
	return k.window
}

// raiseStrip moves the strip up a row for one frame, if the window ends above
// it and that row is unused. It reports whether it did; swapLastRows undoes it.
func (c *Console) raiseStrip() bool {
	const above = stripRow - 1
	d, ok := c.driver.(windowed)
	inUse := !c.blankRow(above) || c.cursor.Visible && c.cursor.Y == above
	c.raised = ok && d.size().rows < Height && !inUse && !c.blankRow(stripRow)
	if c.raised {
		c.swapLastRows()
	}
	return c.raised
}

func (s *Screen) swapLastRows() {
	s.cells[stripRow-1], s.cells[stripRow] = s.cells[stripRow], s.cells[stripRow-1]
}

// blankRow reports whether row y has no glyphs, and one background.
func (s *Screen) blankRow(y int) bool {
	for _, cell := range &s.cells[y] {
		if !cell.isBlank() || cell.Attr().Bg() != s.background(0, y) {
			return false
		}
	}
	return true
}

// drawnRow returns the row of the screen that the terminal shows on row y.
func (c *Console) drawnRow(y int) int {
	if c.raised && y == stripRow-1 {
		return stripRow
	}
	return y
}
