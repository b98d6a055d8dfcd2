package register

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/game/chart"
	"hhr/internal/game/handicap"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/paper"
)

const (
	headRow      = 2 // the row of each post is that many below it
	paceRows     = 2
	figuresShown = 3
)

var fieldTable = paper.Table{
	paper.Figures("PP", 2), {Head: "HORSE", Width: 23}, paper.Figures("ODDS", 4), {Head: "STYLE", Width: 7},
	paper.Figures("CLASS", 6), paper.Figures("st", 3), paper.Figures("mid", 3), paper.Figures("str", 3),
	{Head: "FIGURES", Width: 4*figuresShown - 1}, {Head: "TROUBLE", Width: 8},
}

// The columns of fieldTable that are picked out.
const (
	styleColumn = 3
	classColumn = 4 // the first of those in which higher is better
)

// Places says where DrawField puts some things, for a guide to point at.
type Places struct{ Styles, Pace crt.Rect }

// DrawField draws the form of the whole field between the title and the keys, with a bar on one post.
// Entries must have closed.
func DrawField(c *crt.Console, v *game.View, chosen int) Places {
	f, terms := v.Field, v.Conditions()
	kind := "route"
	if handicap.IsSprint(terms.Furlongs) {
		kind = "sprint"
	}
	x := c.Printf(1, 1, widgets.Head, "%d furlongs, a %s. ", terms.Furlongs, kind)
	c.Print(x, 1, widgets.Plain, terms.Name)
	c.Line(headRow, crt.Black.On(crt.Cyan), fieldTable.FormatHead())
	for _, s := range f.Starters {
		drawStarter(c, f, s)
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
	if runner, ok := printed(f, chosen); ok {
		drawLatestRuns(c, pace.Y+paceRows+gap, f.Starters[chosen-1].Horse.Name, runner.Runs)
	}
	styles := crt.Area(columnX(styleColumn), headRow, fieldTable[styleColumn].Width, below-headRow)
	return Places{Styles: styles, Pace: pace}
}

func columnX(column int) int { return fieldTable[:column].Width() + 2 }

// printed returns a post's form, unless it has been scratched.
func printed(f *game.Field, post int) (handicap.Runner, bool) {
	i := slices.IndexFunc(f.Form.Runners, func(r handicap.Runner) bool { return r.Post == post })
	if i < 0 {
		return handicap.Runner{}, false
	}
	return f.Form.Runners[i], true
}

func drawStarter(c *crt.Console, f *game.Field, s game.Starter) {
	n, y := strconv.Itoa, headRow+s.Post
	r, ok := printed(f, s.Post)
	if !ok {
		c.Print(1, y, crt.DarkGray, fieldTable.Format(n(s.Post), s.Horse.Name))
		c.Print(columnX(styleColumn), y, widgets.Bad, "SCRATCHED")
		return
	}
	odds, figures, trouble := "", "  -", ""
	if f.LineUp {
		odds = s.Odds.String()
	}
	if len(r.Runs) > 0 {
		figures, trouble = latestFigures(r.Runs), r.Runs[0].Trouble.String()
	}
	style := strings.TrimSuffix(handicap.StyleOf(r.Ratings).String(), "-runner")
	c.Print(1, y, widgets.Bright, fieldTable.Format(n(s.Post), s.Horse.Name, odds, style, n(int(r.Class)),
		n(r.Ratings.Start), n(r.Ratings.Middle), n(r.Ratings.Stretch), figures, trouble))
}

func latestFigures(runs []handicap.Run) string {
	var figures []string
	for _, run := range runs[:min(len(runs), figuresShown)] {
		figures = append(figures, fmt.Sprintf("%3d", run.Figure()))
	}
	return strings.Join(figures, " ")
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
				width = fieldTable[classColumn].Width
			}
			if merit > 0 && merit == best[i] {
				c.Paint(crt.Area(columnX(classColumn+i), headRow+r.Post, width, 1), attr)
			}
		}
	}
}

// drawLatestRuns draws as many of a horse's past performances as fit between row y and the keys.
func drawLatestRuns(c *crt.Console, y int, name string, runs []handicap.Run) {
	if len(runs) == 0 {
		c.Print(1, y, widgets.Plain, name+" has not raced at this track.")
		return
	}
	c.Print(1, y, widgets.Note, chart.PastHead())
	for i, run := range runs[:min(len(runs), widgets.KeyRow-y-1)] {
		c.Print(1, y+1+i, widgets.Plain, chart.Past(run))
	}
}
