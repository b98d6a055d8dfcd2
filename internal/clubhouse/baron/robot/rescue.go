package robot

import (
	"sort"

	"hhr/internal/clubhouse/baron"
)

// rescueDeal looks for a sale that would save a robot which cannot raise its
// debt alone. Each rival is asked once, but not the creditor, who stands to get
// everything for nothing. Of the sales that would do, it picks the one that
// leaves it best off.
func (r robot) rescueDeal() (deal baron.Deal, found bool) {
	g, debt := r.g, r.g.Debts.List[0]
	if !g.Options.On(baron.RobotOffers) {
		return deal, false
	}
	gap := debt.Amount - g.Liquidity(r.me)
	for s := range g.Seats() {
		if s == r.me || s == debt.To || g.Players[r.me].Refused[s] == g.Turns {
			continue
		}
		if d, ok := r.saleToCover(s, gap); ok && (!found || r.profit(d) > r.profit(deal)) {
			deal, found = d, true
		}
	}
	return deal, found
}

// saleToCover collects lots for a buyer, a group at a time and the most wanted
// first, until their price is gap more than mortgaging them would raise.
func (r robot) saleToCover(buyer baron.Seat, gap baron.Dollars) (baron.Deal, bool) {
	var lots baron.Set
	for left := r.g.Allowed(r.me, r.g.CanTransfer); left != 0; {
		next := left & r.g.Board.Group(best(left, func(square int) baron.Dollars {
			return r.premium(r.sale(buyer, lots|left&r.g.Board.Group(square)))
		}))
		lots, left = lots|next, left&^next
		if d := r.sale(buyer, lots); r.premium(d) >= gap {
			return d, r.g.CheckDeal(d) == nil
		}
	}
	return baron.Deal{}, false
}

// sale offers lots at the most, in tens, that a robot would pay in the buyer's place.
func (r robot) sale(buyer baron.Seat, lots baron.Set) baron.Deal {
	at := func(tens int) baron.Deal {
		price := 10 * baron.Dollars(tens)
		return baron.Deal{From: r.me, To: buyer, Give: baron.Bundle{Lots: lots}, Take: baron.Bundle{Cash: price}}
	}
	most := int(min(r.g.Players[buyer].Cash, baron.MaxAmount) / 10)
	return at(sort.Search(most, func(tens int) bool { return !Accepts(r.g, at(tens+1)) }))
}

// premium is what a sale raises beyond the mortgages on its lots.
func (r robot) premium(d baron.Deal) baron.Dollars { return d.Take.Cash - r.g.LoanOn(d.Give.Lots) }
