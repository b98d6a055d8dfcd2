package crt

import "cmp"

// A Row is one line of a List.
type Row struct {
	Text string
	Attr Attr // the zero value takes the list's
}

// A List is a scrolling choice among any number of rows, of which it fetches
// only those on show. It keeps its place between calls of Pick.
type List struct {
	Area   Rect   // the last column is the scroll bar's
	Attr   Attr   // the zero value is light grey on the background there
	Header string // if any, it takes the first row of Area
	Empty  string // shown when there are no rows
	// Fetch returns up to n rows from number first, and how many there are in
	// all. It is called for every redraw, and first may be past the end.
	Fetch func(first, n int) (rows []Row, total int)
	// Moved, if set, draws whatever else depends on the chosen row.
	Moved func(at int)
	At    int // the chosen row; 0 in an empty list
	Total int // the number of rows, as last fetched

	top int
}

// Lines returns a Fetch function for rows that are already at hand.
func Lines(lines []string) func(first, n int) ([]Row, int) {
	return func(first, n int) ([]Row, int) {
		var rows []Row
		for i := first; i < min(first+n, len(lines)); i++ {
			rows = append(rows, Row{Text: lines[i]})
		}
		return rows, len(lines)
	}
}

// Pick lets the user move through l, and returns the first key that is not for
// moving: Enter (or a click on the chosen row), Esc, or any other. It never
// returns Enter from an empty list.
func (c *Console) Pick(l *List) (Key, error) {
	for {
		c.DrawList(l)
		ev, err := c.Wait()
		if err != nil {
			return 0, err
		}
		body := l.body()
		by, moves := rowsMoved(ev.Key, body.H, l.Total)
		switch {
		case moves:
			l.At += by
			if ev.Key != Up && ev.Key != Down {
				l.top += by
			}
		case ev.Key == Click:
			if l.click(ev.X, ev.Y) {
				return Enter, nil
			}
		case ev.Key.Pressed() && (ev.Key != Enter || l.Total > 0):
			return ev.Key, nil
		}
	}
}

// body returns the part of the list's area that is below the header.
func (l *List) body() Rect {
	r := l.Area
	if l.Header != "" {
		r.Y, r.H = r.Y+1, r.H-1
	}
	r.H = max(r.H, 1)
	return r
}

// click moves to the row or the place on the scroll bar at x, y, and reports
// whether that row was chosen already.
func (l *List) click(x, y int) (again bool) {
	body := l.body()
	row := l.top + y - body.Y
	switch {
	case !body.Contains(x, y):
	case x == body.X+body.W-1 && l.Total > body.H:
		l.At = int(int64(l.Total-1) * int64(y-body.Y) / int64(max(body.H-1, 1)))
	case row < l.Total:
		again, l.At = row == l.At, row
	}
	return again
}

// fetch returns the rows on show, having brought the chosen one among them.
func (l *List) fetch(page int) []Row {
	scrollToChosen := func() { l.top = max(min(l.top, l.At), l.At-page+1, 0) }
	if l.Total > 0 && l.top > l.Total-page {
		l.top = l.Total - page
	}
	l.At = max(l.At, 0)
	scrollToChosen()
	first := l.top
	rows, total := l.Fetch(first, page)
	l.Total = total
	l.At = max(min(l.At, total-1), 0)
	l.top = min(l.top, total-page)
	scrollToChosen()
	if l.top != first {
		rows, _ = l.Fetch(l.top, page)
	}
	return rows[:min(len(rows), page)]
}

// DrawList draws l without waiting, as behind a prompt that searches it.
func (c *Console) DrawList(l *List) {
	body := l.body()
	plain := cmp.Or(l.Attr, LightGray.readableOn(c.background(body.X+body.W-1, body.Y)))
	rows := l.fetch(body.H)
	c.Fill(l.Area, plain, ' ')
	if l.Header != "" {
		c.Print(body.X+1, l.Area.Y, LightCyan.readableOn(plain.Bg()), Fit(l.Header, body.W-1))
	}
	if l.Total == 0 {
		c.Print(body.X+1, body.Y, plain, Fit(l.Empty, body.W-2))
	}
	for i, row := range rows {
		a, mark := cmp.Or(row.Attr, plain), " "
		if a.Bg() == Black {
			a = a.On(plain.Bg())
		}
		if l.top+i == l.At {
			a, mark = Black.On(Cyan), "►"
		}
		c.Print(body.X, body.Y+i, a, mark+Fit(row.Text, body.W-2))
	}
	if l.Total > body.H {
		x, thumb := body.X+body.W-1, int64(body.H-1)*int64(l.At)/int64(l.Total-1)
		c.Fill(Rect{x, body.Y, 1, body.H}, plain, '░')
		c.Put(x, body.Y+int(thumb), plain, '█')
	}
	if l.Moved != nil && l.Total > 0 {
		l.Moved(l.At)
	}
}
