package widgets

import (
	"slices"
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
	c.Strip("Enter Choose", "Esc Back", "F1 Help")
	menu := &crt.Menu{X: in.X, Y: in.Y, Width: in.W, Items: items}
	if slices.ContainsFunc(items, func(item crt.Item) bool { return item.Note != "" || item.Off != "" }) {
		menu.NoteRow = KeyRow - 1
	}
	return EscAsError(c.Select(menu))
}
