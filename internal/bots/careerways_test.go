package bots

import (
	"cmp"
	"slices"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/bots/owner"
	"hhr/internal/bots/trainer"
	"hhr/internal/game"
)

// canBuy reports whether the hero may have a horse of the Track's, and would have some cash left.
func (c *career) canBuy(h engine.Horse, stable int, left money.Cents) bool {
	now := c.View().Time
	return h.Owner == engine.Track && now.Offers(h.ID) && now.MayBuy(hero, stable, h) == nil &&
		now.Asking(h)+left <= c.query().Available()
}

// buy gets a horse at the Track's price. No rival is let bid against the hero.
func (c *career) buy(h engine.Horse) {
	c.order(game.OpenAuction{Horse: h.ID})
	c.act(game.Bid{Horse: h.ID, For: hero, Amount: c.View().Auction.Least()})
	c.knockDown()
}

// atRandom buys any horse at one meet in three, if it has a stall and would have a meet's feed and fees left.
// It runs every horse that is not tired, in any race that asks no supplemental fee.
func atRandom(c *career) {
	const spare = 2_000 * money.Dollar
	if c.View().Race > 1 {
		return
	}
	stable := len(c.owner(hero).Stable)
	horses := c.View().Register.Select(func(h engine.Horse) bool { return c.canBuy(h, stable, spare) })
	if len(horses) > 0 && c.chance.IntN(3) == 0 {
		c.buy(horses[c.chance.IntN(len(horses))])
	}
	for _, h := range c.owner(hero).Stable {
		if c.query().Tiredness(h.ID) > 0 {
			continue
		}
		var races []int
		for i, o := range c.query().Prospects(h.ID).Options {
			_, err := c.query().Quote(game.Enter{Race: i + 1, Horse: h.ID})
			if err == nil && o.Entry.Supplement == 0 && o.Entry.Cost() <= c.query().Available() {
				races = append(races, i+1)
			}
		}
		if len(races) > 0 {
			c.act(game.Enter{Race: races[c.chance.IntN(len(races))], Horse: h.ID})
		}
	}
}

// byRecipe buys the best horse for each race, runs it, and cashes it in. It knows the hidden ratings,
// risks no horse in a claimer, and lets a race go by unless a Sharp would expect to gain by it.
func byRecipe(c *career) {
	for _, h := range c.owner(hero).Stable {
		c.act(game.CashIn{Horse: h.ID})
	}
	v, careful := c.View(), recipe{careful: true}
	race := v.Conditions()
	if v.Time.MayEnter(hero, race) != nil {
		return
	}
	analysis := owner.Analyze(v)
	gain := func(h engine.Horse) money.Cents {
		return analysis.Rate(h, v.Race).Purse - race.EntryFee - (v.Time.Asking(h) - h.CashIn())
	}
	horses := c.query().ForSale(v.Race).Select(func(h engine.Horse) bool {
		return c.canBuy(h, 0, race.EntryFee+game.FeedBill) && careful.wants(h, race, money.Max) && gain(h) > 0
	})
	if len(horses) == 0 {
		return
	}
	byMerit := func(a, b engine.Horse) int { return cmp.Compare(careful.merit(a), careful.merit(b)) }
	best := slices.MaxFunc(horses, byMerit)
	c.buy(best)
	c.act(game.Enter{Race: v.Race, Horse: best.ID})
}

// fillyAlone does nothing but run the first horse where the trainer says.
func fillyAlone(c *career) {
	if c.View().Race > 1 {
		return
	}
	for _, entry := range trainer.Entries(c.query(), hero) {
		c.act(entry)
	}
}
