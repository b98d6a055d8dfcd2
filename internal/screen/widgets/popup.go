package widgets

import (
	"unicode/utf8"

	"hhr/crt"
)

// Popup asks for one of some items, in a window of its own.
func Popup(c *crt.Console, title string, items []crt.Item) (crt.Key, error) {
	const keyWidth, frameWidth = 7, 5
	defer c.Save()()
	width := len(title)
	for _, item := range items {
		width = max(width, keyWidth+utf8.RuneCountInString(item.Label))
	}
	window := crt.Centered(min(width+frameWidth, crt.Width-2), len(items)+2)
	in := c.Window(window, Bright.On(crt.Blue), title)
	return EscAsError(c.Select(&crt.Menu{X: in.X, Y: in.Y, Width: in.W, NoteRow: KeyRow, Items: items}))
}
