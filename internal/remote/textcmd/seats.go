package textcmd

import (
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"hhr/internal/cli"
	"hhr/internal/text/paper"
)

var seatColumns = []column{
	{key: "number", text: paper.Column{Width: 3, Whole: true}},
	{key: "tag", text: paper.Column{Width: 5, Whole: true}},
	{key: "name", text: paper.Column{Width: 20, Whole: true}, name: true},
	{key: "warning", text: paper.Column{Whole: true}, spare: 1, folds: true},
}

func (c *Call) seats([]string) error {
	waiting := c.admin().SeatRequests()
	wanted := table{columns: seatColumns, headless: true}
	for _, r := range waiting {
		warning := strings.Join(c.admin().SeatWarnings(r), " ")
		wanted.add(number(r.Number), text(r.Player.Tag), text(r.Player.Name), text(warning))
	}
	c.list(wanted)
	if len(waiting) == 0 {
		c.printf("No phone is asking for a seat.")
	} else {
		c.printf("Ask the player what number their phone shows, and give: seat NUMBER")
	}
	return nil
}

func (c *Call) seatCommand() command {
	var refuse bool
	return command{
		use: "seat NUMBER [--refuse]", short: "let in the phone that shows a number", least: 1, most: 1,
		flags: func(fs *pflag.FlagSet) { fs.BoolVar(&refuse, "refuse", false, "turn it away instead") },
		run:   func(words []string) error { return c.answerSeat(words[0], !refuse) },
	}
}

func (c *Call) answerSeat(typed string, yes bool) error {
	number, err := strconv.Atoi(typed)
	if err != nil {
		return cli.Usagef("usage: seat NUMBER [--refuse], with a number that 'seats' lists")
	}
	answer, err := c.admin().AnswerSeatRequest(number, yes)
	switch {
	case err != nil:
		return err
	case !yes:
		c.printf("Phone %d is refused.", number)
		return nil
	}
	c.printf("Phone %d is in, as %s.", number, answer.Player.Name)
	collect := c.admin().ChipsToCollect(answer)
	if collect != "" {
		c.printf("%s", collect)
	}
	return nil
}
