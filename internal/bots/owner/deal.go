package owner

import (
	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
)

// answer takes a sale or a swap that leaves the rival no worse off, and joins no syndicate.
// To one who has offered too little for a horse, it names its price.
func (m *mind) answer(o Offer) []game.Command {
	var gain money.Cents
	for _, sale := range o.Deal.Sales {
		h, _ := m.Register.Horse(sale.Horse)
		switch m.tag {
		case sale.Seller:
			gain += sale.Price - engine.Commission(max(sale.Price, h.Value())) - m.prize(&h)
		case sale.Buyer:
			gain += m.bargain(&h) - sale.Price
		}
	}
	yes := o.Possible && len(o.Deal.Sales) > 0 && gain >= 0
	commands := []game.Command{game.Answer{Offer: o.No, For: m.tag, Yes: yes}}
	if gain < 0 && len(o.Deal.Sales) == 1 {
		sale := o.Deal.Sales[0]
		h, _ := m.Register.Horse(sale.Horse)
		unit := roundUnit(h.Value())
		if sale.Price = m.bargain(&h).Floor(unit); sale.Seller == m.tag {
			sale.Price = m.prize(&h).Scale(100, 95).Floor(unit) + unit
		}
		if sale.Seller == m.tag || sale.Price >= h.Value() {
			commands = append(commands, game.Propose{Deal: game.Deal{Sales: []game.Sale{sale}}})
		}
	}
	return commands
}

// prize is what one of the rival's own horses is worth to it, with any race that it has yet to run.
func (m *mind) prize(h *engine.Horse) money.Cents {
	_, today := m.bestRace(h)
	if race := m.busy[h.ID]; race >= m.Race {
		ol := m.outlook(race)
		today = max(m.takings(h, ol, ol.usual), ol.EntryFee)
	}
	return h.Value() + today + m.future(h)
}

// bargain is the most that the rival would pay a player for a horse. Since the seller
// knows the horse, that is never much over what the Track would give for it.
func (m *mind) bargain(h *engine.Horse) money.Cents {
	return min(h.CashIn()+min(m.future(h), h.Value().Percent(10)), max(m.Cash-m.reserve(), 0))
}
