package textcmd

import (
	"cmp"
	"strconv"

	"hhr/internal/game"
	"hhr/internal/game/chart"
	"hhr/internal/game/notation"
	"hhr/internal/text/paper"
)

func (c *Call) oddsCommand() command {
	return command{use: "odds", short: "the race at hand, and its tote board", who: watcher, atOnce: true, run: c.odds}
}

func (c *Call) printRow(t paper.Table, cells ...string) { c.printf("%s", t.Format(cells...)) }

func (c *Call) odds([]string) error {
	v := c.view()
	terms := v.Conditions()
	c.printf("%s, race %d: %s, %s, %v",
		v.MeetName(v.Meet), v.Race, terms.Name, notation.Furlongs(terms.Furlongs), terms.Purse)
	holdup := c.holdup()
	c.answer.hasHoldup = holdup != "" && c.inText()
	c.printf("%s", cmp.Or(holdup, c.user().Status().Sentence(c.Auth.Office.Now())))
	if v.Field == nil || !v.Field.LineUp {
		return nil
	}
	board := paper.Table{
		{Head: "PP", Width: 2, Right: true}, {Head: "HORSE", Width: 24, Whole: true},
		{Head: "LINE", Width: 5, Right: true}, {Head: "ODDS", Width: 5, Right: true},
		{Head: "WIN POOL", Width: 10, Right: true}, {Head: "OWNER", Whole: true},
	}
	c.printf("%s", board.FormatHead())
	for _, s := range v.Field.Starters {
		post, name := strconv.Itoa(s.Post), s.Horse.Name
		if s.Scratched {
			c.printf("%s scratched", board.Format(post, name))
		} else {
			c.printRow(board, post, name, s.Line.String(), s.Odds.String(), s.Win.String(), string(s.Rider.Tag))
		}
	}
	c.printf("")
	c.paragraph(chart.Styles(v.Field.Form))
	c.paragraph(chart.LikelyPace(v.Field.Form))
	c.tellClaimPrices(v)
	c.tellSecondLeg(v.Field)
	return nil
}

// tellSecondLeg lists race 2, if the Daily Double is sold on its field.
func (c *Call) tellSecondLeg(f *game.Field) {
	if len(f.SecondLeg) == 0 {
		return
	}
	leg := paper.Table{paper.Figures("PP", 2), {Head: "HORSE", Width: 24, Whole: true}, paper.Figures("LINE", 5)}
	c.printf("\nRace 2, for the Daily Double:")
	c.printf("%s", leg.FormatHead())
	for _, r := range f.SecondLeg {
		c.printRow(leg, strconv.Itoa(r.Post), r.Horse.Name, r.Line.String())
	}
}
