package textcmd

import (
	"fmt"

	"github.com/spf13/pflag"

	"hhr/internal/text/english"
	"hhr/internal/text/paper"
)

var claimColumns = []column{
	postColumn, {key: "id"}, horseColumn, {key: "owner", text: paper.Column{Head: "OWNER", Width: 5}, spare: 4},
	{key: "value", text: valueColumn.text, spare: 1}, {key: "price", text: paper.Figures("PRICE", 10)},
	{key: "claimed"},
}

func (c *Call) claimCommand() command {
	var sure bool
	var race int
	return command{
		use: "claim [POST] [--yes]", short: "the claiming prices, or claim in secret",
		who: player, most: many, lists: true,
		atOnce: true, // or it could wait, and land on the next race
		flags: func(fs *pflag.FlagSet) {
			fs.BoolVar(&sure, "yes", false, "lodge the claim; without this you are only told the terms")
			fs.IntVar(&race, "race", 0, "refuse the claim unless race `N` is the one at hand")
		},
		more: func() {
			c.paragraph("You may claim one runner in a claiming race, by its post or name, until the off. " +
				"It is yours after the race, unless it wins. If others claim it too, lots are drawn.")
		},
		run: func(words []string) error { return c.claim(words, race, sure) },
	}
}

func (c *Call) claim(words []string, race int, sure bool) error {
	v := c.view()
	if race != 0 && race != v.Race {
		return fmt.Errorf("race %d is not the one at hand", race)
	}
	if len(words) == 0 {
		return c.listClaims()
	}
	if _, err := c.owner().Claimable(); err != nil {
		return err
	}
	h, err := findRunner(runners(v), joinWords(words))
	if err != nil {
		return err
	}
	return c.confirm(c.owner().Claim(h.ID, sure))
}

func (c *Call) listClaims() error {
	own, err := c.owner().OwnClaim()
	if err != nil {
		return err
	}
	claimable, whyNone := c.owner().Claimable()
	t := table{columns: claimColumns}
	for _, r := range claimable {
		h := r.Horse
		t.add(number(r.Post), number(h.ID), text(h.Name), text(h.Owner), dollars(h.Value()), dollars(r.Price),
			truth(r.Post == own.Post, ""))
	}
	c.list(t)
	switch {
	case own.Post != 0:
		c.printf("Your claim is on %s, at post %d. It holds back %v.", own.Horse.Name, own.Post, own.Price)
	case whyNone != nil:
		c.printf("%s", english.Sentence(whyNone))
	case len(claimable) == 0:
		c.printf("There is nothing to claim: every runner is yours.")
	default:
		c.printf("Give a post, as in: claim %d", claimable[0].Post)
	}
	return nil
}
