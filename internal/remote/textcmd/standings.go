package textcmd

import (
	"fmt"
	"slices"

	"github.com/spf13/pflag"

	"hhr/engine/money"
	"hhr/internal/cli"
	"hhr/internal/remote/verbs"
	"hhr/internal/text/english"
	"hhr/internal/text/paper"
)

// The rows of standings that a person is given unless they ask, and the most that anyone is at a time.
const (
	usualStandings = 20
	maxStandings   = 1000
)

var standingColumns = []column{
	{key: "rank", text: paper.Figures("RANK", 4)},
	{key: "tag", text: paper.Column{Head: "TAG", Width: 5}, spare: 1},
	{key: "name", text: paper.Column{Head: "NAME", Width: nameWidth}, name: true},
	{key: "cash", text: paper.Figures("CASH", 14), spare: 3},
	{key: "horses", text: paper.Figures("HORSES", 6), spare: 4},
	{key: "worth", text: paper.Figures("WORTH", 14)},
	{key: "was"}, {key: "change"}, {key: "left"},
}

// leaderColumns have the same keys, and show what a race night's leader board does.
var leaderColumns = append(slices.Clone(standingColumns[:3]),
	column{key: "cash"}, column{key: "horses"},
	column{key: "worth", text: paper.Figures("MONEY", 11)},
	column{key: "was", text: paper.Figures("WAS", 4), spare: 3},
	column{key: "change", text: paper.Figures("LAST RACE", 11), spare: 2},
	column{key: "left", text: paper.Column{Whole: true}, spare: 4, folds: true},
)

func (c *Call) standingsCommand() command {
	var from, rows int
	return command{
		use: "standings", short: "the players by worth, or a night's leader board", who: watcher, lists: true,
		dates: c.tellNextRace,
		flags: func(fs *pflag.FlagSet) {
			fs.IntVar(&rows, "rows", 0, fmt.Sprintf("list `N` players, up to %d", maxStandings))
			fs.IntVar(&from, "from", 1, "begin at row `N`")
		},
		more: func() {
			c.printf("Without --rows, text has %d players, and CSV and JSON have %d.",
				usualStandings, maxStandings)
		},
		run: func([]string) error { return c.standings(from, rows) },
	}
}

func (c *Call) standings(from, rows int) error {
	switch {
	case from < 1:
		return cli.Usagef("--from takes a row from 1 on, not %d", from)
	case rows < 0 || rows > maxStandings:
		return cli.Usagef("--rows takes 1 to %d, not %d", maxStandings, rows)
	case rows == 0 && c.inText():
		rows = usualStandings
	case rows == 0:
		rows = maxStandings
	}
	s, err := c.user().Standings(from-1, rows)
	if err != nil {
		return err
	}
	t, title := table{columns: standingColumns}, "Standings"
	if s.Night {
		t, title = table{columns: leaderColumns}, "Leader board"
	}
	for _, row := range s.Rows {
		t.add(standingCells(row)...)
	}
	isOwn := func(row verbs.Standing) bool { return row.Player.Tag == s.Own.Player.Tag }
	c.printf("%s: %s", title, english.Count(s.Total, "player"))
	c.list(t)
	last := from - 1 + len(s.Rows)
	if last < s.Total {
		c.tellLeftOut(fmt.Sprintf("And %d more: standings --from %d", s.Total-last, last+1))
	}
	if s.Own.Rank > 0 && !slices.ContainsFunc(s.Rows, isOwn) {
		c.printf("You are %s, with %v.", english.Ordinal(s.Own.Rank), s.Own.Worth)
	}
	return nil
}

func standingCells(s verbs.Standing) []cell {
	return []cell{
		number(s.Rank), text(s.Player.Tag), text(s.Player.Name), dollars(s.Cash), number(s.Horses), dollars(s.Worth),
		number(s.Was).when(s.Was > 0), change(s.Change).when(s.Was > 0), truth(s.Player.Retired, "gone home"),
	}
}

// change is shown with its sign, whichever that is.
func change(by money.Cents) cell {
	if by > 0 {
		return dollars(by).shownAs("+" + by.String())
	}
	return dollars(by)
}
