package desk

import (
	"errors"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/office"
)

// ErrDone is what an action returns to end the Pick that called it.
var ErrDone = errors.New("done")

// Pick runs a list until Esc. It draws the screen behind it, on news too,
// and hands every other key to act, in upper case.
func (d *Desk) Pick(list *crt.List, draw func(), act func(crt.Key) error) error {
	defer d.C.Live(draw)()
	for {
		key, err := d.C.Pick(list)
		if err != nil || key == crt.Esc {
			return err
		}
		stop := d.C.Live(func() { // so that news does not wipe the list from behind a question
			draw()
			d.C.DrawList(list)
		})
		err = crt.SkipEsc(act(key.Upper()))
		if stop(); errors.Is(err, ErrDone) {
			return nil
		} else if err != nil {
			return err
		}
		draw()
	}
}

// Rows returns the Fetch of a list whose items are all at hand.
func Rows[T any](items func() []T, row func(T) crt.Row) func(first, n int) ([]crt.Row, int) {
	return func(first, n int) ([]crt.Row, int) {
		all := items()
		var rows []crt.Row
		for _, item := range all[min(first, len(all)):min(first+n, len(all))] {
			rows = append(rows, row(item))
		}
		return rows, len(all)
	}
}

// A Paged is a list that the office hands out a page at a time.
type Paged[T any] struct {
	crt.List
	first int
	items []T
}

// NewPaged returns a list of the items that page looks up.
func NewPaged[T any](d *Desk, list crt.List, page func(s game.Sight, from, n int) game.Page[T], row func(T) crt.Row) *Paged[T] {
	p := &Paged[T]{List: list}
	p.Fetch = func(first, n int) ([]crt.Row, int) {
		got := office.Ask(d.Office, func(s game.Sight) game.Page[T] { return page(s, first, n) })
		p.first, p.items = first, got.Items
		rows, _ := Rows(func() []T { return got.Items }, row)(0, n)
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
