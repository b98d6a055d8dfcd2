package crt

// An Attr is how a cell is painted: a foreground, a background, and whether it
// blinks. A colour by itself is that colour on black.
type Attr uint16

// The sixteen colours, in the CGA's order.
const (
	Black Attr = iota
	Blue
	Green
	Cyan
	Red
	Magenta
	Brown
	LightGray
	DarkGray
	LightBlue
	LightGreen
	LightCyan
	LightRed
	LightMagenta
	Yellow
	White
)

// Blink is added to an Attr with |. Some terminals ignore it; where a flash
// carries meaning, use [Console.Flash].
const Blink Attr = 1 << 8

// On returns a with the background bg. Without colour, dark text on a
// background, and any text on a light one, shows in reverse video.
func (a Attr) On(bg Attr) Attr { return a&^0xf0 | bg.Fg()<<4 }

// Fg returns the foreground colour.
func (a Attr) Fg() Attr { return a & 0xf }

// Bg returns the background colour.
func (a Attr) Bg() Attr { return a >> 4 & 0xf }

// Reverse returns a with its two colours exchanged.
func (a Attr) Reverse() Attr { return a&Blink | a.Bg().On(a.Fg()) }

// light reports whether text on the colour must be dark.
func (a Attr) light() bool { return a == LightGray || a > LightBlue }

// readableOn is On, with a dark colour instead where a could not be read on bg.
func (a Attr) readableOn(bg Attr) Attr {
	switch {
	case bg.light() && (a == Yellow || a == LightRed):
		return Red.On(bg)
	case bg.light():
		return Black.On(bg)
	}
	return a.On(bg)
}
