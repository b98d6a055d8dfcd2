package register

import (
	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/game/chart"
	"hhr/internal/game/handicap"
	"hhr/internal/screen/widgets"
)

const (
	headRow  = 2 // the row of each post is that many below it
	paceRows = 2
	ageWidth = 4 // which it takes from the end of the name
)

// The columns of chart.FormTable that are picked out.
const (
	nameColumn  = 1
	oddsColumn  = 2
	styleColumn = 3
	classColumn = 4 // the first of those in which higher is better
)

// Places says where DrawField puts some things, for a guide to point at.
type Places struct{ Styles, Pace crt.Rect }

// DrawField draws the form of the whole field between the title and the keys, with a bar on one post.
// Entries must have closed.
func DrawField(c *crt.Console, v *game.View, chosen int) Places {
	f, terms := v.Field, v.Conditions()
	x := c.Print(1, 1, widgets.Head, chart.Distance(terms.Furlongs)+". ")
	c.Print(x, 1, widgets.Plain, chart.RaceName(v, v.Race))
	c.Line(headRow, crt.Black.On(crt.Cyan), chart.FormTable.FormatHead())
	if v.Time != nil {
		c.Print(columnX(oddsColumn)-ageWidth, headRow, crt.Black.On(crt.Cyan), "AGE")
	}
	for _, s := range f.Starters {
		drawStarter(c, f, s)
		if v.Time != nil && !s.Scratched {
			drawAge(c, v, s.Runner)
		}
	}
	c.Put(0, headRow+chosen, widgets.Bright, '►')
	c.Paint(crt.Rows(headRow+chosen, 1), crt.White.On(crt.Blue))
	markBest(c, f.Form, chosen)

	// A large field leaves no room for blank rows, and only enough for the latest past races.
	below, gap := headRow+len(f.Starters)+1, 0
	if len(f.Starters) <= 10 {
		gap = 1
	}
	pace := crt.Area(1, below+gap, crt.Width-2, paceRows)
	c.Paragraph(pace, widgets.Head, chart.LikelyPace(f.Form))
	if runner, ok := chart.FormOf(f, chosen); ok {
		past := chart.Past{Yearly: v.Yearly()}
		drawLatestRuns(c, pace.Y+paceRows+gap, past, f.Starters[chosen-1].Horse.Name, runner.Runs)
	}
	styles := crt.Area(columnX(styleColumn), headRow, chart.FormTable[styleColumn].Width, below-headRow)
	return Places{Styles: styles, Pace: pace}
}

func columnX(column int) int { return chart.FormTable[:column].Width() + 2 }

func drawStarter(c *crt.Console, f *game.Field, s game.Starter) {
	y, row := headRow+s.Post, chart.FormRow(f, s)
	if !s.Scratched {
		c.Print(1, y, widgets.Bright, row)
		return
	}
	c.Print(1, y, crt.DarkGray, row)
	c.Paint(crt.Area(columnX(styleColumn), y, len(chart.Scratched), 1), widgets.Bad)
}

func drawAge(c *crt.Console, v *game.View, r game.Runner) {
	name := widgets.Abridge(r.Horse.Name, chart.FormTable[nameColumn].Width-ageWidth)
	c.Print(columnX(nameColumn), headRow+r.Post, widgets.Bright, name)
	attr := widgets.Plain
	if v.Tiredness(r) > 0 {
		attr = widgets.Bad
	}
	c.Print(columnX(oddsColumn)-ageWidth-1, headRow+r.Post, attr, " "+crt.Fit(chart.AgeAndMark(v, r), ageWidth))
}

// merits returns a runner's class, ratings and last speed figure, in the order of the columns.
func merits(r handicap.Runner) [5]int {
	m := [5]int{int(r.Class), r.Ratings.Start, r.Ratings.Middle, r.Ratings.Stretch}
	if len(r.Runs) > 0 {
		m[4] = r.Runs[0].Figure()
	}
	return m
}

// markBest colours the best of each of the merits.
func markBest(c *crt.Console, form handicap.Race, chosen int) {
	var best [5]int
	for _, r := range form.Runners {
		for i, merit := range merits(r) {
			best[i] = max(best[i], merit)
		}
	}
	for _, r := range form.Runners {
		attr := widgets.Good
		if r.Post == chosen {
			attr = attr.On(crt.Blue)
		}
		for i, merit := range merits(r) {
			width := 3
			if i == 0 {
				width = chart.FormTable[classColumn].Width
			}
			if merit > 0 && merit == best[i] {
				c.Paint(crt.Area(columnX(classColumn+i), headRow+r.Post, width, 1), attr)
			}
		}
	}
}

// drawLatestRuns draws as many of a horse's past performances as fit between row y and the keys.
func drawLatestRuns(c *crt.Console, y int, past chart.Past, name string, runs []handicap.Run) {
	if len(runs) == 0 {
		c.Print(1, y, widgets.Plain, chart.Unraced(name))
		return
	}
	c.Print(1, y, widgets.Note, past.Head())
	for i, run := range runs[:min(len(runs), widgets.KeyRow-y-1)] {
		c.Print(1, y+1+i, widgets.Plain, past.Line(run))
	}
}
