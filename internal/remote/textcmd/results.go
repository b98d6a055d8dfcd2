package textcmd

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/spf13/pflag"

	"hhr/internal/cli"
	"hhr/internal/game"
	"hhr/internal/report"
)

func (c *Call) resultsCommand() command {
	var meet meetFlag
	return command{
		use: "results [RACE]", short: "the last race's finish and prices, or another's",
		who: watcher, most: 1, lists: true, dates: c.tellNextRace,
		flags: func(fs *pflag.FlagSet) { fs.Var(&meet, "meet", "the winners at meet `N`, or its race RACE") },
		more: func() {
			c.printf("CSV and JSON have a row for each finisher, of every race that is asked for.")
		},
		run: func(words []string) error { return c.results(words, int(meet)) },
	}
}

// A meetFlag is the number of a meet, or 0 if none was given.
type meetFlag int

func (m *meetFlag) String() string { return strconv.Itoa(int(*m)) }
func (m *meetFlag) Type() string   { return "int" }

func (m *meetFlag) Set(word string) error {
	n, err := strconv.Atoi(word)
	if err != nil || n < 1 {
		return errors.New("a meet's number is 1 or more")
	}
	*m = meetFlag(n)
	return nil
}

func (c *Call) results(words []string, meet int) error {
	v := c.view()
	races, err := c.chooseResults(v, words, meet)
	switch {
	case err != nil:
		return err
	case !c.inText():
		c.list(finishers(races...))
	case meet != 0 && len(words) == 0:
		c.tellWinners(v, meet, races)
	default:
		c.tellResult(v, races[0])
	}
	return nil
}

// chooseResults finds the last race, a meet's races, or one by its number.
// If no meet is named, that is this one, or the last if this one has no result yet.
func (c *Call) chooseResults(v *game.View, words []string, meet int) ([]game.Result, error) {
	switch {
	case meet == 0 && v.Last == nil:
		return nil, errors.New("no race has been run yet")
	case meet == 0 && len(words) == 0:
		return []game.Result{*v.Last}, nil
	case len(words) == 0:
		return c.racesOf(v, meet)
	}
	race, err := strconv.Atoi(words[0])
	if err != nil {
		return nil, cli.Usagef("usage: results [RACE], where RACE is its number")
	}
	latest := v.Meet
	if len(v.Results) == 0 && v.LastMeet != nil {
		latest = v.LastMeet.Number
	}
	races, err := c.racesOf(v, cmp.Or(meet, latest))
	i := slices.IndexFunc(races, func(r game.Result) bool { return r.Race == race })
	switch {
	case err != nil:
		return nil, err
	case i >= 0:
		return races[i : i+1], nil
	case meet == 0:
		return nil, fmt.Errorf("race %d has not been run at this meet", race)
	}
	return nil, fmt.Errorf("race %d of meet %d has not been run", race, meet)
}

// racesOf returns a meet's results. Only those that the view lacks are read from their files.
func (c *Call) racesOf(v *game.View, meet int) ([]game.Result, error) {
	if meet >= v.Meet || v.LastMeet != nil && meet == v.LastMeet.Number {
		return report.Source{}.Races(v, meet)
	}
	rendering.Lock()
	defer rendering.Unlock()
	return report.Source{Result: c.readResult}.Races(v, meet)
}

// readResult reads a race that is over. Its error names none of the server's files.
func (c *Call) readResult(meet, race int) (game.Result, error) {
	if c.Result != nil {
		r, err := c.Result(meet, race)
		if err == nil {
			return r, nil
		}
	}
	return game.Result{}, fmt.Errorf("the track has no results of meet %d that it can read", meet)
}

// withFrames returns a race whole, if its file can be read, and otherwise as it is.
func (c *Call) withFrames(r game.Result) game.Result {
	if len(r.Frames) > 0 {
		return r
	}
	whole, err := c.readResult(r.Meet, r.Race)
	if err != nil {
		return r
	}
	return whole
}
