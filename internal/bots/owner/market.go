package owner

import (
	"cmp"
	"slices"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
)

// A prospect is a Track horse, with what buying it from the Track and running it should make.
type prospect struct {
	*engine.Horse
	gain money.Cents
}

// budget is the most that the rival would pay for any horse to run in a race.
func (d *decider) budget(race int) money.Cents {
	c := &d.Card[race-1]
	return min(d.Cash-d.reserve()-c.EntryFee-c.Supplement, d.worth().Percent(d.dearest))
}

// prospects lists the horses that the rival could buy for a race and gain by, the best first.
func (d *decider) prospects(race int) []prospect {
	if !d.isOpen(race) || d.starters(race) >= maxStarters {
		return nil
	}
	ol, budget, minGain := d.outlook(race), d.budget(race), d.minGain(race)
	var list []prospect
	for _, h := range ol.forSale {
		if d.Time.Asking(*h) > budget {
			continue
		}
		gain := d.takings(h, ol, ol.today) - ol.EntryFee - d.markup(h)
		if gain > minGain {
			list = append(list, prospect{h, gain})
		}
	}
	slices.SortFunc(list, func(a, b prospect) int {
		return cmp.Or(cmp.Compare(b.gain, a.gain), cmp.Compare(a.ID, b.ID))
	})
	return list
}

// minGain is the gain that the rival does not trouble with. It is capped, so that a rich rival still buys.
func (d *decider) minGain(race int) money.Cents {
	return min(d.worth(), d.Rules.Stake*2).Scale(int64(d.leastGain), 10_000) + d.Card[race-1].Purse/100
}

// requestHorse asks for a horse. The computer Marshall sells at once, so a rival buys
// for the race at hand. A person may take a while, so it looks further ahead.
func (d *decider) requestHorse() game.Command {
	asked := func(r game.Request) bool { return r.By == d.tag }
	if !d.MayRequest || d.Automatic && (!d.isPosted(d.Race) || slices.ContainsFunc(d.Requests, asked)) {
		return nil
	}
	last := len(d.Card)
	if d.Automatic {
		last = d.Race
	}
	var best prospect
	for race := d.Race; race <= last; race++ {
		for _, p := range d.prospects(race) {
			i := slices.IndexFunc(d.Requests, func(r game.Request) bool { return r.Horse == p.ID })
			if i >= 0 && asked(d.Requests[i]) {
				return nil // it still wants the one that it has asked for
			}
			if i < 0 && p.gain > best.gain && (d.Gone == nil || d.Gone.Horse != p.ID) {
				best = p
			}
		}
	}
	if best.Horse == nil {
		return nil
	}
	return game.RequestAuction{Horse: best.ID, For: d.tag}
}

// limit is the most that the rival would pay for a horse, for any of today's races.
func (d *decider) limit(h *engine.Horse) (limit money.Cents) {
	if d.inCareer() {
		return d.careerLimit(h)
	}
	for race := d.Race; race <= len(d.Card) && d.busy[h.ID] == 0; race++ {
		limit = max(limit, d.limitFor(h, race))
	}
	return limit
}

// limitFor is a horse's price, and what it should make in a race over the one that could be had if this were let go.
func (d *decider) limitFor(h *engine.Horse, race int) money.Cents {
	gain := d.profit(h, race) - d.markup(h) // of one run, and then cashing it in
	if gain <= d.minGain(race) {
		return 0
	}
	// The other owners will have had the pick of the rest.
	others := slices.DeleteFunc(d.prospects(race), func(p prospect) bool { return p.ID == h.ID })
	edge, later := gain, d.future(h)
	if next := 2 + min(d.Players, engine.MaxField)/2; next < len(others) {
		edge, later = edge-others[next].gain, later-d.future(others[next].Horse)
	}
	excess := h.Value().Percent(d.random(ofPrice, int(h.ID)+d.today(), d.overbid+1))
	if edge < 0 && (d.Auction.Bidder != "" || -edge > gain/2) {
		return 0
	}
	premium := (max(edge, 0) + max(later, 0)).Percent(haggle)
	return min(d.Time.Asking(*h)+premium+excess, d.budget(race)).Floor(money.Dollar)
}

// haggle is the percentage of a horse's edge that a rival will bid away.
const haggle = 60

// bid opens at the minimum, and then raises by steps that bring an auction to its end in a few bids.
func (d *decider) bid() game.Command {
	a := d.Auction
	if a == nil || a.Bidder == d.tag || a.Least() > d.Cash {
		return nil
	}
	h, _ := d.Register.Horse(a.Horse)
	if !d.mayBuy(&h) {
		return nil
	}
	limit := d.limit(&h)
	if a.Least() <= h.CashIn() { // the Marshall has put it up for less than the Track would pay
		limit = max(limit, min(h.CashIn(), d.Cash-d.reserve()).Floor(money.Dollar))
	}
	amount := a.Least()
	if a.Bidder != "" {
		unit := roundUnit(h.Value())
		amount = max(amount, (a.Bid + max(2*unit, (limit-a.Bid)/4)).Floor(unit))
	}
	if amount > limit {
		return nil
	}
	return game.Bid{Horse: h.ID, For: d.tag, Amount: amount}
}

// roundUnit is a round sum of about a hundredth of a price.
func roundUnit(price money.Cents) money.Cents {
	unit := 10 * money.Dollar
	for unit*500 <= price {
		unit *= 10
	}
	return unit
}

// answer takes a sale or a swap that leaves the rival no worse off, and joins no syndicate.
// To one who has offered too little for a horse, it names its price.
func (d *decider) answer(o Offer) []game.Command {
	gain := d.gainBy(o.Deal)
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

// gainBy is how much better off the sales in a deal would leave the rival.
func (d *decider) gainBy(deal game.Deal) (gain money.Cents) {
	for _, sale := range deal.Sales {
		h, _ := d.Register.Horse(sale.Horse)
		switch d.tag {
		case sale.Seller:
			gain += sale.Price - engine.Commission(max(sale.Price, d.Time.FairPrice(h))) - d.sellingValue(&h)
		case sale.Buyer:
			gain += d.buyingValue(&h) - sale.Price
		}
	}
	return gain
}

// fondness is the percentage that a rival adds to the price of a horse that it cherishes.
const fondness = 25

// sellingValue is what one of the rival's own horses is worth to it, with any race that it has yet to run.
func (d *decider) sellingValue(h *engine.Horse) money.Cents {
	_, today := d.bestRace(h)
	if race := d.busy[h.ID]; race >= d.Race {
		ol := d.outlook(race)
		today = max(d.takings(h, ol, ol.usual), ol.EntryFee)
	}
	price := d.Time.Asking(*h)
	if d.cherishes(h) {
		price = max(price, valueOf(d.classIn(h, horizon))).Percent(100 + fondness)
	}
	return price + today + d.future(h)
}

// buyingValue is the most that the rival would pay a player for a horse. Since the seller
// knows the horse, that is never much over what the Track would give for it.
func (d *decider) buyingValue(h *engine.Horse) money.Cents {
	return min(h.CashIn()+min(d.future(h), h.Value().Percent(10)), max(d.Cash-d.reserve(), 0))
}
