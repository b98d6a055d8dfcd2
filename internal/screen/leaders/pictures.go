package leaders

import (
	"cmp"
	_ "embed" // for the pictures

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/screen/poster"
	"hhr/internal/screen/widgets"
)

var (
	//go:embed pictures/horse.txt
	horseText string
	//go:embed pictures/cup.txt
	cupText string
	//go:embed pictures/rosette.txt
	rosetteText string
	//go:embed pictures/spoon.txt
	spoonText string

	horsePicture   = poster.Parse(horseText)
	cupPicture     = poster.Parse(cupText)
	rosettePicture = poster.Parse(rosetteText)
	spoonPicture   = poster.Parse(spoonText)
)

// palette returns the paints of all the pictures. S and T are an owner's silks and their trim.
func palette(silks game.Silks) poster.Palette {
	return poster.Palette{
		'S': {Color: bodyColor(silks)},
		'E': {Color: bodyColor(silks), Hollow: true}, // engraving
		'T': {Color: cmp.Or(crt.Attr(silks.Trim), crt.DarkGray)},
		'H': {Color: crt.Brown},                    // coat
		'm': {Color: crt.DarkGray},                 // mane and tail
		'b': {Color: crt.White},                    // blaze and socks
		'f': {Color: crt.LightRed},                 // face and hands
		'k': {Color: crt.DarkGray},                 // boots, hooves and shadows
		'R': {Color: crt.LightRed},                 // roses and ribbons
		'g': {Color: crt.LightGreen, Hollow: true}, // leaves
		'W': {Color: crt.White, Hollow: true},
		'Y': {Color: crt.Yellow},
		'B': {Color: crt.Brown}, // wood, and the shade on gold
	}
}

// bodyColor is the colour of some silks, or the nearest that shows on black.
func bodyColor(silks game.Silks) crt.Attr {
	if crt.Attr(silks.Body) == crt.Black {
		return crt.LightGray
	}
	return crt.Attr(silks.Body)
}

func inkColor(silks game.Silks) crt.Attr { return widgets.Ink(crt.Attr(silks.Body)) }
