package career

import (
	_ "embed" // for the picture

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/screen/poster"
)

var (
	//go:embed stall.txt
	stallText string
	stall     = poster.Parse(stallText)
)

// drawEmptyStall draws one in the middle of an area, with its door in the colour of some silks.
func drawEmptyStall(c *crt.Console, area crt.Rect, silks game.Silks) {
	stall.Draw(c, area.X+(area.W-stall.Width())/2, area.Y+(area.H-stall.Rows())/2, poster.Palette{
		'R': {Color: crt.DarkGray},            // the roof
		'B': {Color: crt.Brown, Hollow: true}, // boards
		'W': {Color: crt.White},
		'S': {Color: crt.Attr(silks.Body), Hollow: true},
		'Y': {Color: crt.Yellow}, // straw
	})
}
