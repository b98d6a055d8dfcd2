package session

import (
	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/screen/widgets"
)

// Pick is widgets.Pick for keys whose case does not matter. Esc ends it without an error.
func (s *Session) Pick(list *crt.List, draw func(), act func(crt.Key) error) error {
	return crt.SkipEsc(widgets.Pick(s.C, list, draw, func(key crt.Key) error { return act(key.Upper()) }))
}

// A Paged is a list that the office hands out a page at a time.
type Paged[T any] struct {
	crt.List
	first int
	items []T
}

// A Pager looks up as many as n items of a list, starting at from.
type Pager[T any] func(q game.Query, from, n int) game.Page[T]

// NewPaged returns a list of the items that page looks up.
func NewPaged[T any](s *Session, list crt.List, page Pager[T], row func(T) crt.Row) *Paged[T] {
	p := &Paged[T]{List: list}
	p.Fetch = func(first, n int) (rows []crt.Row, total int) {
		got := office.Ask(s.Office, func(q game.Query) game.Page[T] { return page(q, first, n) })
		p.first, p.items = first, got.Items
		for _, item := range got.Items {
			rows = append(rows, row(item))
		}
		return rows, got.Total
	}
	return p
}

// Chosen returns the item under the bar, as it was last drawn.
func (p *Paged[T]) Chosen() (item T, ok bool) {
	if i := p.At - p.first; i >= 0 && i < len(p.items) {
		return p.items[i], true
	}
	return item, false
}
