package baron

// CanBuild reports why a player could not add a building to a lot, cash apart.
func (g *Game) CanBuild(s Seat, square int) error {
	lot := &g.Lots[square]
	switch {
	case lot.Owner != s:
		return errNotYours
	case !g.Board.Squares[square].Kind.IsColour():
		return Refusal("Only colour lots take houses.")
	case lot.Houses == Hotel:
		return Refusal("That lot has a hotel already.")
	}
	lots, whole := g.Holding(square)
	if !whole && g.Options.On(WholeColour) {
		return Refusal("Building needs every lot of the colour.")
	}
	for other := range lots.All() {
		switch {
		case g.Lots[other].Mortgaged:
			return Refusal("The mortgages on that colour must be lifted first.")
		case g.Lots[other].Houses < lot.Houses && g.Options.On(EvenBuilding):
			return Refusal("Build evenly: another lot of that colour has fewer.")
		}
	}
	switch {
	case !g.Options.On(Shortages):
	case lot.Houses == Hotel-1 && g.Hotels <= 0:
		return Refusal("The bank has no hotels left.")
	case lot.Houses < Hotel-1 && g.Houses <= 0:
		return Refusal("The bank has no houses left.")
	}
	return nil
}

// CanDemolish reports why a player could not sell a building from a lot.
func (g *Game) CanDemolish(s Seat, square int) error {
	lot := &g.Lots[square]
	switch {
	case lot.Owner != s:
		return errNotYours
	case lot.Houses == 0:
		return Refusal("That lot has no buildings.")
	}
	lots, _ := g.Holding(square)
	for other := range lots.All() {
		if g.Lots[other].Houses > lot.Houses && g.Options.On(EvenBuilding) {
			return Refusal("Sell evenly: another lot of that colour has more.")
		}
	}
	return nil
}

// Sites returns the lots on which a player could put a house, or a hotel.
func (g *Game) Sites(s Seat, goods Goods) Set {
	return g.Owned(s).Where(func(at int) bool { return g.NextBuilding(at) == goods && g.CanBuild(s, at) == nil })
}

// NextBuilding says whether a lot would take a house or a hotel next.
func (g *Game) NextBuilding(square int) Goods {
	if g.Lots[square].Houses >= Hotel-1 {
		return OneHotel
	}
	return OneHouse
}

func (g *Game) build(s Seat, square int) error {
	if err := g.CanBuild(s, square); err != nil {
		return err
	}
	cost := g.Board.HouseCost(square)
	if err := g.affordUnlessInDebt(s, cost); err != nil {
		return err
	}
	g.spend(s, cost, square)
	g.SetHouses(square, g.Lots[square].Houses+1)
	g.emit(Event{Kind: Built, Who: s, Square: square, Amount: cost, N: g.Lots[square].Houses})
	return nil
}

// demolish sells one building back at half price. A hotel becomes four houses,
// or in a shortage as many as the bank has, and the rest are sold with it.
func (g *Game) demolish(s Seat, square int) error {
	if err := g.CanDemolish(s, square); err != nil {
		return err
	}
	left := g.Lots[square].Houses - 1
	if left == Hotel-1 && g.Options.On(Shortages) {
		left = min(left, max(g.Houses, 0))
	}
	refund := g.sellDownTo(square, left)
	g.emit(Event{Kind: Demolished, Who: s, Square: square, Amount: refund, N: left})
	return nil
}

func (g *Game) sellDownTo(square, houses int) Dollars {
	lot := &g.Lots[square]
	refund := Dollars(lot.Houses-houses) * (g.Board.HouseCost(square) / 2)
	g.transfer(Bank, lot.Owner, refund)
	g.SetHouses(square, houses)
	return refund
}

// SetHouses moves buildings between a lot and the bank, with no rule checked and
// no money paid. It is for laying out a saved position.
func (g *Game) SetHouses(square, houses int) {
	lot := &g.Lots[square]
	g.Houses += lot.Houses%Hotel - houses%Hotel
	g.Hotels += lot.Houses/Hotel - houses/Hotel
	lot.Houses = houses
}
