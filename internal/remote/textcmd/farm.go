package textcmd

import (
	"fmt"
	"slices"

	"hhr/internal/cli"
	"hhr/internal/game/studbook"
	"hhr/internal/remote/verbs"
	"hhr/internal/report/bloodstock"
	"hhr/internal/text/paper"
)

// farmCommands are those of a track where time passes.
func (c *Call) farmCommands() []command {
	commands := []command{
		{
			use: "farm", short: "your mares, sires and young horses", lists: true, run: c.farm,
			more: func() { c.printf("To cash one in: sell HORSE") },
		},
		c.retireCommand(),
		c.siresCommand(),
		c.mateCommand(),
		{
			use: "name FOAL [NEWNAME]", short: "name a young horse, or keep its name", least: 1, most: many,
			more: c.explainRecord, run: c.nameFoal,
		},
		c.pedigreeCommand(),
		c.yearlingsCommand(),
		c.consignCommand(),
		c.trainerCommand(),
	}
	for i := range commands {
		commands[i].where = timedOnly
	}
	return commands
}

var stockColumns = []column{
	bookColumn, horseColumn,
	{key: "kind", text: paper.Column{Head: "IS A", Width: 14}, spare: 1, folds: true},
	{key: "age"},
	{key: "value", text: valueColumn.text, spare: 3, folds: true},
	{key: "cash_in"}, {key: "unnamed"},
	{key: "doing", text: paper.Column{Head: "NOW", Whole: true}, spare: 4, folds: true},
}

func (c *Call) farm([]string) error {
	f, err := c.owner().Farm()
	if err != nil {
		return err
	}
	c.printf("YOUR FARM  %s", bloodstock.Date(f.Time))
	c.listStock(f, f.Stock)
	c.paragraph(f.Summary)
	if len(f.Stock) == 0 {
		c.printf("To begin, retire a filly or mare: retire HORSE")
	}
	c.tellIdleMare(f)
	c.tellReminders()
	return nil
}

func (c *Call) listStock(f verbs.Farm, stock []studbook.Record) {
	t := table{columns: stockColumns}
	for _, r := range stock {
		t.add(bookNumber(r.No), text(r.Name), text(bloodstock.Kind(f.Time, r)), number(r.Age(f.Time.Year())),
			dollars(f.Time.Worth(r)), dollars(f.Time.CashIn(r)), truth(r.Unnamed, ""),
			text(bloodstock.Doing(f.Time, r)))
	}
	c.list(t)
}

func (c *Call) tellIdleMare(f verbs.Farm) {
	i := slices.IndexFunc(f.Stock, func(r studbook.Record) bool { return f.Time.MayCover(r) == nil })
	if i >= 0 {
		c.printf("To choose a sire for %s: sires %s", f.Stock[i].Name, verbs.BookNumber(f.Stock[i].No))
	}
}

// Reminders says what waits for the caller where time passes, and what to type.
func (c *Call) Reminders() (lines []string) {
	for _, r := range c.user().Reminders() {
		how := "To see them: yearlings"
		if r.Foal != 0 {
			how = fmt.Sprintf("To give one: name %s NEWNAME", verbs.BookNumber(r.Foal))
		}
		lines = append(lines, r.Words+" "+how)
	}
	return lines
}

func (c *Call) tellReminders() {
	for _, line := range c.Reminders() {
		c.paragraph(line)
	}
}

func (c *Call) retireCommand() command {
	var sure bool
	return command{
		use: "retire HORSE [--yes]", short: "send a racehorse to your farm, for good", least: 1, most: many,
		flags: yesFlag(&sure, "retire it; without this you are only told the terms"),
		more:  c.explainHorse,
		run:   func(words []string) error { return c.retire(words, sure) },
	}
}

func (c *Call) retire(words []string, sure bool) error {
	h, err := c.findOwn(words)
	if err != nil {
		return err
	}
	if err := c.confirm(c.owner().Retire(h.ID, sure)); err != nil {
		return err
	}
	f, err := c.owner().Farm()
	if err == nil { // if not, only a hint is lost
		c.tellIdleMare(f)
	}
	return nil
}

func (c *Call) nameFoal(words []string) error {
	foal, rest, err := c.cutStock(words)
	if err != nil {
		return err
	}
	switch {
	case len(rest) > 0:
		return c.confirm(c.owner().NameFoal(foal.No, joinWords(rest)))
	case verbs.IsCalled(foal, joinWords(words)):
		return c.confirm(c.owner().NameFoal(foal.No, foal.Name))
	}
	return cli.Usagef("usage: name FOAL NEWNAME. To keep the name %s: name %s", foal.Name, verbs.BookNumber(foal.No))
}
