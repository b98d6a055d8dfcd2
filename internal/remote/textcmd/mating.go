package textcmd

import (
	"slices"

	"hhr/engine/money"
	"hhr/internal/cli"
	"hhr/internal/game/studbook"
	"hhr/internal/remote/verbs"
	"hhr/internal/text/paper"
)

var sireColumns = []column{
	bookColumn, horseColumn,
	{key: "fee", text: paper.Figures("FEE", 9)},
	{key: "class", text: paper.Figures("BEST", 6), spare: 2, folds: true},
	{key: "stays", text: paper.Figures("STAYS", 5), spare: 3, folds: true},
	{key: "style", text: paper.Column{Head: "STYLE", Width: 12}, spare: 4, folds: true},
	{key: "owner"},
}

var matchColumns = append(slices.Clip(sireColumns),
	column{key: "foal", text: paper.Figures("FOAL", 11), spare: 1, folds: true})

func sireCells(sire studbook.Record, fee money.Cents) []cell {
	return []cell{
		bookNumber(sire.No), text(sire.Name), dollars(fee), number(sire.Best), number(sire.Stays),
		text(sire.Style.String()), text(sire.Owner),
	}
}

func (c *Call) siresCommand() command {
	return command{
		use: "sires [MARE]", short: "the sires at stud, or the foals for a mare", most: many, lists: true,
		more: func() {
			c.paragraph("BEST is his best class, and STAYS is in furlongs. " +
				"Four foals in five have a best class within FOAL.")
			c.explainRecord()
		},
		run: func(words []string) error {
			if len(words) > 0 {
				return c.listMatches(words)
			}
			return c.listSires()
		},
	}
}

func (c *Call) listSires() error {
	now, err := c.owner().Time()
	if err != nil {
		return err
	}
	t := table{columns: sireColumns}
	for _, sire := range now.Sires() {
		t.add(sireCells(sire, now.Fee(sire))...)
	}
	c.list(t)
	c.printf("For the foals that a mare of yours could have: sires MARE")
	return nil
}

func (c *Call) listMatches(words []string) error {
	mare, err := c.findStock(words)
	if err != nil {
		return err
	}
	stud, err := c.owner().Stud(mare.No)
	if err != nil {
		return err
	}
	t := table{columns: matchColumns}
	for _, m := range stud.Matches {
		foal, _ := m.Foal(stud.Time, stud.Mare)
		t.add(append(sireCells(m.Sire, m.Fee), text(foal))...)
	}
	if c.Prompt { // which shows a page at a time
		c.suggestSire(stud)
		c.list(t)
		return nil
	}
	c.list(t)
	c.suggestSire(stud)
	return nil
}

func (c *Call) suggestSire(stud verbs.Stud) {
	m, ok := stud.Suggestion()
	if !ok {
		c.printf("There is no sire that you can send %s to.", stud.Mare.Name)
		return
	}
	const hint = "To send her to %s, for %v: mate %s %s"
	c.printf(hint, m.Sire.Name, m.Fee, verbs.BookNumber(stud.Mare.No), verbs.BookNumber(m.Sire.No))
}

func (c *Call) mateCommand() command {
	var sure bool
	return command{
		use: "mate MARE SIRE [--yes]", short: "send a mare to a sire, for a foal next year", least: 2, most: many,
		flags: yesFlag(&sure, "pay his fee; without this you are only told the terms"),
		more:  c.explainRecord,
		run:   func(words []string) error { return c.mate(words, sure) },
	}
}

func (c *Call) mate(words []string, sure bool) error {
	t, err := c.owner().Time()
	if err != nil {
		return err
	}
	mare, rest, err := c.cutStock(words)
	if err != nil {
		return err
	}
	if len(rest) == 0 {
		return cli.Usagef("usage: mate MARE SIRE. To choose one: sires %s", verbs.BookNumber(mare.No))
	}
	sire, err := findAmong(t.Sires(), rest, "at stud")
	if err != nil {
		return err
	}
	return c.confirm(c.owner().Mate(mare.No, sire.No, sure))
}
