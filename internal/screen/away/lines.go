package away

import (
	"slices"
	"strings"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/report/recap"
	"hhr/internal/screen/widgets"
)

// The widths of a line's parts, with the blanks between them.
const (
	lineWidth = crt.Width - 6
	dayWidth  = len("Wed 30 Dec ")
	gainWidth = len(" +$1,000.50")
)

// hang sets in the rows of an item after its first.
const hang = " "

// A line is one row of news.
type line struct {
	day, words string
	attr       crt.Attr
	heading    bool
	item       game.Item // on the last row of its words
}

func (l line) draw(c *crt.Console, x, y int) {
	if l.heading {
		end := c.Print(x, y, l.attr, l.words+" ")
		c.Fill(crt.Area(end, y, x+lineWidth-end, 1), widgets.Frame, '─')
		return
	}
	c.Print(c.Print(x, y, widgets.Frame, l.day), y, l.attr, l.words)
	color := widgets.Good
	if l.item.Gain < 0 {
		color = widgets.Bad
	}
	c.Right(x+lineWidth, y, color, recap.Signed(l.item.Gain))
}

// itemLines lays out some items. If they are dated, each day is written once.
func itemLines(r recap.Recap, items []game.Item, dated bool) (lines []line) {
	lastDay := ""
	for _, item := range items {
		day, indent := "", 0
		if dated {
			indent = dayWidth
		}
		if r.Day(item.At) != lastDay {
			day = r.Day(item.At)
			lastDay = day
		}
		width := lineWidth - indent
		if item.Gain != 0 {
			width -= max(gainWidth, len(recap.Signed(item.Gain))+1)
		}
		for i, words := range crt.Wrap(item.Words, width-len(hang)) {
			if i > 0 {
				words = hang + words
			}
			lines = append(lines, line{day: crt.Fit(day, indent), words: words, attr: colorOf(item)})
			day = ""
		}
		lines[len(lines)-1].item = item
	}
	return lines
}

func colorOf(item game.Item) crt.Attr {
	switch {
	case item.Topic == game.OfBill:
		return widgets.Bad
	case item.Occasion == game.FoalBorn, item.Occasion == game.GradeEarned:
		return widgets.Good
	case item.Gain < 0:
		return widgets.Plain
	}
	return widgets.Bright
}

// pageLines lays out the news under its headings, and then the earlier items, the latest first.
func pageLines(r recap.Recap, earlier []game.Item) (lines []line) {
	dated := r.View.Career() == nil // a career has years of its own
	section := func(heading string, items []game.Item) {
		lines = append(lines, line{words: strings.ToUpper(heading), attr: widgets.Head, heading: true})
		lines = append(lines, itemLines(r, items, dated)...)
	}
	switch {
	case r.Dropped > 0:
		lines = append(lines, line{words: r.LeftOut(), attr: widgets.Note})
	case len(r.Items) == 0:
		lines = append(lines, line{words: "There is no news of your horses, bets or sales.", attr: widgets.Plain})
	}
	for _, s := range recap.Sections(r.Items) {
		section(s.Heading, s.Items)
	}
	if len(earlier) > 0 {
		earlier = slices.Clone(earlier)
		slices.Reverse(earlier)
		section("Earlier, the latest first", earlier)
	}
	return lines
}
