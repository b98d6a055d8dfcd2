package player

import (
	"fmt"
	"slices"
	"strings"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/game/licence"
	"hhr/internal/game/studbook"
	"hhr/internal/report/bloodstock"
	"hhr/internal/screen/entries"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/english"
)

// The parts of a career's home screen. The stable and the news share the rows between them.
var (
	goalBox        = crt.Rows(2, 5)
	careerMenuArea = crt.Area(1, 20, crt.Width-2, 3)
)

// The room on a career's home screen.
const (
	careerHorses = 6
	roomyHorses  = 2 // up to which each has a second row
	farmRows     = 2
	labelWidth   = len("BILLS ")
)

func (p *player) drawCareer() {
	c, v := p.C, p.View()
	mine := p.holdings(v)
	p.Begin(v.Course.Name, p.homeKeys(v, "Tab Go on", "Space One race at a time", "! News")...)
	c.Status(p.attendance())
	entries.DrawOwner(c, 1, p.Me(), mine.owner)
	p.drawLicence(v, mine)
	top, rule := p.drawYard(v, mine), careerMenuArea.Y-1
	notices := p.careerNotices(v, mine, rule-top)
	for i, n := range notices[:min(len(notices), rule-top)] {
		c.Print(1, top+i, n.attr, crt.Fit(n.text, newsArea.W))
		c.Hot(crt.Rows(top+i, 1), n.key)
	}
	c.Fill(crt.Rows(rule, 1), widgets.Frame, '─')
	c.Print(2, rule, widgets.Bright, " "+p.careerStep(v, mine)+" ")
	p.menu.Items[0].Label = "Go on"
	if len(p.runners(v)) > 0 {
		p.menu.Items[0].Label = "Go to my race"
	}
	c.DrawMenu(&p.menu)
}

func licenceTitle(l licence.Licence) string { return strings.ToUpper(l.Grade.String()) + " LICENCE" }

// drawGoal draws a licence's goal, with a mark for each win that it asks for.
func drawGoal(c *crt.Console, x, y int, l licence.Licence) {
	goal := l.Grade.Terms().Goal
	c.Print(x, y, widgets.Note, "GOAL")
	x = c.Print(x+labelWidth, y, widgets.Head, goal.String()+"  ")
	x = c.Print(x, y, widgets.Good, strings.Repeat("[■]", l.Wins))
	x = c.Print(x, y, widgets.Plain, strings.Repeat("[ ]", max(goal.Wins-l.Wins, 0)))
	c.Printf(x+1, y, widgets.Bright, "%d of %d", l.Wins, goal.Wins)
}

func (p *player) drawLicence(v *game.View, mine *holdings) {
	c := p.C
	l, _ := v.Time.Licence(p.Me())
	in := c.DoubleBox(goalBox, widgets.Frame, licenceTitle(l)).Inset(1, 0)
	c.Hot(in, licenceKey)
	hero := v.Time.Career
	if hero.Tag == p.Me() && hero.Over() {
		c.Print(in.X, in.Y, widgets.Head, "This career is over. % has its story, and begins another.")
	} else {
		drawGoal(c, in.X, in.Y, l)
	}
	attr := widgets.Bright
	if mine.bills.warning(mine.owner, v.Career()) != "" {
		attr = widgets.Bad
	}
	c.Print(in.X, in.Y+1, widgets.Note, "BILLS")
	c.Print(in.X+labelWidth, in.Y+1, attr, crt.Fit(mine.bills.words(mine.owner.Cash), in.W-labelWidth))
	c.Print(in.X, in.Y+2, widgets.Note, "YEAR")
	x := drawYear(c, in.X+labelWidth, in.Y+2, v.Meet) + 2
	c.Print(x, in.Y+2, widgets.Bright, crt.Fit(comingNext(v, p.Me()), in.X+in.W-x))
}

// drawYard draws the stable and the farm in as many rows as they need, and returns the next.
func (p *player) drawYard(v *game.View, mine *holdings) int {
	c, horses := p.C, stableRows(mine)
	farm := farmLines(v.Time, v.Time.Farm(p.Me()))
	box := crt.Rows(goalBox.Y+goalBox.H, len(horses)+len(farm)+2)
	in := c.Box(box, widgets.Frame, "").Inset(1, 0)
	x := in.X
	for _, cell := range strings.SplitAfter(entries.TraineeTable.FormatHead(), "  ") { // the frame shows between them
		if strings.TrimSpace(cell) != "" {
			head := strings.TrimLeft(cell, " ")
			c.Print(x+len(cell)-len(head)-1, box.Y, widgets.Note, " "+strings.TrimSpace(head)+" ")
		}
		x += len(cell)
	}
	for i, row := range horses {
		c.Print(in.X, in.Y+i, row.Attr, crt.Fit(row.Text, in.W))
	}
	c.Hot(in, 'S')
	y := in.Y + len(horses)
	c.Print(in.X, y, widgets.Note, "FARM")
	for i, line := range farm {
		c.Print(in.X+labelWidth, y+i, widgets.Plain, line)
	}
	c.Hot(crt.Rows(y, len(farm)), farmKey)
	more := len(mine.owner.Stable) - len(mine.trainees)
	if more > 0 {
		c.Right(crt.Width-2, box.Y+box.H-1, widgets.Head, fmt.Sprintf(" S shows %d more in training ", more))
	}
	return box.Y + box.H
}

func stableRows(mine *holdings) (rows []crt.Row) {
	for _, t := range mine.trainees {
		rows = append(rows, t.Row())
		if len(mine.trainees) <= roomyHorses {
			text := fmt.Sprintf("  %s, worth %v; %s", strings.ToLower(t.Sex.Word()), t.Value(), t.Learnt)
			rows = append(rows, crt.Row{Text: text, Attr: widgets.Plain})
		}
	}
	if len(rows) == 0 {
		return []crt.Row{{Text: "No horse in training. A buys one.", Attr: widgets.Head}}
	}
	return rows
}

// farmLines tells of each horse on a farm if there are rows enough, and otherwise names as many as fit.
func farmLines(t *game.Time, stock []studbook.Record) (lines []string) {
	const width = crt.Width - 4 - labelWidth
	if len(stock) == 0 {
		return []string{"Empty. Retire a filly or a mare (S, then R), and breed from her."}
	}
	stock = slices.SortedStableFunc(slices.Values(stock), farmOrder)
	var names []string
	for _, r := range stock {
		kind := bloodstock.Kind(t, r)
		lines = append(lines, crt.Abridge(fmt.Sprintf("%s, %s: %s", r.Name, kind, bloodstock.Doing(t, r)), width))
		if r.InFoal.Due != 0 {
			kind = "in foal"
		}
		names = append(names, fmt.Sprintf("%s (%s)", r.Name, kind))
	}
	for n := len(names); len(lines) > farmRows; n-- {
		lines = crt.Wrap(english.Some(names, n), width)
	}
	return lines
}
