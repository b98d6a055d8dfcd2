package textcmd

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/game/chart"
	"hhr/internal/game/riding"
	"hhr/internal/remote/verbs"
	"hhr/internal/screen/describe"
	"hhr/internal/text/english"
	"hhr/internal/text/paper"
)

func (c *Call) horseCommand() command {
	var races bool
	return command{
		use: "horse [HORSE]", short: "all that is known of one horse", who: watcher, most: many, lists: true,
		flags: func(fs *pflag.FlagSet) { fs.BoolVar(&races, "races", false, "list only its past races") },
		dates: c.tellNextRace,
		more:  c.explainHorse,
		run:   func(words []string) error { return c.horse(words, races) },
	}
}

// horseColumns are for a program. A person is told the same in prose, and the past races below it.
var horseColumns = dataColumns("id", "name", "sex", "owner", "class", "value", "cash_in", "paid", "bought",
	"earnings", "starts", "last_five", "st", "mid", "str", "entered", "ran")

func (c *Call) horse(words []string, onlyRaces bool) error {
	t := table{columns: horseColumns}
	if onlyRaces {
		t = table{columns: pastColumns}
	}
	if len(words) == 0 {
		c.list(t)
		c.printf("Give a name or an ID#, as in: horse 12")
		c.explainHorse()
		return nil
	}
	found, err := c.findHorse(words, func(engine.Horse) bool { return true })
	if err != nil {
		return err
	}
	h, err := c.user().Horse(found.ID)
	if err != nil {
		return err
	}
	if !onlyRaces {
		t.add(horseCells(h)...)
		c.addCondition(&t, []verbs.Horse{h})
		if !c.inText() {
			c.list(t)
		}
		c.tellHorse(h)
	}
	if len(h.Form.Runs) == 0 {
		c.printf("%s", chart.Unraced(h.Name))
	}
	if onlyRaces || c.inText() {
		c.list(pastTable(h.Horse, h.Form.Runs))
	}
	starts, err := c.user().Starts(func(s game.Starter) bool { return s.Horse.ID == h.ID })
	for _, s := range starts {
		c.printf("%v", s)
		c.answer.race = s.Race
	}
	return err
}

func horseCells(h verbs.Horse) []cell {
	ratings, bought := h.Ratings.Summary(), h.Bought != engine.Date{}
	return []cell{
		number(h.ID), text(h.Name), text(h.Sex), text(h.Owner), number(h.Class), dollars(h.Value()),
		dollars(h.CashIn()), dollars(h.Price).when(bought), date(h.Bought).when(bought), dollars(h.Earnings),
		number(h.Starts), text(h.Outings.String()), number(ratings.Start), number(ratings.Middle),
		number(ratings.Stretch), number(h.Entered).when(h.Entered != 0), number(h.Ran).when(h.Ran != 0),
	}
}

func (c *Call) tellHorse(h verbs.Horse) {
	ratings := h.Ratings.Summary()
	c.printf("%s (ID# %d), %s", h.Name, h.ID, h.Sex.Word())
	c.printf("Owner     %s", describe.Owner(h.Owner))
	c.printf("Class     %d, worth %v", h.Class, h.Value())
	c.printf("Cash-in   %v", h.CashIn())
	if h.Age > 0 && h.Owner == engine.Track {
		c.printf("Price     %v", h.Asking)
	}
	switch {
	case h.Bought == engine.Date{}:
	case h.Age > 0: // the date is a real one, and the track's year is not
		c.printf("Paid      %v", h.Price)
	default:
		c.printf("Paid      %v on %v", h.Price, h.Bought)
	}
	c.printf("Earnings  %v in %s", h.Earnings, english.Count(h.Starts, "start"))
	c.printf("Last five %s", cmp.Or(h.Outings.String(), "-"))
	c.printf("Ratings   st %d, mid %d, str %d", ratings.Start, ratings.Middle, ratings.Stretch)
	if h.Orders != riding.NoPlan {
		c.printf("Orders    %s: %s", h.Orders, h.Orders.Words())
	}
	c.paragraph(strings.TrimSpace(h.Condition() + " " + describe.Style(h.Horse) + " " + h.Plans()))
	c.printf("")
}

var stableColumns = []column{
	idColumn, horseColumn, {key: "owner"}, classColumn, valueColumn, {key: "cash_in"}, {key: "entered"}, {key: "ran"},
	{text: paper.Column{Head: "TODAY", Whole: true}},
}

// leagueStableColumns speak of the meet, which lasts for days, and add the jockey's orders.
var leagueStableColumns = slices.Concat(stableColumns[:len(stableColumns)-1],
	[]column{{text: paper.Column{Head: "THIS MEET", Width: 11, Whole: true}}, planColumn})

func (c *Call) stableCommand() command {
	return command{
		use: "stable", short: "your horses, and the races that they are in", who: player, lists: true,
		dates: c.tellClose,
		more:  func() { c.printf("It has your syndicates' horses too, and at a race night your team's.") },
		run: func([]string) error {
			if _, err := c.listStable(func(verbs.Horse) bool { return true }); err != nil {
				return err
			}
			starts, err := c.owner().OwnStarts()
			for _, s := range starts {
				c.printf("%v", s)
			}
			c.tellReminders()
			return err
		},
	}
}

// listStable lists some of the caller's horses, and returns them.
func (c *Call) listStable(wanted func(verbs.Horse) bool) (listed []verbs.Horse, err error) {
	stable, err := c.owner().Stable()
	if err != nil {
		return nil, err
	}
	t := table{columns: stableColumns}
	if c.inLeague() {
		t.columns = leagueStableColumns
	}
	for _, h := range stable {
		if wanted(h) {
			listed = append(listed, h)
			t.add(number(h.ID), text(h.Name), text(h.Owner), number(h.Class), dollars(h.Value()), dollars(h.CashIn()),
				number(h.Entered).when(h.Entered != 0), number(h.Ran).when(h.Ran != 0), text(today(h)),
				text(h.Orders.Name()).when(h.Managed).shownIf(h.Orders != riding.NoPlan))
		}
	}
	c.addCondition(&t, listed)
	c.list(t)
	if len(stable) == 0 {
		c.tellNoHorses()
	}
	if debt, owing := c.owner().Debt(); owing {
		left := verbs.Countdown{What: "Sell a horse, or the cheapest goes in", At: debt.Deadline}
		c.printf("You are %v short. %s", debt.Owed, left.Sentence(c.Auth.Office.Now()))
	}
	return listed, c.tellArrears()
}

func (c *Call) tellNoHorses() {
	status := c.user().Status()
	switch {
	case status.Over:
		c.printf("You have no horses. %s", status.Words)
	case c.view().Night != nil:
		c.printf("You have no horses yet.")
	default:
		c.printf("You have no horses. To buy one, see: auction")
	}
}

func today(h verbs.Horse) string {
	switch {
	case h.Entered != 0:
		return fmt.Sprint("in race ", h.Entered)
	case h.Ran != 0:
		return fmt.Sprint("ran race ", h.Ran)
	}
	return "not entered"
}
