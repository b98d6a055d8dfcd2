package robot

import "hhr/internal/clubhouse/baron"

// business returns the next thing worth doing before the dice are passed on.
//
// It cannot loop: it mortgages only spare lots, and redeems only the others.
// Spare lots wait for redeemSpare, before the next roll.
func (r robot) business() (baron.Move, bool) {
	if !r.g.Playing(r.me) {
		return baron.Move{}, false
	}
	reserve := r.reserve()
	if deal, ok := r.findDeal(reserve); ok {
		if r.cash < r.g.Outlay(deal) {
			return r.mortgage(r.spareLots() &^ r.groupsOf(deal)), true
		}
		return baron.Move{Verb: baron.Propose, Deal: deal}, true
	}

	mortgagedSites := r.g.Allowed(r.me, r.g.CanRedeem).Where(r.buildable)
	if sites := r.g.Allowed(r.me, r.g.CanBuild); sites != 0 {
		square := r.bestSite(sites)
		if r.g.Lots[square].Houses < 3 || mortgagedSites == 0 {
			return r.fund(r.build(square), r.g.Board.HouseCost(square)+reserve)
		}
	}
	if mortgagedSites != 0 {
		square := best(mortgagedSites, func(square int) baron.Dollars { return r.payoff(square, 2) })
		return r.fund(baron.Move{Verb: baron.Redeem, Square: square}, r.g.RedeemCost(square)+reserve)
	}
	return baron.Move{}, false
}

// redeemSpare lifts a mortgage out of cash that has no better use.
func (r robot) redeemSpare() (baron.Move, bool) {
	mortgaged := r.g.Allowed(r.me, r.g.CanRedeem)
	if mortgaged == 0 || r.g.Allowed(r.me, r.g.CanBuild) != 0 {
		return baron.Move{}, false
	}
	square := best(mortgaged, func(square int) baron.Dollars { return r.g.Board.Squares[square].Figures[0] })
	need := r.g.RedeemCost(square) + 2*r.reserve()
	if r.mine.Where(r.buildable) == 0 {
		need += 200 // With nowhere to build, it holds cash back for deals.
	}
	return baron.Move{Verb: baron.Redeem, Square: square}, r.cash >= need
}

// fund returns a move if there is cash for it, or else a mortgage towards it if
// the spare lots would cover it.
func (r robot) fund(m baron.Move, need baron.Dollars) (baron.Move, bool) {
	switch {
	case r.cash >= need:
		return m, true
	case r.available() >= need:
		return r.mortgage(r.spareLots()), true
	}
	return baron.Move{}, false
}

// build buys a building outright, unless it is one of the bank's last and a
// rival wants it too: then it goes to auction.
func (r robot) build(square int) baron.Move {
	goods, verb, stock := r.g.NextBuilding(square), baron.AuctionHouse, r.g.Houses
	if goods == baron.OneHotel {
		verb, stock = baron.AuctionHotel, r.g.Hotels
	}
	scarce := r.g.Options.On(baron.Shortages) && stock <= lowStock
	if scarce && r.g.Options.On(baron.Auctions) && r.g.Board.HouseCost(square) > 0 {
		for rival := range r.g.Seats() {
			sites := r.g.Sites(rival, goods)
			if rival != r.me && sites != 0 && r.g.Players[rival].Cash >= r.g.Board.HouseCost(sites.First()) {
				return baron.Move{Verb: verb}
			}
		}
	}
	return baron.Move{Verb: baron.Build, Square: square}
}

// lowStock is the stock of houses or hotels that counts as a shortage.
const lowStock = 2

func (r robot) bestSite(sites baron.Set) int {
	return best(sites, func(square int) baron.Dollars { return r.payoff(square, r.g.Lots[square].Houses) })
}

// payoff is the rent gained by adding to so many houses on a lot, in
// thousandths of the cost. The first two are judged with the third, where the
// big step comes.
func (r robot) payoff(square, houses int) baron.Dollars {
	rents := &r.g.Board.Squares[square].Figures
	goal := max(houses+1, 3)
	cost := baron.Dollars(goal-houses) * max(r.g.Board.HouseCost(square), 1)
	return 1000 * (rents[goal] - rents[houses]) / cost
}
