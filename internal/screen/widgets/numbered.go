package widgets

import (
	"fmt"
	"slices"

	"hhr/crt"
)

// Numbered is a choice among up to nine rows that the screen draws itself,
// which a crt.List does not allow. A digit or one click chooses a row, as do
// the arrows and Enter.
type Numbered struct {
	Rows  int
	At    int
	Place func(row int) crt.Rect // where a row is on the screen
	Draw  func(at int)           // draws the rows, with a mark on one
	Also  []crt.Key              // other keys that end the choice
	Wrong func(message string)   // shows why a key meant nothing
}

// Pick returns Enter once a row is chosen, or else one of the other keys.
func (n *Numbered) Pick(c *crt.Console) (crt.Key, error) {
	for {
		n.Draw(n.At)
		ev, err := c.Wait()
		key := ev.Key.Upper()
		for row := range n.Rows {
			if key == crt.Click && n.Place(row).Contains(ev.X, ev.Y) || key == '1'+crt.Key(row) {
				n.At, key = row, crt.Enter
			}
		}
		switch {
		case err != nil:
			return 0, err
		case key == crt.Esc:
			return 0, crt.ErrEsc
		case key == crt.Enter || slices.Contains(n.Also, key):
			n.Draw(n.At)
			return key, nil
		case key == crt.Up || key == crt.Left || key == crt.WheelUp:
			n.At = (n.At + n.Rows - 1) % n.Rows
		case key == crt.Down || key == crt.Right || key == crt.WheelDown:
			n.At = (n.At + 1) % n.Rows
		case key.Printable():
			n.Wrong(fmt.Sprintf("Press a number from 1 to %d.", n.Rows))
		}
	}
}
