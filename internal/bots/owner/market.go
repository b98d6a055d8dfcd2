package owner

import (
	"cmp"
	"slices"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
)

// A prospect is a Track horse, with what buying it at its value and running it should make.
type prospect struct {
	*engine.Horse
	gain money.Cents
}

// budget is the most that the rival would pay for any horse to run in a race.
func (m *mind) budget(race int) money.Cents {
	c := &m.Card[race-1]
	return min(m.Cash-m.reserve()-c.EntryFee-c.Supplement, m.worth().Percent(m.dearest))
}

// gain is what comes of buying a horse at its value, running it once and cashing it in.
func (m *mind) gain(h *engine.Horse, race int) money.Cents {
	return m.profit(h, race) - engine.Commission(h.Value())
}

// prospects lists the horses that the rival could buy for a race and gain by, the best first.
func (m *mind) prospects(race int) []prospect {
	if !m.isOpen(race) || m.starters(race) >= maxStarters {
		return nil
	}
	ol, budget, petty := m.outlook(race), m.budget(race), m.petty(race)
	var list []prospect
	for _, h := range ol.forSale {
		if h.Value() > budget {
			continue
		}
		if gain := m.takings(h, ol, ol.today) - ol.EntryFee - engine.Commission(h.Value()); gain > petty {
			list = append(list, prospect{h, gain})
		}
	}
	slices.SortFunc(list, func(a, b prospect) int { return cmp.Or(cmp.Compare(b.gain, a.gain), cmp.Compare(a.ID, b.ID)) })
	return list
}

// petty is the gain that the rival does not trouble with. However rich it gets, a good horse for a race is worth more.
func (m *mind) petty(race int) money.Cents {
	return min(m.worth(), m.Rules.Stake*2).Scale(int64(m.pettiest), 10_000) + m.Card[race-1].Purse/100
}

// shop asks for a horse. The computer Marshall sells at once, so a rival buys
// for the race at hand. A person may take a while, so it looks further ahead.
func (m *mind) shop() game.Command {
	asked := func(r game.Request) bool { return r.By == m.tag }
	if !m.MayShop || m.Automatic && (!m.isPosted(m.Race) || slices.ContainsFunc(m.Requests, asked)) {
		return nil
	}
	last := len(m.Card)
	if m.Automatic {
		last = m.Race
	}
	var best prospect
	for race := m.Race; race <= last; race++ {
		for _, p := range m.prospects(race) {
			i := slices.IndexFunc(m.Requests, func(r game.Request) bool { return r.Horse == p.ID })
			if i >= 0 && asked(m.Requests[i]) {
				return nil // it still wants the one that it has asked for
			}
			if i < 0 && p.gain > best.gain && (m.Gone == nil || m.Gone.Horse != p.ID) {
				best = p
			}
		}
	}
	if best.Horse == nil {
		return nil
	}
	return game.RequestAuction{Horse: best.ID, For: m.tag}
}

// limit is the most that the rival would pay for a horse, for any of today's races.
func (m *mind) limit(h *engine.Horse) (limit money.Cents) {
	for race := m.Race; race <= len(m.Card) && m.busy[h.ID] == 0; race++ {
		limit = max(limit, m.limitFor(h, race))
	}
	return limit
}

// limitFor is a horse's value, and what it should make in a race over the one that could be had if this were let go.
func (m *mind) limitFor(h *engine.Horse, race int) money.Cents {
	gain := m.gain(h, race)
	if gain <= m.petty(race) {
		return 0
	}
	// The other owners will have had the pick of the rest.
	others := slices.DeleteFunc(m.prospects(race), func(p prospect) bool { return p.ID == h.ID })
	edge, later := gain, m.future(h)
	if next := 2 + min(m.Players, engine.MaxField)/2; next < len(others) {
		edge, later = edge-others[next].gain, later-m.future(others[next].Horse)
	}
	heat := h.Value().Percent(m.whim(ofPrice, int(h.ID)+m.today(), m.fever+1))
	if edge < 0 && (m.Auction.Bidder != "" || -edge > gain/2) {
		return 0
	}
	return min(h.Value()+(max(edge, 0)+max(later, 0)).Percent(haggle)+heat, m.budget(race)).Floor(money.Dollar)
}

// haggle is the percentage of a horse's edge that a rival will bid away.
const haggle = 60

// bid opens at the minimum, and then raises by steps that bring an auction to its end in a few bids.
func (m *mind) bid() game.Command {
	a := m.Auction
	if a == nil || a.Bidder == m.tag || a.Least() > m.Cash {
		return nil
	}
	h, _ := m.Register.Horse(a.Horse)
	limit := m.limit(&h)
	if a.Least() <= h.CashIn() { // the Marshall has put it up for less than the Track would pay
		limit = max(limit, min(h.CashIn(), m.Cash-m.reserve()).Floor(money.Dollar))
	}
	amount := a.Least()
	if a.Bidder != "" {
		unit := roundUnit(h.Value())
		amount = (a.Bid + max(2*unit, (limit-a.Bid)/4)).Floor(unit)
	}
	if amount > limit {
		return nil
	}
	return game.Bid{Horse: h.ID, For: m.tag, Amount: amount}
}

// roundUnit is a round sum of about a hundredth of a price.
func roundUnit(price money.Cents) money.Cents {
	unit := 10 * money.Dollar
	for unit*500 <= price {
		unit *= 10
	}
	return unit
}
