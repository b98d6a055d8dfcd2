// Package leaders has the screens that say who is winning: the leader board,
// the winner's circle and the prize-giving.
package leaders

import (
	"cmp"
	_ "embed" // for the pictures
	"fmt"
	"strings"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/screen/poster"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/cp437"
	"hhr/internal/text/english"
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

// inkColor is bodyColor for letters, which must be bright to be read.
func inkColor(silks game.Silks) crt.Attr {
	const bright = 8
	color := bodyColor(silks) | bright
	if color == crt.DarkGray {
		return crt.White
	}
	return color
}

// tagColors put a tag on its owner's colour, in black or white, since not every trim can be read there.
func tagColors(silks game.Silks) crt.Attr {
	body := crt.Attr(silks.Body)
	if body == crt.Green || body == crt.Cyan || body == crt.LightGray || body > crt.LightBlue {
		return crt.Black.On(body)
	}
	return crt.White.On(body)
}

// drawRule draws a line along the top of an area, with a heading in its middle.
func drawRule(c *crt.Console, area crt.Rect, attr crt.Attr, heading string) {
	heading = " " + heading + " "
	c.Fill(crt.Area(area.X, area.Y, area.W, 1), widgets.Frame, '─')
	c.Print(area.X+(area.W-cp437.Width(heading))/2, area.Y, attr, heading)
}

// drawChat puts the latest remark, if there is a chat, on the row above the keys.
func drawChat(s *session.Session) {
	if chatting(s) {
		s.C.Line(widgets.KeyRow-1, widgets.Plain, "")
		s.DrawChat(crt.Area(1, widgets.KeyRow-1, crt.Width-2, 1))
	}
}

func chatting(s *session.Session) bool { return s.Chat != nil && len(s.Chat.Lines()) > 0 }

func namesOf(placings []game.Placing) []string {
	names := make([]string, len(placings))
	for i, p := range placings {
		names[i] = p.Name
	}
	return names
}

// asManyAsFit lists all the names that an area holds, and counts the rest.
func asManyAsFit(names []string, area crt.Rect) string {
	most := len(names)
	for most > 2 && len(crt.Wrap(english.Some(names, most), area.W)) > area.H {
		most--
	}
	return english.Some(names, most)
}

// anyOf is english.Some for a choice.
func anyOf(names []string, most int) string {
	last := len(names) - 1
	switch {
	case len(names) > most:
		return fmt.Sprintf("any of %d guests", len(names))
	case last == 0:
		return names[0]
	}
	return strings.Join(names[:last], ", ") + " or " + names[last]
}
