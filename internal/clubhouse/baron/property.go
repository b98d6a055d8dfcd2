package baron

// Owned returns a player's lots.
func (g *Game) Owned(s Seat) Set {
	return AllSquares.Where(func(square int) bool { return g.Lots[square].Owner == s })
}

// Allowed returns those of a player's lots that pass a check such as CanBuild.
func (g *Game) Allowed(s Seat, check func(Seat, int) error) Set {
	return g.Owned(s).Where(func(square int) bool { return check(s, square) == nil })
}

// Holding returns the lots of a square's group that belong to the same owner,
// and whether they are the whole group. Automatic players spend much of their
// time here, so it makes one pass.
func (g *Game) Holding(square int) (lots Set, whole bool) {
	kind, owner := g.Board.Squares[square].Kind, g.Lots[square].Owner
	whole = true
	for i := range g.Lots {
		switch {
		case g.Board.Squares[i].Kind != kind:
		case g.Lots[i].Owner == owner:
			lots = lots.With(i)
		default:
			whole = false
		}
	}
	return lots, whole
}

// HousesOn counts the buildings on some lots, a hotel as five.
func (g *Game) HousesOn(lots Set) int {
	n := 0
	for square := range lots.All() {
		n += g.Lots[square].Houses
	}
	return n
}

// LoanOn is what mortgaging would raise from those of some lots that are clear.
func (g *Game) LoanOn(lots Set) Dollars {
	var sum Dollars
	for square := range lots.All() {
		if !g.Lots[square].Mortgaged {
			sum += g.Board.Squares[square].Loan()
		}
	}
	return sum
}

// Rent returns what a visitor to a square owes after a roll of so many pips.
func (g *Game) Rent(square, pips int) Dollars {
	sq, lot := &g.Board.Squares[square], &g.Lots[square]
	switch {
	case lot.Owner == Bank || lot.Mortgaged:
		return 0
	case lot.Houses > 0:
		return sq.Figures[lot.Houses]
	}
	lots, whole := g.Holding(square)
	switch {
	case sq.Kind == Railroad:
		return sq.Figures[min(lots.Len(), 4)-1]
	case sq.Kind == Utility:
		return sq.Figures[min(lots.Len(), 2)-1] * Dollars(pips)
	case whole:
		return 2 * sq.Figures[0]
	}
	return sq.Figures[0]
}

// Liquidity is the most cash that a player can have without a deal: by selling
// every building and mortgaging every lot.
func (g *Game) Liquidity(s Seat) Dollars {
	lots := g.Owned(s)
	sum := g.Players[s].Cash + g.LoanOn(lots)
	for square := range lots.All() {
		sum += Dollars(g.Lots[square].Houses) * (g.Board.HouseCost(square) / 2)
	}
	return sum
}

// Worth is a player's cash, with lots and buildings at cost, less mortgages.
func (g *Game) Worth(s Seat) Dollars {
	sum := g.Players[s].Cash
	for square := range g.Owned(s).All() {
		sq, lot := &g.Board.Squares[square], &g.Lots[square]
		sum += sq.Price + Dollars(lot.Houses)*g.Board.HouseCost(square)
		if lot.Mortgaged {
			sum -= sq.Loan()
		}
	}
	return sum
}

// InterestOn returns the interest due when the mortgaged ones among some lots
// change hands. It is reckoned on each lot's price, and rounded up.
func (g *Game) InterestOn(lots Set) Dollars {
	var sum Dollars
	for square := range lots.All() {
		if g.Lots[square].Mortgaged {
			sum += (g.Board.Squares[square].Price*Dollars(g.Options[Interest]) + 99) / 100
		}
	}
	return sum
}

// RedeemCost is what it costs to lift the mortgage on a lot.
func (g *Game) RedeemCost(square int) Dollars {
	cost := g.Board.Squares[square].Loan()
	if !g.Lots[square].Grace {
		cost += g.InterestOn(Only(square))
	}
	return cost
}

// CanTransfer reports why a player could not part with a lot.
func (g *Game) CanTransfer(s Seat, square int) error {
	if g.Lots[square].Owner != s {
		return errNotYours
	}
	if lots, _ := g.Holding(square); g.HousesOn(lots) > 0 {
		return Refusal("The buildings on that colour must be sold first.")
	}
	return nil
}

// CanMortgage reports why a player could not mortgage a lot.
func (g *Game) CanMortgage(s Seat, square int) error {
	if g.Lots[square].Mortgaged {
		return Refusal("That lot is mortgaged already.")
	}
	return g.CanTransfer(s, square)
}

// CanRedeem reports why a player could not lift a mortgage, cash apart.
func (g *Game) CanRedeem(s Seat, square int) error {
	switch {
	case g.Lots[square].Owner != s:
		return errNotYours
	case !g.Lots[square].Mortgaged:
		return Refusal("That lot is not mortgaged.")
	}
	return nil
}

func (g *Game) mortgage(s Seat, square int) error {
	if err := g.CanMortgage(s, square); err != nil {
		return err
	}
	loan := g.Board.Squares[square].Loan()
	g.Lots[square].Mortgaged = true
	g.transfer(Bank, s, loan)
	g.emit(Event{Kind: Mortgaged, Who: s, Square: square, Amount: loan})
	return nil
}

func (g *Game) redeem(s Seat, square int) error {
	if err := g.CanRedeem(s, square); err != nil {
		return err
	}
	cost := g.RedeemCost(square)
	if err := g.affordUnlessInDebt(s, cost); err != nil {
		return err
	}
	g.Lots[square].Mortgaged, g.Lots[square].Grace = false, false
	g.transfer(s, Bank, cost)
	g.Lots[square].Spent[s] += cost - g.Board.Squares[square].Loan()
	g.emit(Event{Kind: Redeemed, Who: s, Square: square, Amount: cost})
	return nil
}

// transferLots hands lots over, which cancels every free ride on them. The caller
// collects the interest.
func (g *Game) transferLots(lots Set, to Seat) {
	for square := range lots.All() {
		lot := &g.Lots[square]
		for s, rides := range lot.Rides {
			if rides > 0 {
				g.emit(Event{Kind: RidesCancelled, Who: Seat(s), Square: square, N: rides})
			}
		}
		lot.Owner, lot.Rides = to, [MaxPlayers]int{}
		lot.Mortgaged = lot.Mortgaged && to != Bank
		lot.Grace = lot.Mortgaged
	}
}
