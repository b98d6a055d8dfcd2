package textcmd

import (
	"slices"
	"strings"

	"hhr/internal/cli"
	"hhr/internal/game/riding"
	"hhr/internal/remote/verbs"
	"hhr/internal/text/english"
	"hhr/internal/text/paper"
)

var (
	planColumn    = column{key: "orders", text: paper.Column{Head: "ORDERS", Width: 6}, spare: 1, folds: true}
	ordersColumns = []column{
		idColumn, horseColumn, {key: "entered", text: paper.Figures("RACE", 4), spare: 2, folds: true},
		{key: planColumn.key, text: planColumn.text},
	}
)

func (c *Call) ordersCommand() command {
	return command{
		use: "orders [HORSE PLAN]", short: "tell a jockey how to ride while you are away",
		who: player, where: leagueOnly, most: many, lists: true, run: c.orders, dates: c.tellNextRace,
		more: func() {
			c.paragraph("Orders are secret, and stand until you change them. " +
				"If you are there, your own choices come first. PLAN is one of these.")
			c.explainPlans()
			c.explainHorse()
		},
	}
}

func allPlans() []riding.Plan { return append(slices.Clip(riding.Plans), riding.NoPlan) }

func (c *Call) explainPlans() {
	for _, p := range allPlans() {
		c.define(len(riding.NoPlan.Name()), p.Name(), english.Capital(p.Words())+".")
	}
}

func (c *Call) orders(words []string) error {
	if len(words) == 0 {
		return c.listOrders()
	}
	name, word := words[:len(words)-1], words[len(words)-1]
	plans := allPlans()
	i := slices.IndexFunc(plans, func(p riding.Plan) bool { return strings.EqualFold(word, p.Name()) })
	if i < 0 || len(name) == 0 {
		return cli.Usagef("usage: orders HORSE PLAN, where PLAN is lead, wait, rail, wide or none")
	}
	h, err := c.findOwn(name)
	if err != nil {
		return err
	}
	return c.confirm(c.owner().GiveOrders(h.ID, plans[i]))
}

func (c *Call) listOrders() error {
	stable, err := c.owner().Stable()
	if err != nil {
		return err
	}
	stable = slices.DeleteFunc(stable, func(h verbs.Horse) bool { return !h.Managed })
	t := table{columns: ordersColumns}
	for _, h := range stable {
		t.add(number(h.ID), text(h.Name), number(h.Entered).when(h.Entered != 0), text(h.Orders.Name()))
	}
	c.list(t)
	if len(stable) == 0 {
		c.tellNoHorses()
		return nil
	}
	c.printf("Give a horse and a plan, as in: orders %d %s", stable[0].ID, riding.Wait)
	c.explainPlans()
	return nil
}
