package widgets

import (
	"errors"

	"hhr/crt"
)

// ErrDone is what an action returns to end the picker that called it.
var ErrDone = errors.New("done")

// Pick runs a list until Esc or ErrDone. It calls draw for the screen behind
// the list, and hands act each key that is not for moving, as it was typed.
// If act returns crt.ErrEsc, that only leads back to the list.
//
// News redraws the screen and the list, even behind a question that act asks.
// So an action that draws a screen of its own must begin with Console.Save.
func Pick(c *crt.Console, list *crt.List, draw func(), act func(crt.Key) error) error {
	defer c.Live(draw)()
	drawAll := func() {
		draw()
		c.DrawList(list)
	}
	choose := func() (crt.Key, error) { return c.Pick(list) }
	return repeat(choose, draw, func(key crt.Key) error {
		defer c.Live(drawAll)()
		return act(key)
	})
}

// PickMenu is Pick for a menu, whose items draw may set. News redraws nothing,
// unless the caller has a Live function.
func PickMenu(c *crt.Console, menu *crt.Menu, draw func(), act func(crt.Key) error) error {
	draw()
	choose := func() (crt.Key, error) { return c.Select(menu) }
	return repeat(choose, draw, act)
}

func repeat(choose func() (crt.Key, error), redraw func(), act func(crt.Key) error) error {
	for {
		key, err := EscAsError(choose())
		if err != nil {
			return err
		}
		err = crt.SkipEsc(act(key))
		if errors.Is(err, ErrDone) {
			return nil
		}
		if err != nil {
			return err
		}
		redraw()
	}
}

// Rows returns the Fetch function of a list whose items are all at hand.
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
