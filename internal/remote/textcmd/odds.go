package textcmd

import (
	"cmp"
	"fmt"
	"strconv"
	"time"

	"hhr/internal/game"
	"hhr/internal/game/chart"
	"hhr/internal/game/notation"
	"hhr/internal/text/english"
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
	c.printf("%s", cmp.Or(holdup, status(v, c.Auth.Office.Now())))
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

func status(v *game.View, now time.Time) string {
	switch f := v.Field; {
	case f == nil && v.Night != nil:
		return "The betting on this race has not started."
	case f == nil:
		return "Entries are open. The betting starts once they close."
	case v.Phase == game.Drawn || !f.LineUp:
		return "The posts are drawn. The betting starts in a moment."
	case v.Phase != game.Betting:
		return "They are off. The betting is closed."
	case f.HoldsBets(now):
		return fmt.Sprintf("Owners may still scratch. The betting starts in %v.", seconds(f.BetsFrom.Sub(now)))
	case !f.OffAt.IsZero():
		return fmt.Sprintf("The betting is open. They are off in %v.", seconds(f.OffAt.Sub(now)))
	}
	return "The betting is open."
}

func seconds(d time.Duration) string {
	return english.Count(int(max(d, 0).Round(time.Second)/time.Second), "second")
}
