package widgets

import "hhr/crt"

// The colours that mean the same on every screen.
const (
	Plain  = crt.LightGray
	Bright = crt.White
	Head   = crt.Yellow
	Note   = crt.LightCyan
	Frame  = crt.Cyan
	Good   = crt.LightGreen
	Bad    = crt.LightRed
)

// KeyRow is the last row that every terminal has. Screens leave it blank, so that a window of
// 24 rows shows the strip there. Only a passing line, such as chat being typed, covers it.
const KeyRow = 23

// Open starts a screen that F1 explains. Calling restore brings back the screen beneath.
func Open(c *crt.Console, title, help string) (restore func()) {
	restore = c.Save()
	c.Help(title, help)
	return restore
}
