package textcmd

import (
	"errors"

	"hhr/internal/game/studbook"
	"hhr/internal/remote/verbs"
)

func (c *Call) sellCommand() command {
	var sure bool
	return command{
		use: "sell [HORSE] [--yes]", short: "cash a horse in, for 95% of its value",
		who: player, most: many, lists: true,
		flags: yesFlag(&sure, "sell it; without this you are only told the price"),
		more: func() {
			c.printf("The Track buys any horse back. To sell to a player, see: help offer")
			if c.inLeague() {
				c.printf("A horse that is drawn in a race cannot be sold until that is over.")
			}
			if c.timePasses() {
				c.printf("It also buys any horse on your farm, by its name or a number such as B12.")
			}
			c.explainHorse()
		},
		run: func(words []string) error { return c.sell(words, sure) },
	}
}

func (c *Call) sell(words []string, sure bool) error {
	if len(words) > 0 {
		return c.sellOne(words, sure)
	}
	lent := c.view().Night != nil
	horses, err := c.listStable(func(h verbs.Horse) bool { return h.Managed && !lent })
	switch {
	case lent:
		c.printf("A race night's horses are lent, and cannot be sold.")
	case len(horses) > 0:
		c.printf("The Track pays 95%% of a horse's worth, as in: sell %d", horses[0].ID)
	}
	return err
}

func (c *Call) sellOne(words []string, sure bool) error {
	r, onFarm, err := c.stockToSell(words)
	switch {
	case onFarm && err != nil:
		return err
	case onFarm:
		return c.confirm(c.owner().SellStock(r.No, sure))
	}
	h, err := c.findOwn(words)
	if err != nil {
		return err
	}
	return c.confirm(c.owner().Sell(h.ID, sure))
}

// stockToSell finds the horse on the caller's farm that sell's words mean, if they mean one.
// A part of a name goes first to the stable.
func (c *Call) stockToSell(words []string) (r studbook.Record, meant bool, err error) {
	v, name := c.view(), joinWords(words)
	r, err = verbs.FindRecord(v.Time.Farm(c.user().Tag()), name)
	switch {
	case errors.Is(err, verbs.ErrNoSuchHorse):
		return r, false, nil
	case err == nil && verbs.IsCalled(r, name):
		return r, true, nil
	}
	_, notInStable := c.findOwn(words)
	return r, notInStable != nil, err
}
