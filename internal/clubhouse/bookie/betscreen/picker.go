package betscreen

import (
	"fmt"
	"slices"

	"hhr/crt"
)

// A Picker chooses one of several numbered rows, by its number, a click, or the
// arrows and Enter.
type Picker struct {
	Rows int
	At   int
	// Place returns where a row is on the screen.
	Place func(row int) crt.Rect
	// Draw draws the rows, with a mark on the one at hand.
	Draw func(at int)
	// Also lists other keys that end the choice.
	Also []crt.Key
	// Wrong is called with a message for a key that means nothing.
	Wrong func(message string)
}

// Pick returns Enter once a row is chosen, or else one of the other keys. Esc
// gives crt.ErrEsc.
func (p *Picker) Pick(c *crt.Console) (crt.Key, error) {
	for {
		p.Draw(p.At)
		ev, err := c.Wait()
		key := ev.Key.Upper()
		for row := range p.Rows {
			if key == crt.Click && p.Place(row).Contains(ev.X, ev.Y) || key == '1'+crt.Key(row) {
				p.At, key = row, crt.Enter
			}
		}
		switch {
		case err != nil:
			return 0, err
		case key == crt.Esc:
			return 0, crt.ErrEsc
		case key == crt.Enter || slices.Contains(p.Also, key):
			p.Draw(p.At)
			return key, nil
		case key == crt.Up || key == crt.Left || key == crt.WheelUp:
			p.At = (p.At + p.Rows - 1) % p.Rows
		case key == crt.Down || key == crt.Right || key == crt.WheelDown:
			p.At = (p.At + 1) % p.Rows
		case key.Printable():
			p.Wrong(fmt.Sprintf("Press a number from 1 to %d.", p.Rows))
		}
	}
}
