package tutorial

import (
	"cmp"
	"fmt"
	"strings"

	"hhr/crt"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/phrase"
)

// script has, for each thing that the guide says, a title and then the words.
var script = phrase.Load[string]("lesson")

// The guide speaks in a panel of four rows: over the empty foot of the tote board, or at the foot of the screen.
const (
	panelRows  = 4
	onTheBoard = 15
	atTheFoot  = widgets.KeyRow - panelRows
)

func (l *lesson) say(y int, topic string, blanks phrase.Blanks) {
	c, lines := l.C, script()[topic]
	c.Fill(crt.Rows(y, panelRows), crt.Black.On(crt.LightGray), ' ')
	c.Line(y, crt.Black.On(crt.Green), "YOUR FIRST RACE: "+lines[0])
	words := blanks.Fill(strings.Join(lines[1:], " "))
	c.Paragraph(crt.Area(1, y+1, crt.Width-2, panelRows-1), crt.Black.On(crt.LightGray), words)
}

// A step is one thing that the guide says, and the part of the screen that it is about.
type step struct {
	topic string
	about crt.Rect // empty for all of it
}

// tour goes through some steps over a picture, back and forth. Esc gives crt.ErrEsc.
func (l *lesson) tour(y int, picture func(), blanks phrase.Blanks, steps ...step) error {
	for at := 0; at < len(steps); {
		l.C.Clear(widgets.Plain)
		picture()
		spotlight(l.C, steps[at].about)
		l.say(y, steps[at].topic, blanks)
		keys := []string{"Enter Next", "Esc Leave the lesson"}
		if at > 0 {
			keys = append(keys, "Left Back a step")
		}
		l.Keys(keys...)
		if len(steps) > 1 {
			l.C.Right(crt.Width-1, y, crt.Black.On(crt.Green), fmt.Sprintf("%d of %d", at+1, len(steps)))
		}
		switch key, err := l.C.Choose(crt.Enter, crt.Space, crt.Right, crt.Left); {
		case err != nil || key == crt.Esc:
			return cmp.Or(err, crt.ErrEsc)
		case key == crt.Left:
			at = max(at-1, 0)
		default:
			at++
		}
	}
	return nil
}

// spotlight dims the rows of r outside it, and points to it from above.
func spotlight(c *crt.Console, r crt.Rect) {
	if r.W == 0 {
		return
	}
	c.Paint(crt.Area(0, r.Y, r.X, r.H), crt.DarkGray)
	c.Paint(crt.Area(r.X+r.W, r.Y, crt.Width-r.X-r.W, r.H), crt.DarkGray)
	c.Line(r.Y-1, widgets.Plain, "")
	c.Fill(crt.Area(r.X, r.Y-1, r.W, 1), widgets.Head, '▼')
}
