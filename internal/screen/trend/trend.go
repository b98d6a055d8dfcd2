// Package trend draws the charts of a player's worth and of a horse's class.
package trend

import (
	"fmt"
	"strings"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/report"
	"hhr/internal/report/plot"
	"hhr/internal/screen/help"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
)

// Worth shows a player's worth over time.
func Worth(s *session.Session, tag engine.Tag) error {
	look := func(q game.Query) report.Trend { return report.WorthTrend(q, tag) }
	return show(s, "worth", report.Options{Owners: report.Owners{tag}}, look)
}

// Class shows a horse's class over time.
func Class(s *session.Session, id engine.ID) error {
	look := func(q game.Query) report.Trend { return report.ClassTrend(q, id) }
	return show(s, "class", report.Options{Horse: fmt.Sprint(int(id))}, look)
}

func show(s *session.Session, name string, opt report.Options, look func(game.Query) report.Trend) error {
	defer s.Open(help.Charts)()
	s.Begin("A CHART OF "+strings.ToUpper(name), s.Printable("Esc Back")...)
	Draw(s.C, 1, office.Ask(s.Office, look))
	return s.OfferPrint(name, opt, crt.Enter, crt.Space)
}

// Draw draws a chart in a box that takes the rows from top to just above the keys.
func Draw(c *crt.Console, top int, t report.Trend) {
	in := c.Box(crt.Rows(top, widgets.KeyRow-top), widgets.Frame, t.Title).Inset(1, 0)
	c.Center(in.Y, widgets.Bright, t.Summary)
	if len(t.Values) == 0 {
		return
	}
	style := plot.Blocks
	if c.Look().ASCII {
		style = plot.Plain
	}
	rows, names := t.Draw(in.W, in.H-3, style)
	for i, row := range rows {
		x := c.Print(in.X, in.Y+1+i, widgets.Note, row.Scale)
		for _, glyph := range row.Cells {
			c.Put(x, in.Y+1+i, columnAttr(glyph, row.Level, style), glyph)
			x++
		}
	}
	c.Print(in.X, in.Y+in.H-2, widgets.Note, names)
	c.Center(in.Y+in.H-1, widgets.Plain, t.Legend)
}

func columnAttr(glyph rune, level int, style plot.Style) crt.Attr {
	switch {
	case glyph == style.Grid || glyph == ' ':
		return crt.DarkGray
	case glyph == style.Base, level == 0 && style.Upper == style.Lower:
		return widgets.Plain
	case level > 0, level == 0 && glyph == style.Upper:
		return widgets.Good
	}
	return widgets.Bad
}
