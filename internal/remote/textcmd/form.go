package textcmd

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hhr/engine"
	"hhr/internal/cli"
	"hhr/internal/game"
	"hhr/internal/game/chart"
	"hhr/internal/game/handicap"
	"hhr/internal/text/paper"
)

// formColumns are the figures for a program, and then the chart's columns for a person.
var formColumns = append(
	dataColumns("meet", "race", "post", "id", "name", "owner", "scratched", "odds", "style",
		"class", "st", "mid", "str", "trouble", "figure_1", "figure_2", "figure_3"),
	charted(chart.FormTable, map[string]int{
		"STYLE": 1, "CLASS": 2, "st": 3, "mid": 3, "str": 3, "FIGURES": 4, "TROUBLE": 5,
	})...)

// pastColumns are likewise for one horse's races.
var pastColumns = append(
	dataColumns("id", "name", "meet", "race", "furlongs", "class", "post", "quarter", "finish", "runners",
		"behind", "won_by", "seconds", "odds", "figure", "trouble"),
	charted(chart.Past{}.Table(), map[string]int{
		"ODDS": 1, "": 2, "CLASS": 3, "PP": 4, "1/4": 4, "TIME": 5, "TROUBLE": 6,
	})...)

// charted returns the columns of a layout for text alone, given by their headings how spare they are.
func charted(layout paper.Table, spare map[string]int) []column {
	columns := make([]column, len(layout))
	for i, col := range layout {
		columns[i] = column{text: col, spare: spare[col.Head], folds: true, name: col.Head == "HORSE"}
	}
	return columns
}

func (c *Call) formCommand() command {
	var race int
	return command{
		use: "form [POST]", short: "the field's form, or one horse's past races",
		who: watcher, most: 1, lists: true, atOnce: true, flags: drawnRaceFlag(&race), dates: c.tellNextRace,
		run: func(words []string) error { return c.form(words, race) },
		more: func() {
			c.printf("st, mid and str rate a horse's start, middle and stretch; 100 is average.")
			c.printf("FIGURES are its last three speed figures, the latest first: higher is faster.")
			c.printf("TROUBLE is what went wrong in its last race.")
		},
	}
}

// form gives what the form screen does: the whole field, or one post with its past performances.
func (c *Call) form(words []string, race int) error {
	v := c.view()
	if v.Field == nil && v.League == nil && race == 0 {
		return errors.New("there is no field until the entries close")
	}
	race = cmp.Or(race, v.Race)
	f, err := c.fieldOf(v, race)
	if err != nil {
		return err
	}
	if len(words) > 0 {
		return c.formOfPost(v, race, f, words[0])
	}
	c.headForm(v, race)
	c.list(formTable(v.Meet, race, f, f.Starters...))
	c.printf("")
	c.paragraph(chart.LikelyPace(f.Form))
	c.tellClaimPrices(v, v.Card[race-1].Conditions, f)
	c.answer.race = race
	return nil
}

func (c *Call) formOfPost(v *game.View, race int, f *game.Field, word string) error {
	post, err := strconv.Atoi(strings.TrimPrefix(word, "#"))
	if err != nil {
		return cli.Usagef("usage: form [POST], where POST is a horse's number")
	}
	if post < 1 || post > len(f.Starters) {
		return fmt.Errorf("the posts in this race are 1 to %d, not %d", len(f.Starters), post)
	}
	starter := f.Starters[post-1]
	c.headForm(v, race)
	c.printTable(formTable(v.Meet, race, f, starter))
	runner, running := chart.FormOf(f, post)
	switch {
	case len(runner.Runs) > 0:
		c.printf("")
	case running:
		c.printf("\n%s", chart.Unraced(starter.Horse.Name))
	}
	c.list(pastTable(starter.Horse, runner.Runs))
	c.answer.race = race
	return nil
}

func (c *Call) headForm(v *game.View, race int) {
	terms := v.Card[race-1].Conditions
	c.headRace(v, v.Meet, race, terms.Name, chart.Distance(terms.Furlongs))
}

func formTable(meet, race int, f *game.Field, starters ...game.Starter) table {
	t := table{columns: formColumns}
	for _, s := range starters {
		h, ratings := s.Horse, s.Horse.Ratings.Summary()
		runner, running := chart.FormOf(f, s.Post)
		var trouble cell
		var figures [3]cell
		for i, run := range runner.Runs[:min(len(runner.Runs), len(figures))] {
			figures[i] = number(run.Figure())
		}
		if len(runner.Runs) > 0 {
			trouble = text(runner.Runs[0].Trouble.String())
		}
		data := []cell{
			number(meet), number(race), number(s.Post), number(h.ID), text(h.Name), text(h.Owner),
			truth(s.Scratched, ""), toOne(s.Odds).when(running && f.LineUp),
			text(handicap.StyleOf(ratings).String()),
			number(h.Class), number(ratings.Start), number(ratings.Middle), number(ratings.Stretch), trouble,
		}
		t.add(slices.Concat(data, figures[:], texts(chart.FormCells(f, s)))...)
	}
	return t
}

// pastTable lists a horse's past performances.
func pastTable(h engine.Horse, runs []handicap.Run) table {
	t := table{columns: pastColumns}
	for _, r := range runs {
		won := r.Finish == 1
		behind := inLengths(r.Behind)
		if won {
			behind = inLengths(0)
		}
		data := []cell{
			number(h.ID), text(h.Name), number(r.Meet), number(r.Race), number(r.Furlongs), number(r.Class),
			number(r.Post), number(r.Quarter), number(r.Finish), number(r.Runners),
			behind, inLengths(r.Behind).when(won), inSeconds(r.Time), toOne(r.Odds),
			number(r.Figure()), text(r.Trouble.String()),
		}
		t.add(append(data, texts(chart.Past{}.Cells(r))...)...)
	}
	return t
}

// tellClaimPrices gives the claiming price, if there is one, and the posts of the horses that cost more.
func (c *Call) tellClaimPrices(v *game.View, terms engine.Conditions, f *game.Field) {
	if terms.Claiming == 0 {
		return
	}
	var posts, prices []string
	for post := range f.ClaimedAtValue().Posts() {
		posts = append(posts, strconv.Itoa(post))
		prices = append(prices, fmt.Sprintf("%d at %v", post, f.Starters[post-1].ClaimPrice(terms)))
	}
	c.printf("\nClaiming price %v.", terms.Claiming)
	switch {
	case len(posts) == 0:
	case v.Time != nil: // where a price does not follow from a class
		c.printf("Posts that cost more: %s.", strings.Join(prices, ", "))
	default:
		c.printf("Posts that cost ten times their class: %s.", strings.Join(posts, " "))
	}
}
