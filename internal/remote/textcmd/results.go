package textcmd

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"hhr/internal/cli"
	"hhr/internal/game"
	"hhr/internal/game/chart"
	"hhr/internal/game/notation"
	"hhr/internal/text/paper"
)

func (c *Call) resultsCommand() command {
	return command{
		use: "results [RACE]", short: "the last race's finish and prices, or another's",
		who: watcher, most: 1, run: c.results,
	}
}

func (c *Call) results(words []string) error {
	v := c.view()
	r, err := chooseResult(v, words)
	if err != nil {
		return err
	}
	distance := notation.Furlongs(r.Conditions.Furlongs)
	c.printf("%s, race %d: %s, %s", v.MeetName(r.Meet), r.Race, r.Conditions.Name, distance)
	if r.Void() {
		c.printf("The race was void, and all bets went back.")
		return nil
	}
	finish := paper.Table{
		{Head: "FIN", Width: 3, Right: true}, {Head: "PP", Width: 3}, {Head: "HORSE", Width: 24, Whole: true},
		{Head: "ODDS", Width: 5, Right: true}, {Head: "LENGTHS BEHIND THE HORSE ABOVE", Gap: 1, Whole: true},
	}
	c.printf("%s", finish.FormatHead())
	for i, f := range r.Finishers {
		by := notation.Margin(f.Margin)
		if i == 0 {
			by = "won in " + f.Time.String()
		}
		c.printRow(finish, fmt.Sprint(i+1, "."), fmt.Sprint("#", f.Post), f.Horse.Name, f.Odds.String(), by)
	}
	c.printf("\nFor $2:")
	prices := paper.Table{{Width: 12}, {Width: 8, Whole: true}, {Width: 10, Right: true}}
	for _, p := range r.Prices {
		price := "no bets"
		if p.Price > 0 {
			price = "$" + p.Price.Plain()
		}
		c.printRow(prices, p.Pool.Name(), p.Pick.String(), price)
	}
	c.printf("\n%s", chart.Why(c.withFrames(r)))
	return nil
}

// withFrames returns a race whole, if its file can be read, and otherwise as it is.
func (c *Call) withFrames(r game.Result) game.Result {
	if len(r.Frames) > 0 || c.Result == nil {
		return r
	}
	whole, err := c.Result(r.Meet, r.Race)
	if err != nil {
		return r
	}
	return whole
}

// chooseResult finds a race of this meet, or of the last if this one has none yet.
func chooseResult(v *game.View, words []string) (game.Result, error) {
	if v.Last == nil {
		return game.Result{}, errors.New("no race has been run yet")
	}
	if len(words) == 0 {
		return *v.Last, nil
	}
	race, err := strconv.Atoi(words[0])
	if err != nil {
		return game.Result{}, cli.Usagef("usage: results [RACE], where RACE is its number")
	}
	run := v.Results
	if len(run) == 0 && v.LastMeet != nil {
		run = v.LastMeet.Results
	}
	i := slices.IndexFunc(run, func(r game.Result) bool { return r.Race == race })
	if i < 0 {
		return game.Result{}, fmt.Errorf("race %d has not been run at this meet", race)
	}
	return run[i], nil
}
