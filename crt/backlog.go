package crt

import (
	"cmp"
	"slices"
	"time"
)

// A row that matters more counts as having waited longer. So it goes first, yet no row waits for ever.
const (
	promptRows  = 5 // at the foot of the screen
	promptStart = time.Minute
	maxDigits   = 4 // that change in a countdown, or a price
	numberStart = 30 * time.Second
)

// A backlog is the difference between what a terminal shows and what it should.
type backlog struct {
	want, have Screen
	rows       [Height]staleRow
	keyed      bool // the next frame answers a key
	keys       int  // how many frames have
}

// A staleRow says since when a row has been wrong, and which key, if any, last changed it.
type staleRow struct {
	since time.Time
	key   int
}

// take makes s what the terminal should show.
func (b *backlog) take(s *Screen, now time.Time) {
	if b.keyed {
		b.keys++
	}
	for y := range s.cells {
		row := &b.rows[y]
		if b.keyed && s.cells[y] != b.want.cells[y] {
			row.key = b.keys
		}
		if s.cells[y] == b.have.cells[y] {
			*row = staleRow{}
		} else if row.since.IsZero() {
			row.since = now
		}
	}
	b.want, b.keyed = *s, false
}

// erase notes that the terminal has been cleared.
func (b *backlog) erase(now time.Time) {
	b.have.Clear(LightGray)
	for y := range b.rows {
		b.rows[y].since = now
	}
}

// worthErasing reports whether the terminal shows another screen altogether, with
// more wrong cells than one piece could mend.
func (b *backlog) worthErasing(piece int) bool {
	right, wrong := 0, 0
	for y := range b.have.cells {
		for x, cell := range b.have.cells[y] {
			switch {
			case !cell.shows():
			case cell == b.want.cells[y][x]:
				right++
			default:
				wrong++
			}
		}
	}
	return wrong > max(piece, 2*right)
}

// rowsByUrgency returns those of the first n rows that are wrong.
func (b *backlog) rowsByUrgency(n int, cursor Cursor) []int {
	var rows []int
	var due [Height]time.Time
	for y := range n {
		want, have := &b.want.cells[y], &b.have.cells[y]
		due[y] = b.rows[y].since
		switch {
		case *want == *have:
			continue
		case cursor.Visible && y == cursor.Y:
			due[y] = time.Time{}
		case y >= Height-promptRows:
			due[y] = due[y].Add(-promptStart)
		case onlyNumberChanges(want, have):
			due[y] = due[y].Add(-numberStart)
		}
		rows = append(rows, y)
	}
	slices.SortStableFunc(rows, func(y1, y2 int) int {
		return cmp.Or(cmp.Compare(b.rows[y2].key, b.rows[y1].key), due[y1].Compare(due[y2]))
	})
	return rows
}

// shows reports whether the cell differs from those of an erased terminal.
func (c Cell) shows() bool { return c != blank(LightGray) }

// firstChange returns the first column in which two rows differ, or Width.
func firstChange(a, b *[Width]Cell) int {
	for x := range a {
		if a[x] != b[x] {
			return x
		}
	}
	return Width
}

// onlyNumberChanges reports whether a row needs nothing but a few new digits.
func onlyNumberChanges(want, have *[Width]Cell) bool {
	for x, cell := range want {
		if cell != have[x] && (cell.code < '0' || cell.code > '9') {
			return false
		}
	}
	return countChanges(want[:], have[:]) <= maxDigits
}

func countChanges(a, b []Cell) (n int) {
	for x := range a {
		if a[x] != b[x] {
			n++
		}
	}
	return n
}
