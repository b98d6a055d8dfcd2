package yearlings

import (
	"cmp"
	"fmt"

	"hhr/crt"
	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/screen/ask"
	"hhr/internal/screen/describe"
	"hhr/internal/screen/sound"
	"hhr/internal/screen/widgets"
)

func (c *catalogue) bid(e entry) error {
	const format = "What is the most that you will pay for %s? The guide is %v. " +
		"If yours is the top bid, you pay only enough to beat the next. 0 is no bid."
	usual := cmp.Or(c.bids[e.Horse], max(e.Guide, e.Reserve))
	command := func(sum money.Cents) game.Command { return game.YearlingBid{Horse: e.Horse, For: c.tag, Max: sum} }
	f := ask.NewForm(c.s, fmt.Sprint("LOT ", e.number), fmt.Sprintf(format, e.horse.Name, e.Guide), 1)
	sum := c.askSum(f, "Your top bid", usual, command)
	if err := f.End(); err != nil {
		return err
	}
	if sum >= describe.SlipFactor*max(e.Guide, e.Reserve) {
		sure, err := c.s.C.Confirm(fmt.Sprintf("The guide is only %v. Bid up to %v?", e.Guide, sum))
		if !sure {
			return err
		}
	}
	return c.give(command(sum))
}

func (c *catalogue) consign(e entry) error {
	const format = "%s should fetch about %v, of which the Track would take %v. " +
		"If the bidding stops below your reserve, the yearling comes home."
	command := func(sum money.Cents) game.Command { return game.Consign{Horse: e.Horse, Reserve: sum} }
	f := ask.NewForm(c.s, "SELL A YEARLING", fmt.Sprintf(format, e.horse.Name, e.Guide, engine.Commission(e.Guide)), 1)
	sum := c.askSum(f, "Your reserve", c.time.UsualReserve(e.horse), command)
	if err := f.End(); err != nil {
		return err
	}
	return c.give(command(sum))
}

// A commandFor makes a command of a sum.
type commandFor func(money.Cents) game.Command

// askSum asks for dollars until the command that they make would be allowed.
func (c *catalogue) askSum(f ask.Form, label string, usual money.Cents, command commandFor) money.Cents {
	p := crt.Prompt{Label: label, Limit: 18, Default: usual.String()}
	return widgets.Parse(f.Form, p, func(text string) (money.Cents, error) {
		sum, err := money.ParseDollars(text)
		if err != nil {
			return 0, err
		}
		return sum, c.s.Allowed(command(sum))
	})
}

func (c *catalogue) give(command game.Command) error {
	done, err := c.s.Do(command)
	if done {
		sound.Play(c.s.C, sound.Sold)
	}
	return err
}
