package textcmd

import (
	"strings"

	"hhr/internal/cli"
	"hhr/internal/text/paper"
)

var adviceColumns = []column{
	idColumn, horseColumn, {key: "race", text: paper.Figures("RACE", 4)}, {key: "entered"},
	{key: "why", text: paper.Column{Head: "TRAINER:", Whole: true}, spare: 2, folds: true},
}

func (c *Call) trainerCommand() command {
	const use = "trainer [on|off|enter]"
	return command{
		use: use, short: "advice on your horses, or have them entered", most: 1, lists: true,
		more: func() {
			c.paragraph("With 'on' the trainer makes your entries at every meet, and pays their fees from your cash. " +
				"'enter' makes those that are advised, now.")
		},
		run: func(words []string) error {
			switch strings.ToLower(joinWords(words)) {
			case "":
				return c.listAdvice()
			case "on":
				return c.confirm(c.owner().SetTrainer(true))
			case "off":
				return c.confirm(c.owner().SetTrainer(false))
			case "enter":
				return c.confirm(c.owner().EnterAsAdvised())
			}
			return cli.Usagef("usage: %s", use)
		},
	}
}

func (c *Call) listAdvice() error {
	trainer, err := c.owner().Trainer()
	if err != nil {
		return err
	}
	t := table{columns: adviceColumns}
	for _, a := range trainer.Advice {
		t.add(number(a.Horse.ID), text(a.Horse.Name), number(a.Race).when(a.Race != 0),
			truth(a.Entered, ""), text(a.Why))
	}
	c.list(t)
	for _, hint := range trainer.Hints {
		c.paragraph(hint.Words)
	}
	if len(trainer.Unmade()) > 0 {
		c.printf("To make those entries now: trainer enter")
	}
	other := "on"
	if trainer.Enters {
		other = "off"
	}
	c.printf("%s To change that: trainer %s", trainer.Words(), other)
	return nil
}
