package crt

// keep returns the function that puts the cells in r back as they are now.
func (c *Console) keep(r Rect) (undo func()) {
	cells := c.cellsIn(r)
	return func() { c.setCells(r, cells) }
}

func (c *Console) cellsIn(r Rect) []Cell {
	cells := make([]Cell, 0, r.W*r.H)
	for y := r.Y; y < r.Y+r.H; y++ {
		cells = append(cells, c.cells[y][r.X:r.X+r.W]...)
	}
	return cells
}

func (c *Console) setCells(r Rect, cells []Cell) {
	for y := range r.H {
		copy(c.cells[r.Y+y][r.X:r.X+r.W], cells[y*r.W:])
	}
}
