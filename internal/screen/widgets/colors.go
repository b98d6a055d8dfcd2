package widgets

import "hhr/crt"

// Legible returns black or white on bg, whichever can be read.
func Legible(bg crt.Attr) crt.Attr {
	if bg == crt.Green || bg == crt.Cyan || bg == crt.LightGray || bg > crt.LightBlue {
		return crt.Black.On(bg)
	}
	return crt.White.On(bg)
}

// Badge returns the colours of a tag or a number on an owner's jacket. Without colour, it is reverse video.
func Badge(look crt.Look, jacket crt.Attr) crt.Attr {
	if look.Mono {
		return crt.Black.On(crt.LightGray)
	}
	return Legible(jacket)
}

// Ink returns the bright form of a jacket's colour, in which its owner's name can be read on black.
func Ink(jacket crt.Attr) crt.Attr {
	const bright = 8
	if jacket|bright == crt.DarkGray {
		return crt.White
	}
	return jacket | bright
}
