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
		sale.Lots[i] = h.sell(lot, breeding.TradeBid(lot.Guide, chance))
	}
	h.news = append(h.news, t.saleNews(sale, sale.item())...)
	return slices.Concat(h.bill.events(), []Event{book(h.sold...), sale}, t.tell(h.news))
}

// bidsFor returns what the players can make good of their bids, the earliest first.
func (h *hammer) bidsFor(r studbook.Record) (bids []YearlingBid) {
	gains := net(h.bill.entries)
	for _, b := range h.yearlingBids {
		if b.Horse != r.No {
			continue
		}
		if !h.players[b.For].Chips {
			b.Max = min(b.Max, h.spare(b.For, gains))
		}
		switch {
		case h.time.farmHasRoom(b.For, h.bought[b.For]) != nil:
			h.say(b.For, fmt.Sprintf("Your bid for %s was not made: your farm is full.", r.Name))
		case b.Max <= 0:
			h.say(b.For, fmt.Sprintf("Your bid for %s was not made: you had no money to spare.", r.Name))
		default:
			bids = append(bids, b)
		}
	}
	return bids
}

// spare is what a player can pay for one more lot, and still meet the bills that follow the sale.
func (h *hammer) spare(tag engine.Tag, gains money.Ledger) money.Cents {
	training, keep := h.upkeep(tag)
	keep += KeepBill * money.Cents(h.bought[tag]+1)
	return max(h.available(tag)+gains[tag.Account()]-training-keep, 0).Floor(money.Dollar)
}

// sell knocks a lot down to the highest bidder, at a step above the next. The trade has many buyers, so its
// own bid is the price unless a player has gone further. It never lets one go for less than it would be
// counted at on a farm, so nobody can buy a yearling and cash it in at a profit.
func (h *hammer) sell(lot Lot, trade money.Cents) Lot {
	const step = 100 * money.Dollar
	r, _ := h.time.Book.Find(lot.Horse)
	trade = max(trade, h.time.Worth(r).Floor(money.Dollar))
	bids := h.bidsFor(r)
	for _, b := range bids {
		lot.Bidders = append(lot.Bidders, b.For)
	}
	slices.Sort(lot.Bidders)
	bids = append(bids, YearlingBid{r.No, engine.Track, trade})
	slices.SortStableFunc(bids, func(a, b YearlingBid) int { return cmp.Compare(b.Max, a.Max) })
	best := bids[0]
	lot.Price = best.Max
	if best.For != engine.Track {
		lot.Price = min(max(bids[1].Max+step, lot.Reserve), best.Max)
	}
	if lot.Price < lot.Reserve {
		words := fmt.Sprintf("%s was not sold: the bidding stopped at %v, under the reserve.", r.Name, lot.Price)
		h.say(lot.Seller, words)
		h.sayToBidders(bids, words)
		return lot
	}
	lot.Buyer = best.For
	h.settle(lot, r)
	for _, lost := range bids[1:] {
		h.say(lost.For, h.whyLost(lost, best, r.Name, lot.Price))
	}
	return lot
}

// whyLost explains a bid that did not win, though it may have been for as much as the price.
func (h *hammer) whyLost(lost, best YearlingBid, name string, price money.Cents) string {
	cutDown := !slices.Contains(h.yearlingBids, lost)
	words := fmt.Sprintf("You were outbid for %s, who fetched %v.", name, price)
	if lost.Max == best.Max {
		words = fmt.Sprintf("Your bid for %s tied at %v, and the earlier bid won.", name, price)
	}
	if cutDown {
		words += fmt.Sprintf(" You had only %v to spare, after the bills.", lost.Max)
	}
	return words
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
	buyer := "a buyer from elsewhere"
	if lot.Buyer != engine.Track {
		buyer = h.ownerName(lot.Buyer)
	}
	const fetched = "%s fetched %v at the yearling sale, from %s. You get %v, after the Track's 5%%."
	h.say(lot.Seller, fmt.Sprintf(fetched, r.Name, lot.Price, buyer, lot.Price-engine.Commission(lot.Price)))
	h.say(lot.Buyer, fmt.Sprintf("You bought %s at the yearling sale, for %v.", r.Name, lot.Price))
	h.bought[lot.Buyer]++
	h.sold = append(h.sold, soldTo(r, lot.Buyer, lot.Price, h.date))
}

func (h *hammer) say(to engine.Tag, words string) { h.news.add(to, Item{Topic: OfFarm, Words: words}) }

func (h *hammer) sayToBidders(bids []YearlingBid, words string) {
	for _, b := range bids {
		h.say(b.For, words)
	}
}
