package textcmd

import (
	"cmp"
	"strings"

	"github.com/spf13/pflag"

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

var postTimeColumn = column{key: "post_time"}

func (c *Call) oddsCommand() command {
	var race int
	return command{
		use:   "odds",
		short: c.byTrack("the race at hand, and its tote board", "the next race's odds, or any drawn race's"),
		who:   watcher, lists: true, atOnce: true, flags: drawnRaceFlag(&race),
		run: func([]string) error { return c.odds(race) },
	}
}

func drawnRaceFlag(race *int) func(*pflag.FlagSet) {
	return func(fs *pflag.FlagSet) { fs.IntVar(race, "race", 0, "look at race `N`, once its field is drawn") }
}

func (c *Call) odds(race int) (err error) {
	v := c.view()
	f := v.Field
	if race != 0 || v.TakesLodging(v.Race) {
		f, err = c.fieldOf(v, cmp.Or(race, v.Race))
		if err != nil {
			return err
		}
	}
	race = cmp.Or(race, v.Race)
	terms, status := v.Card[race-1].Conditions, c.user().Status()
	if !status.Over {
		c.headRace(v, v.Meet, race, terms.Name, notation.Furlongs(terms.Furlongs), purse(v, terms).String())
	}
	holdup := c.holdup()
	c.answer.hasHoldup = holdup != "" && c.inText()
	switch {
	case v.League != nil:
		c.paragraph(cmp.Or(holdup, status.Words))
		c.answer.race = race
		if !v.Paused && holdup == "" { // or the status has said why there is no time
			c.tellNextRace()
		}
	case race == v.Race || holdup != "":
		c.printf("%s", cmp.Or(holdup, status.Sentence(c.clock())))
	}
	if f == nil || !f.LineUp {
		c.list(table{columns: c.leagueColumns(oddsColumns, postTimeColumn)})
		return nil
	}
	c.list(c.toteBoard(v, race, f))
	c.printf("")
	c.paragraph(chart.Styles(f.Form))
	c.paragraph(chart.LikelyPace(f.Form))
	c.tellClaimPrices(v, terms, f)
	c.tellSecondLeg(f)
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

// toteBoard has only the line, until the race is at hand.
func (c *Call) toteBoard(v *game.View, race int, f *game.Field) table {
	board := table{columns: c.leagueColumns(oddsColumns, postTimeColumn)}
	atHand := race == v.Race && v.Field != nil
	open := atHand && v.Phase == game.Betting && !f.HoldsBets(c.clock())
	for _, s := range f.Starters {
		runs, pooled := !s.Scratched, atHand && !s.Scratched
		name, odds, owner := text(s.Horse.Name), toOne(s.Odds), text(s.Horse.Owner).shownAs(string(s.Rider.Tag))
		switch {
		case s.Scratched && c.narrow():
			odds, owner = cell{shown: "out"}, owner.shownAs("")
		case s.Scratched:
			name = name.shownAs(paper.Left(s.Horse.Name, nameWidth) + " scratched")
			odds, owner = cell{}, owner.shownAs("")
		}
		board.add(number(v.Meet), number(race), number(s.Post), number(s.Horse.ID), name,
			toOne(s.Line).when(runs), odds.when(atHand),
			dollars(s.Win).when(pooled), dollars(s.Place).when(pooled), dollars(s.Show).when(pooled),
			owner, truth(s.Scratched, ""), truth(open, ""), postTime(v, race))
	}
	if !atHand {
		return board.lessBlankColumns()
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
