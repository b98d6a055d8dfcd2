// Package leaders has the screens that say who is winning: the leader board,
// the winner's circle and the prize-giving.
package leaders

import (
	"hhr/crt"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/cp437"
	"hhr/internal/text/english"
)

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

// asManyAsFit lists all the names that an area holds, and counts the rest.
func asManyAsFit(names []string, area crt.Rect) string {
	most := len(names)
	for most > 2 && len(crt.Wrap(english.Some(names, most), area.W)) > area.H {
		most--
	}
	return english.Some(names, most)
}
