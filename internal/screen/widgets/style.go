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

// KeyRow is the last row that every terminal has. Screens list their keys there.
const KeyRow = 23
