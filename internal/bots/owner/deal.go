package owner

import (
	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
)

// answer takes a sale or a swap that leaves the rival no worse off, and joins no syndicate.
// To one who has offered too little for a horse, it names its price.
func (d *decider) answer(o Offer) []game.Command {
	var gain money.Cents
	for _, sale := range o.Deal.Sales {
		h, _ := d.Register.Horse(sale.Horse)
		switch d.tag {
		case sale.Seller:
			gain += sale.Price - engine.Commission(max(sale.Price, h.Value())) - d.sellingValue(&h)
		case sale.Buyer:
			gain += d.buyingValue(&h) - sale.Price
		}
	}
	yes := o.Possible && len(o.Deal.Sales) > 0 && gain >= 0
	commands := []game.Command{game.Answer{Offer: o.No, For: d.tag, Yes: yes}}
	if gain < 0 && len(o.Deal.Sales) == 1 {
		sale := o.Deal.Sales[0]
		h, _ := d.Register.Horse(sale.Horse)
		unit := roundUnit(h.Value())
		sale.Price = d.buyingValue(&h).Floor(unit)
		if sale.Seller == d.tag {
			sale.Price = d.sellingValue(&h).Scale(100, 95).Floor(unit) + unit
		}
		if sale.Seller == d.tag || sale.Price >= h.Value() {
			commands = append(commands, game.Propose{Deal: game.Deal{Sales: []game.Sale{sale}}})
		}
	}
	return commands
}

// sellingValue is what one of the rival's own horses is worth to it, with any race that it has yet to run.
func (d *decider) sellingValue(h *engine.Horse) money.Cents {
	_, today := d.bestRace(h)
	if race := d.busy[h.ID]; race >= d.Race {
		ol := d.outlook(race)
		today = max(d.takings(h, ol, ol.usual), ol.EntryFee)
	}
	return h.Value() + today + d.future(h)
}

// buyingValue is the most that the rival would pay a player for a horse. Since the seller
// knows the horse, that is never much over what the Track would give for it.
func (d *decider) buyingValue(h *engine.Horse) money.Cents {
	return min(h.CashIn()+min(d.future(h), h.Value().Percent(10)), max(d.Cash-d.reserve(), 0))
}
