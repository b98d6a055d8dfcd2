// Package robot is Turf Baron's automatic player. It has no memory and no
// chance of its own: each decision follows from the position, and from nothing
// that a person playing could not see.
package robot

import "hhr/internal/clubhouse/baron"

// Move returns a legal move for the game's Actor. The game must not be over.
func Move(g *baron.Game) baron.Move {
	r := newRobot(g, g.Actor())
	m := r.decide()
	m.Who = r.me
	return m
}

// A robot is one seat's view of a position.
type robot struct {
	g    *baron.Game
	me   baron.Seat
	cash baron.Dollars
	mine baron.Set
}

func newRobot(g *baron.Game, s baron.Seat) robot {
	return robot{g: g, me: s, cash: g.Players[s].Cash, mine: g.Owned(s)}
}

func (r robot) decide() baron.Move {
	switch r.g.Phase() {
	case baron.Rolling:
		return r.beforeRoll()
	case baron.Buying:
		return r.buy()
	case baron.Ending:
		if m, ok := r.business(); ok {
			return m
		}
		return baron.Move{Verb: baron.Next}
	case baron.Owing:
		return r.pay()
	case baron.Bidding:
		return r.bid()
	case baron.Dealing:
		if Accepts(r.g, r.g.Offer) {
			return baron.Move{Verb: baron.Accept}
		}
		return baron.Move{Verb: baron.Reject}
	}
	return baron.Move{Verb: baron.Continue}
}

// beforeRoll pays to leave jail while rents are low and there are lots to buy.
// Later, staying in jail avoids rent.
func (r robot) beforeRoll() baron.Move {
	fine := r.g.Fine()
	if r.g.Players[r.me].Jailed && r.cash >= 3*fine && r.worstRent() <= 4*fine {
		return baron.Move{Verb: baron.Bail}
	}
	if m, ok := r.redeemSpare(); ok {
		return m
	}
	return baron.Move{Verb: baron.Roll}
}

// worstRent is the most that one landing could cost.
func (r robot) worstRent() baron.Dollars {
	var worst baron.Dollars
	for i := range r.g.Lots {
		if lot := &r.g.Lots[i]; lot.Owner != r.me && lot.Owner != baron.Bank && lot.Rides[r.me] == 0 {
			worst = max(worst, r.g.Rent(i, 7))
		}
	}
	return worst
}

// reserve is the cash kept back against a bad roll.
func (r robot) reserve() baron.Dollars { return min(50+r.worstRent()/3, 350) }

// spareLots returns the lots that can be mortgaged without harm to a colour
// that could be built on.
func (r robot) spareLots() baron.Set {
	return r.mine.Where(func(square int) bool {
		return !r.g.Lots[square].Mortgaged && !r.buildable(square) && r.g.CanMortgage(r.me, square) == nil
	})
}

func (r robot) buildable(square int) bool {
	if !r.g.Board.Squares[square].Kind.IsColour() {
		return false
	}
	_, whole := r.g.Holding(square)
	return whole || !r.g.Options.On(baron.WholeColour)
}

// available is the cash in hand, with what the spare lots would raise.
func (r robot) available() baron.Dollars { return r.cash + r.g.LoanOn(r.spareLots()) }

// mortgage gives up the lot, of a set that is not empty, that earns least for
// what it raises.
func (r robot) mortgage(lots baron.Set) baron.Move {
	square := best(lots, func(square int) baron.Dollars {
		return -1000 * r.g.Rent(square, 7) / r.g.Board.Squares[square].Price
	})
	return baron.Move{Verb: baron.Mortgage, Square: square}
}

func (r robot) buy() baron.Move {
	square := r.g.Players[r.me].Square
	price := r.g.Board.Squares[square].Price
	switch {
	case r.lotLimit(square) < price:
		return baron.Move{Verb: baron.Decline}
	case r.cash < price:
		return r.mortgage(r.spareLots())
	}
	return baron.Move{Verb: baron.Buy}
}

// pay raises a debt from spare lots first, then from bare colours, and only
// then from buildings.
func (r robot) pay() baron.Move {
	switch {
	case r.cash >= r.g.Debts.List[0].Amount:
		return baron.Move{Verb: baron.Pay}
	case r.g.Insolvent():
		if deal, ok := r.rescueDeal(); ok {
			return baron.Move{Verb: baron.Propose, Deal: deal}
		}
		return baron.Move{Verb: baron.GoBankrupt}
	}
	if spare := r.spareLots(); spare != 0 {
		return r.mortgage(spare)
	}
	if bare := r.g.Allowed(r.me, r.g.CanMortgage); bare != 0 {
		return r.mortgage(bare)
	}
	square := best(r.g.Allowed(r.me, r.g.CanDemolish), func(square int) baron.Dollars {
		return -r.payoff(square, r.g.Lots[square].Houses-1)
	})
	return baron.Move{Verb: baron.Demolish, Square: square}
}

// best returns the square with the highest score, of a set that is not empty.
func best(squares baron.Set, score func(square int) baron.Dollars) int {
	choice := squares.First()
	high := score(choice)
	for square := range squares.All() {
		if s := score(square); s > high {
			choice, high = square, s
		}
	}
	return choice
}
