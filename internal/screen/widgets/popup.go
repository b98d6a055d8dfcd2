package widgets

import (
	"cmp"
	"slices"
	"unicode/utf8"

	"hhr/crt"
)

// Popup asks for one of some items, in a window of its own.
func Popup(c *crt.Console, title string, items []crt.Item) (crt.Key, error) {
	return PopupInColumns(c, title, items, 1)
}

// PopupInColumns is Popup for more items than one column has room for.
func PopupInColumns(c *crt.Console, title string, items []crt.Item, columns int) (crt.Key, error) {
	const keyWidth, frameWidth = 7, 5
	const noteRows = 3 // cleared for the items' notes, since the screen beneath has its own there
	defer c.Save()()
	width := len(title)
	for _, item := range items {
		width = max(width, keyWidth+utf8.RuneCountInString(item.Label))
	}
	menu := &crt.Menu{Items: items}
	if columns > 1 {
		menu.Rows = (len(items) + columns - 1) / columns
	}
	window := crt.Centered(min(columns*width+frameWidth, crt.Width-2), cmp.Or(menu.Rows, len(items))+2)
	if slices.ContainsFunc(items, func(item crt.Item) bool { return item.Note != "" || item.Off != "" }) {
		c.Fill(crt.Rows(KeyRow-noteRows, noteRows), Plain, ' ')
		menu.NoteRow = max(KeyRow-2, window.Y+window.H)
	}
	in := c.Window(window, Bright.On(crt.Blue), title)
	menu.X, menu.Y, menu.Width = in.X, in.Y, in.W/columns
	c.Strip("Enter Choose", "Esc Back", "F1 Help")
	return EscAsError(c.Select(menu))
}
