package textcmd

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hhr/engine"
	"hhr/internal/cli"
	"hhr/internal/game"
	"hhr/internal/game/chart"
	"hhr/internal/game/notation"
	"hhr/internal/text/english"
	"hhr/internal/text/paper"
)

var cardColumns = []column{
	{key: "meet"},
	{key: "race", text: paper.Figures("NO", 2)},
	{key: "race_name", text: paper.Column{Head: "RACE", Width: nameWidth, Whole: true}, name: true},
	{key: "furlongs", text: paper.Figures("FURL", 4), spare: 2, folds: true},
	{key: "purse", text: paper.Figures("PURSE", 8), spare: 3, folds: true},
	{key: "added"},
	{text: paper.Column{Head: "CLASS", Width: 11, Whole: true}, spare: 4, folds: true},
	{key: "class_low"}, {key: "class_high"}, {key: "sexes"}, {key: "non_winners"},
	{key: "fee", text: paper.Figures("FEE", 6), spare: 5, folds: true},
	{key: "supplement"}, {key: "claiming"},
	{key: "horses", text: paper.Figures("FIELD", 5), spare: 6, folds: true},
	{key: "state", text: paper.Column{Head: "STATE", Whole: true}, spare: 1, folds: true},
	{text: paper.Column{Whole: true}, spare: 7, folds: true}, // any other terms
}

var runnerColumns = []column{
	{key: "meet"}, {key: "race"}, postColumn,
	{key: "id", text: paper.Figures("ID#", 5), spare: 6},
	horseColumn,
	{key: "sex", text: paper.Column{Head: "SEX", Width: 3}, spare: 7},
	{key: "class", text: paper.Figures("CLASS", 6), spare: 2, folds: true},
	{key: "st", text: paper.Figures("st", 3), spare: 3, folds: true},
	{key: "mid", text: paper.Figures("mid", 3), spare: 3, folds: true},
	{key: "str", text: paper.Figures("str", 3), spare: 3, folds: true},
	{key: "line", text: paper.Figures("LINE", 5)},
	{key: "owner", text: paper.Column{Head: "OWNER", Width: 5}, spare: 1, folds: true},
	{key: "scratched"},
}

func (c *Call) cardCommand() command {
	return command{
		use: "card [RACE]", short: c.byTrack("today's", "the meet's") + " races, or one's terms and horses",
		who: watcher, most: 1, lists: true, run: c.card,
		dates: c.tellClose,
		more: func() {
			c.printf("A race is planned until it is announced, and then open until its entries close.")
			c.printf("After that it is drawn, running, and at last run.")
		},
	}
}

func (c *Call) card(words []string) error {
	v := c.view()
	if len(words) > 0 {
		return c.cardOfRace(v, words[0])
	}
	card := table{columns: c.leagueColumns(cardColumns, postTimeColumn)}
	for i, r := range v.Card {
		race, plain := i+1, v.Night == nil
		horses := slices.DeleteFunc(runnersIn(v, race), func(r game.Runner) bool { return r.Scratched })
		card.add(number(v.Meet), number(race), text(r.Name), number(r.Furlongs),
			dollars(r.Purse).shownAs(purse(v, r.Conditions).String()), dollars(r.Added),
			text(r.Band()).when(plain), number(r.Low), number(r.High).when(r.High > 0),
			text(r.Sexes), truth(r.NonWinners, ""), dollars(r.EntryFee).shownIf(plain),
			dollars(r.Supplement).when(r.Supplement > 0), dollars(r.Claiming).when(r.Claiming > 0),
			number(len(horses)).shownIf(len(horses) > 0),
			text(stateOf(v, race)), text(otherTerms(r.Conditions)).when(plain), postTime(v, race))
	}
	c.printf("%s at %s: %s", v.MeetName(v.Meet), v.Course.Name, english.Count(len(v.Card), "race"))
	c.list(card.lessBlankColumns())
	if l := v.League; l != nil && l.Last < len(v.Card) {
		c.printf("This race day ends with race %d. The rest are for later days.", l.Last)
	}
	return nil
}

// otherTerms words those for which the card has no column.
func otherTerms(c engine.Conditions) string {
	var terms []string
	add := func(has bool, term string) {
		if has {
			terms = append(terms, term)
		}
	}
	add(c.Claiming > 0, "claiming "+c.Claiming.String())
	add(c.Sexes != "", strings.Join(strings.Split(c.Sexes, ""), "/")+" only")
	add(c.NonWinners, "no win in last five")
	add(c.Added > 0, c.Added.String()+" added")
	return strings.Join(terms, ", ")
}

// stateOf says in a word how far one of today's races has got.
func stateOf(v *game.View, race int) string {
	atHand := race == v.Race && v.Field != nil
	switch {
	case race < v.Race, atHand && v.Phase == game.Slips:
		return "run"
	case atHand && v.Phase == game.Running:
		return "running"
	case atHand, v.Night != nil, v.TakesLodging(race):
		return "drawn"
	case v.Card[race-1].Announced, v.League != nil && race <= v.League.Last:
		return "open"
	}
	return "planned"
}

func (c *Call) cardOfRace(v *game.View, word string) error {
	race, err := strconv.Atoi(word)
	if err != nil {
		return cli.Usagef("usage: card [RACE], where RACE is its number")
	}
	if race < 1 || race > len(v.Card) {
		return fmt.Errorf("%s races are 1 to %d, not %d", c.byTrack("today's", "this meet's"), len(v.Card), race)
	}
	runners, err := c.user().Drawn(race)
	if err != nil {
		return err
	}
	if runners == nil {
		runners = runnersIn(v, race)
	}
	terms := v.Card[race-1].Conditions
	if v.Night != nil {
		c.headRace(v, v.Meet, race, terms.Name, notation.Furlongs(terms.Furlongs), purse(v, terms).String())
	} else {
		c.headRace(v, v.Meet, race, terms.Name)
		c.paragraph(chart.Terms(terms))
	}
	t, err := c.withAges(runnerTable(v.Meet, race, runners), runners, race < v.Race)
	if err != nil {
		return err
	}
	c.list(t)
	state := stateOf(v, race)
	switch {
	case state == "planned":
		c.printf("It has not been announced, and may change.")
	case state == "open" && len(runners) == 0:
		c.printf("Entries are open, and there are none yet.")
	case state == "open":
		c.printf("Entries are open.")
	case race < v.Race:
		c.printf("It has been run: results %d", race)
	}
	if v.League != nil && race > v.League.Last {
		c.printf("It is for a later race day.")
	}
	c.answer.race = race
	return nil
}

func runnerTable(meet, race int, runners []game.Runner) table {
	t := table{columns: runnerColumns}
	for _, r := range runners {
		h, ratings := r.Horse, r.Horse.Ratings.Summary()
		line := toOne(r.Line).when(r.Line > 0)
		if r.Scratched {
			line = cell{shown: "out"}
		}
		t.add(number(meet), number(race), number(r.Post).when(r.Post > 0), number(h.ID), text(h.Name),
			text(h.Sex), number(h.Class), number(ratings.Start), number(ratings.Middle),
			number(ratings.Stretch), line, text(h.Owner), truth(r.Scratched, ""))
	}
	return t
}

// runnersIn returns the field of one of today's races by post, or until that is drawn its entries, with no posts.
func runnersIn(v *game.View, race int) []game.Runner {
	var runners []game.Runner
	ran := slices.IndexFunc(v.Results, func(r game.Result) bool { return r.Race == race })
	switch {
	case ran >= 0:
		runners = slices.Clone(v.Results[ran].Scratched)
		for _, f := range v.Results[ran].Finishers {
			runners = append(runners, f.Runner)
		}
		slices.SortFunc(runners, func(a, b game.Runner) int { return a.Post - b.Post })
	case race == v.Race && v.Field != nil:
		for _, s := range v.Field.Starters {
			runners = append(runners, s.Runner)
		}
	default:
		for _, e := range v.Card[race-1].Entries {
			h, _ := v.Register.Horse(e.Horse)
			runners = append(runners, game.Runner{Horse: h})
		}
	}
	return runners
}
