package game

import "slices"

// A Color is one of the CGA's sixteen, by its number there.
type Color uint8

// Colors is how many there are.
const Colors = 16

var colorNames = [Colors]string{
	"black", "blue", "green", "cyan", "red", "magenta", "brown", "light grey",
	"dark grey", "light blue", "light green", "light cyan", "light red", "pink", "yellow", "white",
}

// Name returns what a colour is called.
func (c Color) Name() string { return colorNames[c] }

// ColorNamed finds a colour by its Name. For any other word it returns one that is not valid.
func ColorNamed(name string) Color { return Color(slices.Index(colorNames[:], name)) }

// Name words the colours, the jacket's first: "red and white".
func (s Silks) Name() string { return s.Body.Name() + " and " + s.Trim.Name() }
