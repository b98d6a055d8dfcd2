package robot

import (
	"sort"

	"hhr/internal/clubhouse/baron"
)

// waitAfterRefusal is how many rounds a robot leaves a player alone after a refusal.
const waitAfterRefusal = 8

// Accepts reports whether the player to whom a deal is offered would take it.
func Accepts(g *baron.Game, d baron.Deal) bool { return Shortfall(g, d) <= 0 }

// Shortfall returns how much more cash the player to whom a deal is offered
// would want before taking it. It is zero or less for a deal good enough.
func Shortfall(g *baron.Game, d baron.Deal) baron.Dollars {
	proposer, answerer := newRobot(g, d.From), newRobot(g, d.To)
	theirs, ours := proposer.profit(d), answerer.profit(d.Reversed())
	// A rival's profit is partly our loss: we want two fifths of the joint gain,
	// and at least a dollar. No deal may spend over half of the reserve.
	short := max((2*(ours+theirs)+4)/5, 1) - ours
	if outlay := g.Outlay(d.Reversed()); outlay > 0 {
		short = max(short, min(outlay, outlay+answerer.reserve()/2-answerer.cash))
	}
	return short
}

// profit is what a deal, in which the robot is From, adds to its position.
func (r robot) profit(d baron.Deal) baron.Dollars {
	sum := r.gain(d.Take.Lots, d.Give.Lots) - r.g.Outlay(d)
	return sum + r.extras(d.Take, r.me) - r.extras(d.Give, d.To)
}

// extras values the jail cards and free rides in a bundle, for their receiver.
func (r robot) extras(b baron.Bundle, receiver baron.Seat) baron.Dollars {
	var sum baron.Dollars
	for _, included := range b.Cards {
		if included {
			sum += r.g.Fine() * 3 / 4
		}
	}
	if b.Rides == 0 {
		return sum
	}
	// Few rides are ever used. A seller allows for the houses that it may yet
	// build; a buyer, for the lot's being sold and the rides lost.
	rent, held := r.g.Rent(b.RideLot, 7), r.g.Lots[b.RideLot].Rides[receiver]
	if receiver == r.me {
		return sum + rent*baron.Dollars(max(min(b.Rides, 2-held), 0))/5
	}
	sq := &r.g.Board.Squares[b.RideLot]
	if r.buildable(b.RideLot) {
		rent = max(rent, sq.Figures[3])
	} else {
		rent = max(rent, 2*sq.Figures[0])
	}
	return sum + rent*baron.Dollars(min(b.Rides, 10))*3/4
}

// gain is the change in the value of the robot's lots if it gets some and
// loses others.
func (r robot) gain(got, lost baron.Set) baron.Dollars {
	var sum baron.Dollars
	after := r.mine&^lost | got
	for changed := got | lost; changed != 0; {
		group := r.g.Board.Group(changed.First())
		sum += r.value(after&group, group) - r.value(r.mine&group, group)
		changed &^= group
	}
	return sum
}

// value is what some lots of one group are worth: their price, and a share of
// what the whole group could earn.
func (r robot) value(held, group baron.Set) baron.Dollars {
	if held == 0 {
		return 0
	}
	b := r.g.Board
	var sum, rents, outlay baron.Dollars
	for square := range held.All() {
		sum += b.Squares[square].Price
		if r.g.Lots[square].Mortgaged {
			sum -= r.g.RedeemCost(square)
		}
	}
	n, of := baron.Dollars(held.Len()), baron.Dollars(group.Len())
	switch first := &b.Squares[held.First()]; first.Kind {
	case baron.Railroad:
		return sum + n*first.Figures[min(n, 4)-1]
	case baron.Utility:
		return sum + n*first.Figures[min(n, 2)-1]
	}
	for square := range group.All() {
		rents += b.Squares[square].Figures[3]
		outlay += 3 * b.HouseCost(square)
	}
	// Three houses a lot is the aim, and is worth less to one who cannot pay.
	potential := max(rents-outlay/2, rents/4)
	potential = potential * (50 + 50*min(r.cash, outlay)/max(outlay, 1)) / 100
	switch {
	case !r.g.Options.On(baron.WholeColour):
		return sum + potential*n/of/2
	case n < of:
		return sum + potential*n*n/(of*of)/3
	}
	return sum + potential
}

// groupsOf returns every lot in the groups that a deal touches.
func (r robot) groupsOf(d baron.Deal) baron.Set {
	var groups baron.Set
	for square := range (d.Give.Lots | d.Take.Lots).All() {
		groups |= r.g.Board.Group(square)
	}
	return groups
}

// findDeal looks for the most profitable offer that a rival ought to accept:
// their part of a colour that the robot has a stake in, for cash or for the
// robot's part of another.
func (r robot) findDeal(reserve baron.Dollars) (deal baron.Deal, found bool) {
	g := r.g
	if !g.Options.On(baron.RobotOffers) || !g.Options.On(baron.WholeColour) {
		return deal, false
	}
	var groups [baron.Blue + 1]baron.Set
	for i := range g.Board.Squares {
		if kind := g.Board.Squares[i].Kind; kind.IsColour() {
			groups[kind] = groups[kind].With(i)
		}
	}
	unsold := g.Owned(baron.Bank)
	most := baron.Dollars(20) // A smaller profit is not worth an offer.
	for s := range g.Seats() {
		if last := g.Players[r.me].Refused[s]; s == r.me || last > 0 && g.Turns < last+waitAfterRefusal*g.Left() {
			continue
		}
		theirs := g.Owned(s)
		for _, wanted := range groups {
			if wanted&unsold != 0 || wanted&r.mine == 0 || wanted&theirs == 0 {
				continue
			}
			for _, offered := range groups {
				d := baron.Deal{From: r.me, To: s, Take: baron.Bundle{Lots: wanted & theirs}}
				if offered != wanted { // That case stands for an offer of cash alone.
					d.Give.Lots = offered & r.mine
					if d.Give.Lots == 0 || offered&theirs == 0 {
						continue
					}
				}
				if d, ok := r.price(d, reserve); ok && r.profit(d) > most {
					deal, most, found = d, r.profit(d), true
				}
			}
		}
	}
	return deal, found
}

// price adds to a swap the cash that makes it fair, if that can be paid.
func (r robot) price(d baron.Deal, reserve baron.Dollars) (baron.Deal, bool) {
	g, rival := r.g, newRobot(r.g, d.To)
	for square := range (d.Give.Lots | d.Take.Lots).All() {
		if g.CanTransfer(g.Lots[square].Owner, square) != nil {
			return d, false
		}
	}
	ours, theirs := r.profit(d), rival.profit(d.Reversed())
	if ours+theirs <= 0 {
		return d, false
	}
	// Offer a little over the two fifths that a robot asks, and never ask for
	// more than half of a rival's cash.
	balance := roundUp((ours+theirs)*9/20-theirs, 10)
	d.Give.Cash = min(max(balance, 0), baron.MaxAmount)
	d.Take.Cash = min(max(-balance, 0), max(rival.cash-rival.reserve(), 0)/20*10, baron.MaxAmount)

	budget := r.cash - reserve + g.LoanOn(r.spareLots()&^r.groupsOf(d))
	return d, g.Outlay(d) <= max(budget, 0) && g.Outlay(d.Reversed()) <= rival.cash
}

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
