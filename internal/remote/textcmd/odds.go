package textcmd

import (
	"cmp"
	"strings"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/game/chart"
	"hhr/internal/game/notation"
	"hhr/internal/text/paper"
)

// nameWidth is the room for a horse's name at full width.
const nameWidth = 24

// The columns that most lists of runners have.
var (
	postColumn  = column{key: "post", text: paper.Figures("PP", 2)}
	horseColumn = column{key: "name", text: paper.Column{Head: "HORSE", Width: nameWidth, Whole: true}, name: true}
)

var oddsColumns = []column{
	{key: "meet"}, {key: "race"}, postColumn, {key: "id"}, horseColumn,
	{key: "line", text: paper.Figures("LINE", 5), spare: 2},
	{key: "odds", text: paper.Figures("ODDS", 5)},
	{key: "win_pool", text: paper.Figures("WIN POOL", 10), spare: 3},
	{key: "place_pool"}, {key: "show_pool"},
	{key: "owner", text: paper.Column{Head: "OWNER", Whole: true}, spare: 1, folds: true},
	{key: "scratched"}, {key: "betting_open"},
}

func (c *Call) oddsCommand() command {
	return command{
		use: "odds", short: "the race at hand, and its tote board",
		who: watcher, lists: true, atOnce: true, run: c.odds,
	}
}

func (c *Call) odds([]string) error {
	v := c.view()
	terms, status := v.Conditions(), c.user().Status()
	if !status.Over {
		c.headRace(v, v.Meet, v.Race, terms.Name, notation.Furlongs(terms.Furlongs), purse(v, terms).String())
	}
	holdup := c.holdup()
	c.answer.hasHoldup = holdup != "" && c.inText()
	c.printf("%s", cmp.Or(holdup, status.Sentence(c.Auth.Office.Now())))
	if v.Field == nil || !v.Field.LineUp {
		c.list(table{columns: oddsColumns})
		return nil
	}
	c.list(c.toteBoard(v))
	c.printf("")
	c.paragraph(chart.Styles(v.Field.Form))
	c.paragraph(chart.LikelyPace(v.Field.Form))
	c.tellClaimPrices(v)
	c.tellSecondLeg(v.Field)
	return nil
}

// headRace names a race, and says a few things of it.
func (c *Call) headRace(v *game.View, meet, race int, facts ...string) {
	c.printf("%s, race %d: %s", v.MeetName(meet), race, strings.Join(facts, ", "))
}

// purse is what one of today's races is run for. At a race night that has any takings of the sale, as on the screen.
func purse(v *game.View, terms engine.Conditions) money.Cents {
	if v.Night != nil {
		return terms.Purse + terms.Added
	}
	return terms.Purse
}

func (c *Call) toteBoard(v *game.View) table {
	board := table{columns: oddsColumns}
	open := v.Phase == game.Betting && !v.Field.HoldsBets(c.Auth.Office.Now())
	for _, s := range v.Field.Starters {
		runs := !s.Scratched
		name, odds, owner := text(s.Horse.Name), toOne(s.Odds), text(s.Horse.Owner).shownAs(string(s.Rider.Tag))
		switch {
		case s.Scratched && c.narrow():
			odds, owner = cell{shown: "out"}, owner.shownAs("")
		case s.Scratched:
			name = name.shownAs(paper.Left(s.Horse.Name, nameWidth) + " scratched")
			odds, owner = cell{}, owner.shownAs("")
		}
		board.add(number(v.Meet), number(v.Race), number(s.Post), number(s.Horse.ID), name,
			toOne(s.Line).when(runs), odds,
			dollars(s.Win).when(runs), dollars(s.Place).when(runs), dollars(s.Show).when(runs),
			owner, truth(s.Scratched, ""), truth(open, ""))
	}
	return board
}

// tellSecondLeg lists race 2, if the Daily Double is sold on its field.
func (c *Call) tellSecondLeg(f *game.Field) {
	if len(f.SecondLeg) == 0 {
		return
	}
	leg := table{columns: []column{postColumn, horseColumn, {text: paper.Figures("LINE", 5)}}}
	for _, r := range f.SecondLeg {
		leg.add(number(r.Post), text(r.Horse.Name), toOne(r.Line))
	}
	c.printf("\nRace 2, for the Daily Double:")
	c.printTable(leg)
}
