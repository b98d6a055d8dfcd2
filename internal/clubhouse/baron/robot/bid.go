package robot

import "hhr/internal/clubhouse/baron"

// Limit returns the most that a seat would pay in the current auction, and the
// square it would pay that for. It is zero if the seat would not bid.
func Limit(g *baron.Game, s baron.Seat) (limit baron.Dollars, square int) {
	r, a := newRobot(g, s), &g.Auction
	if a.Goods == baron.OneLot {
		return min(r.lotLimit(a.Square), g.MaxBid(s)), a.Square
	}
	sites := g.Sites(s, a.Goods)
	if sites == 0 {
		return 0, 0
	}
	square = r.bestSite(sites)
	cost := g.Board.HouseCost(square)
	limit = min(cost*3/2, r.cash-r.reserve(), g.MaxBid(s))
	if limit < cost {
		return 0, 0
	}
	return limit, square
}

// lotLimit is what a lot from the bank is worth: its value to the robot, and
// part of its value to the rival who would gain most.
func (r robot) lotLimit(square int) baron.Dollars {
	lot := baron.Only(square)
	var threat baron.Dollars
	for s := range r.g.Seats() {
		if s != r.me {
			threat = max(threat, newRobot(r.g, s).gain(lot, 0))
		}
	}
	price := r.g.Board.Squares[square].Price
	worth := r.gain(lot, 0) + max(threat-price, 0)/3

	// A lot that would complete a colour cannot be paid for by mortgaging that
	// colour, but is worth spending the reserve on.
	budget := r.available()
	if worth < 2*price {
		budget -= r.reserve() / 2
	}
	return max(min(worth, budget), 0)
}

// bid goes up in large steps while the price is far below the limit, so that
// an auction takes few rounds.
func (r robot) bid() baron.Move {
	limit, square := Limit(r.g, r.me)
	least := r.g.MinBid(square)
	if limit < least {
		return baron.Move{Verb: baron.Pass}
	}
	amount := least
	if a := &r.g.Auction; a.Goods == baron.OneLot {
		price := r.g.Board.Squares[square].Price
		amount = max(a.High+max(price/10, a.High/10, 1), price/2)
	} else if a.High > 0 {
		amount = max(least, a.High+a.High/10)
	}
	return baron.Move{Verb: baron.Bid, Amount: min(roundUp(amount, 5), limit), Square: square}
}

func roundUp(amount, unit baron.Dollars) baron.Dollars {
	return amount + (unit-amount%unit)%unit
}
