package game

import (
	"cmp"
	"fmt"
	"slices"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game/breeding"
	"hhr/internal/game/studbook"
)

// A hammer sells the lots in turn, and keeps count of what each player has spent.
type hammer struct {
	*turn
	bill   *bill
	bought map[engine.Tag]int
	sold   []studbook.Record
	news   bulletin
}

// sellYearlings holds the sale, if its lots have been on show.
func (t *turn) sellYearlings() []Event {
	sale := t.time.Sale
	if !sale.Open {
		return nil
	}
	h := hammer{turn: t, bill: t.bill(), bought: map[engine.Tag]int{}}
	chance := t.chanceIn(0, "trade")
	sale.Open, sale.Lots = false, slices.Clone(sale.Lots)
	for i, lot := range sale.Lots {
		trade := YearlingBid{lot.Horse, engine.Track, breeding.TradeBid(lot.Guide, chance)}
		sale.Lots[i] = h.sell(lot, trade)
	}
	h.news.addAll(t.joined, sale.item())
	return slices.Concat(h.bill.events(), []Event{book(h.sold...), sale}, t.tell(h.news))
}

// bidsFor returns what the players can make good of their bids, the earliest first.
func (h *hammer) bidsFor(lot Lot) (bids []YearlingBid) {
	gains := net(h.bill.entries)
	for _, b := range h.yearlingBids {
		if b.Horse != lot.Horse {
			continue
		}
		p, err := h.player(b.For)
		if err != nil || h.time.farmHasRoom(b.For, h.bought[b.For]) != nil {
			continue
		}
		if !p.Chips {
			b.Max = min(b.Max, (h.available(b.For) + gains[b.For.Account()]).Floor(money.Dollar))
		}
		bids = append(bids, b)
	}
	return bids
}

// sell knocks a lot down to the highest bidder, at a step above the next. The trade
// has many buyers, so its own bid is the price unless a player has gone nearly as far.
func (h *hammer) sell(lot Lot, trade YearlingBid) Lot {
	r, _ := h.time.Book.Find(lot.Horse)
	if r.Owner != lot.Seller { // it has been cashed in to meet a bill
		return lot
	}
	bids := append(h.bidsFor(lot), trade)
	slices.SortStableFunc(bids, func(a, b YearlingBid) int { return cmp.Compare(b.Max, a.Max) })
	best := bids[0]
	lot.Price = best.Max
	if len(bids) > 1 {
		lot.RunnerUp = bids[1].For
	}
	if best.For != engine.Track {
		const step = 100 * money.Dollar
		lot.Price = min(max(bids[1].Max+step, lot.Reserve), best.Max)
	}
	if lot.Price < lot.Reserve {
		h.say(lot.Seller, "%s was not sold: the bidding stopped at %v, under your reserve.", r.Name, lot.Price)
		return lot
	}
	lot.Buyer = best.For
	h.settle(lot, r)
	for _, lost := range bids[1:] {
		h.say(lost.For, "You were outbid for %s, who fetched %v.", r.Name, lot.Price)
	}
	return lot
}

func (h *hammer) settle(lot Lot, r studbook.Record) {
	h.bill.pay(lot.Buyer.Account(), lot.Seller.Account(), lot.Price, money.Sales, "Yearling sale: "+r.Name)
	h.bill.pay(lot.Seller.Account(), money.Track, engine.Commission(lot.Price), money.Sales, "Commission on "+r.Name)
	if lot.Seller == engine.Track {
		h.bill.stock -= h.time.Worth(r)
	}
	if lot.Buyer == engine.Track {
		h.bill.stock += h.time.Worth(r)
	}
	h.say(lot.Seller, "%s fetched %v at the yearling sale.", r.Name, lot.Price)
	h.say(lot.Buyer, "You bought %s at the yearling sale, for %v.", r.Name, lot.Price)
	h.bought[lot.Buyer]++
	r.Owner, r.Unnamed = lot.Buyer, false
	h.sold = append(h.sold, r)
}

func (h *hammer) say(to engine.Tag, format, name string, price money.Cents) {
	h.news.add(to, Item{Topic: OfFarm, Words: fmt.Sprintf(format, name, price)})
}
