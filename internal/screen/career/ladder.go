package career

import (
	"fmt"
	"strconv"

	"hhr/crt"
	"hhr/internal/game/licence"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/paper"
)

var ladderTable = paper.Table{
	{Head: "LICENCE", Width: 10}, paper.Figures("PURSE", 8), paper.Figures("CLASS", 6), paper.Figures("STALLS", 6),
	{Head: "THE WAY UP", Width: 42},
}

// drawLadder draws the grades from row y down, the highest first, and marks the one that is held.
func drawLadder(c *crt.Console, y int, held licence.Licence) {
	c.Print(3, y, widgets.Head, ladderTable.FormatHead())
	for g := licence.Top; g >= licence.First; g-- {
		y++
		attr, mark := widgets.Plain, "   "
		switch {
		case g < held.Grade || g == held.Grade && held.Met():
			attr, mark = widgets.Good, " √ "
		case g == held.Grade:
			attr, mark = crt.Black.On(crt.Cyan), " ► "
		}
		c.Line(y, attr, mark+rung(g.Terms()))
	}
	c.Print(3, y+1, widgets.Note, "PURSE is the richest race that you may enter, CLASS the best horse to buy.")
}

func rung(t licence.Terms) string {
	purse := "any"
	if t.Purse > 0 {
		purse = t.Purse.String()
	}
	return ladderTable.Format(t.Name, purse, fmt.Sprintf("%d", t.Class), strconv.Itoa(t.Stalls), t.Goal.String())
}
