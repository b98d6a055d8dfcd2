package session

import (
	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/paper"
)

// Pick is widgets.Pick for keys whose case does not matter. Esc ends it without an error.
func (s *Session) Pick(list *crt.List, draw func(), act func(crt.Key) error) error {
	return crt.SkipEsc(widgets.Pick(s.C, list, draw, func(key crt.Key) error { return act(key.Upper()) }))
}

// A List is a table of things, which knows the one under the bar.
type List[T any] struct {
	crt.List
	Items []T     // all of them, or after PageFrom those on show
	About func(T) // if set, draws whatever else depends on the one under the bar

	row   func(T) crt.Row
	first int // the row of Items[0]
}

// NewList returns an empty list, under the headings of a table.
func NewList[T any](area crt.Rect, table paper.Table, row func(T) crt.Row) *List[T] {
	l := &List[T]{List: crt.List{Area: area, Header: table.FormatHead()}, row: row}
	l.Fetch = widgets.Rows(func() []T { return l.Items }, row)
	l.Moved = func(int) {
		if item, ok := l.Chosen(); ok && l.About != nil {
			l.About(item)
		}
	}
	return l
}

// PageFrom has the list ask the office for its items, a page at a time.
func (l *List[T]) PageFrom(client office.Client, page func(q game.Query, from, n int) game.Page[T]) {
	l.Fetch = func(first, n int) (rows []crt.Row, total int) {
		got := office.Ask(client, func(q game.Query) game.Page[T] { return page(q, first, n) })
		l.first, l.Items = first, got.Items
		for _, item := range got.Items {
			rows = append(rows, l.row(item))
		}
		return rows, got.Total
	}
}

// Chosen returns the item under the bar, if there is one.
func (l *List[T]) Chosen() (item T, ok bool) {
	if i := l.At - l.first; i >= 0 && i < len(l.Items) {
		return l.Items[i], true
	}
	return item, false
}
