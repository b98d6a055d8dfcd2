package raceview

import (
	"slices"

	"hhr/crt"
	"hhr/internal/screen/widgets"
)

// A horse is pale or dark. No other colour stands out from brown dirt across a room.
const (
	paleCoat = crt.White
	darkCoat = crt.Black
)

// bright is the bit by which a bright colour differs from its dark form.
const bright = 8

// coatUnder returns the coat that sets off a saddle cloth.
func coatUnder(cloth crt.Attr) crt.Attr {
	if widgets.Legible(cloth).Fg() == crt.Black {
		return darkCoat
	}
	return paleCoat
}

// luminance is that of each colour, as WCAG reckons it.
var luminance = [16]float64{
	0, .029, .287, .317, .085, .114, .150, .402, .091, .156, .741, .807, .284, .350, .934, 1,
}

// firstOn returns the first of the colours that stands out from the ground.
func firstOn(ground crt.Attr, colors ...crt.Attr) crt.Attr {
	const glare, enough = 0.05, 2.5
	i := slices.IndexFunc(colors, func(c crt.Attr) bool {
		a, b := luminance[c]+glare, luminance[ground]+glare
		return max(a, b) >= enough*min(a, b)
	})
	return colors[max(i, 0)]
}

// coat returns the colour of a pale or a dark horse on the camera's ground. The two always differ.
func (cam camera) coat(pale bool) crt.Attr {
	lightest := firstOn(cam.Dirt, paleCoat, darkCoat)
	switch {
	case cam.look.Mono:
		return crt.LightGray
	case pale:
		return lightest
	case lightest == darkCoat:
		return firstOn(cam.Dirt, crt.Brown, crt.Blue)
	}
	return firstOn(cam.Dirt, darkCoat, crt.Brown)
}

// apart returns the colours of a label that lies on the ground: its own, unless
// the display would show the two alike.
func apart(label, ground crt.Attr, look crt.Look) crt.Attr {
	bg := label.Bg()
	if look.FewColors {
		bg &^= bright
	}
	switch {
	case look.Mono, bg != ground:
		return label
	case ground == crt.Black:
		return crt.Black.On(crt.LightGray)
	case look.FewColors && ground == crt.Brown: // yellow may show as brown, which is dim on black
		return crt.White.On(crt.Black)
	}
	return widgets.Ink(bg).On(crt.Black)
}

// palette returns the colours of a horse's bitmap. A lean picture has only the coat's.
func (cam camera) palette(r Runner, coat crt.Attr) palette {
	if cam.look.Mono || cam.lean {
		return solid(coat)
	}
	breeches, blaze := crt.White, crt.White
	if coat == crt.White {
		breeches, blaze = r.Silks.Body, crt.DarkGray
	}
	return palette{
		{'H', coat}, {'S', r.Silks.Body}, {'c', r.Silks.Trim}, {'W', breeches},
		{'f', crt.LightRed}, {'b', blaze},
	}
}

// solid is the palette of one colour. It leaves out the breeches, to separate the jockey from the horse.
func solid(color crt.Attr) palette {
	return palette{{'H', color}, {'S', color}, {'c', color}, {'f', color}}
}
