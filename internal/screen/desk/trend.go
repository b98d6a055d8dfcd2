package desk

import (
	"fmt"
	"strings"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/report"
	"hhr/internal/report/plot"
)

// TrendHelp explains the charts of worth and class.
const TrendHelp = `A player's chart has a column for their net worth at the close of each of the last 60 meets, and one for now. The line across is the starting stake.

A horse's chart has a column for its class after each of its last 29 races. The line across is its class before the first of them.

Columns above the line are gains, and those below it are losses.`

// DrawTrend draws a chart in a box that takes the rows from top to just above KeyRow.
func (d *Desk) DrawTrend(top int, t report.Trend) {
	c, style := d.C, plot.Blocks
	in := c.Box(crt.Rows(top, KeyRow-top), Frame, t.Title).Inset(1, 0)
	c.Center(in.Y, Bright, t.Summary)
	if len(t.Values) == 0 {
		return
	}
	if c.Look().ASCII {
		style = plot.Plain
	}
	rows, names := t.Draw(in.W, in.H-3, style)
	for i, row := range rows {
		x := c.Print(in.X, in.Y+1+i, Note, row.Scale)
		for _, glyph := range row.Cells {
			c.Put(x, in.Y+1+i, columnAttr(glyph, row.Level, style), glyph)
			x++
		}
	}
	c.Print(in.X, in.Y+in.H-2, Note, names)
	c.Center(in.Y+in.H-1, Plain, t.Legend)
}

func columnAttr(glyph rune, level int, style plot.Style) crt.Attr {
	switch {
	case glyph == style.Grid || glyph == ' ':
		return crt.DarkGray
	case glyph == style.Base, level == 0 && style.Upper == style.Lower:
		return Plain
	case level > 0, level == 0 && glyph == style.Upper:
		return Good
	}
	return Bad
}

// WorthChart shows a player's worth over time.
func (d *Desk) WorthChart(tag engine.Tag) error {
	return d.showTrend("worth", report.Options{Owners: report.Owners{tag}}, func(s game.Sight) report.Trend {
		t, _ := report.WorthTrend(s, tag) // one who has just retired gets an empty box
		return t
	})
}

// ClassChart shows a horse's class over time.
func (d *Desk) ClassChart(id engine.ID) error {
	return d.showTrend("class", report.Options{Horse: fmt.Sprint(int(id))}, func(s game.Sight) report.Trend { return report.ClassTrend(s, id) })
}

func (d *Desk) showTrend(name string, opt report.Options, look func(game.Sight) report.Trend) error {
	defer d.C.Save()()
	d.C.Help("The charts", TrendHelp)
	d.Begin("A CHART OF "+strings.ToUpper(name), d.Printable("Esc Back")...)
	d.DrawTrend(1, office.Ask(d.Office, look))
	for {
		key, err := d.C.Choose(crt.Enter, crt.Space, 'P')
		if key != 'P' {
			return err
		}
		if err := d.Print(name, opt); err != nil {
			return err
		}
	}
}

// Printable puts P before a screen's keys, if there is a printer.
func (d *Desk) Printable(keys ...string) []string {
	if d.Shop == nil {
		return keys
	}
	return append([]string{"P Print"}, keys...)
}

// Print prints a report, or says how to where there is no printer.
func (d *Desk) Print(name string, opt report.Options) error {
	if d.Shop == nil {
		return d.C.Alert("NO PRINTER", "There is no printer at this screen. From afar, this prints where you are:\n\nssh HOST print "+name+" > FILE")
	}
	return crt.SkipEsc(d.Shop.PrintReport(d.C, name, d.Reports, opt))
}
