package raceview

import (
	"fmt"

	"hhr/crt"
	"hhr/internal/screen/widgets"
)

// darkerCloths set each dark colour apart from its bright form, on a display that may show the two alike.
var darkerCloths = [bright]crt.Attr{
	crt.Black:     crt.LightCyan.On(crt.Blue),
	crt.Blue:      crt.LightGreen.On(crt.Blue),
	crt.Green:     crt.LightGreen.On(crt.Black),
	crt.Cyan:      crt.LightCyan.On(crt.Black),
	crt.Red:       crt.LightCyan.On(crt.Red),
	crt.Magenta:   crt.LightMagenta.On(crt.Black),
	crt.Brown:     crt.White.On(crt.Brown),
	crt.LightGray: crt.Blue.On(crt.LightGray),
}

// cloth returns the colours of the runner's number, which can always be read.
func (r Runner) cloth(look crt.Look) crt.Attr {
	if r.darker && look.FewColors {
		return darkerCloths[r.Silks.Body]
	}
	return widgets.Badge(look, r.silks().Body)
}

// listCloth is cloth for a list or the map. Without colour, only an owner's is in reverse video.
func (r Runner) listCloth(look crt.Look) crt.Attr {
	if look.Mono && !r.owned() {
		return crt.White
	}
	return r.cloth(look)
}

// lineColors returns the colours of the runner's line in a list: an owner's, or plain.
func (r Runner) lineColors(look crt.Look, plain crt.Attr) crt.Attr {
	if r.owned() {
		return r.cloth(look)
	}
	return plain
}

// number returns the post in two columns.
func (r Runner) number() string { return fmt.Sprintf("%2d", r.Post) }

// nameAndOwner returns the name and the owner's tag in exactly w columns.
func (r Runner) nameAndOwner(w int) string {
	if !r.owned() {
		return crt.Fit(abridge(r.Name, w), w)
	}
	room := w - width(r.Owner) - 1
	return crt.Fit(abridge(r.Name, room), room) + " " + r.Owner
}

// badge draws the runner's number on its colours, four columns wide, and
// returns the next column.
func (r Runner) badge(s *crt.Screen, look crt.Look, x, y int) int {
	return s.Print(x, y, r.listCloth(look), " "+r.number()+" ")
}
