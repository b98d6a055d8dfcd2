package baron

// Check reports the first way in which a position is not one that play could
// go on from. It trusts each field to be within its own range, and looks at how
// they fit together.
func (g *Game) Check() error {
	for _, check := range []func() error{g.checkPlayers, g.checkLots, g.checkTurn, g.checkDebts, g.checkAuction} {
		if err := check(); err != nil {
			return err
		}
	}
	if g.Offer != (Deal{}) {
		return g.CheckDeal(g.Offer)
	}
	return nil
}

func (g *Game) checkPlayers() error {
	money := g.Pot
	for s := range Seat(g.Count) {
		if err := g.CheckPlayer(s, g.Data(s)); err != nil {
			return err
		}
		p := &g.Players[s]
		if p.Cash < 0 || p.Out && p.Cash != 0 {
			return refuse("%s cannot have %v.", p.Name, p.Cash)
		}
		money += p.Cash
	}
	for _, holder := range g.JailCards {
		if holder != Bank && !g.Playing(holder) {
			return Refusal("A jail card is held by nobody in the game.")
		}
	}
	switch {
	case money != g.Issued:
		return refuse("There is %v in play, but the bank has issued %v.", money, g.Issued)
	case g.Winner != Bank && !g.Playing(g.Winner):
		return Refusal("The winner is not in the game.")
	case g.Winner == Bank && g.Left() < min(g.Count, 2):
		return Refusal("Too few players are left for a game with no winner.")
	}
	return nil
}

func (g *Game) checkLots() error {
	houses, hotels := g.Houses, g.Hotels
	for i := range g.Lots {
		if err := g.CheckLot(i); err != nil {
			return err
		}
		houses += g.Lots[i].Houses % Hotel
		hotels += g.Lots[i].Houses / Hotel
	}
	if houses != BankHouses || hotels != BankHotels {
		return refuse("There are %d houses and %d hotels in all.", houses, hotels)
	}
	return nil
}

// CheckLot is the part of Check that concerns one square.
func (g *Game) CheckLot(square int) error {
	sq, lot := &g.Board.Squares[square], &g.Lots[square]
	switch {
	case !sq.Kind.IsLot() && (lot.Owner != Bank || g.Estate.Has(square)):
		return refuse("%s cannot be owned.", sq.Name)
	case lot.Owner == Bank && (lot.Houses > 0 || lot.Mortgaged || lot.Rides != [MaxPlayers]int{}):
		return refuse("%s has buildings, a mortgage or free rides, but no owner.", sq.Name)
	case lot.Owner != Bank && (!g.Playing(lot.Owner) || g.Estate.Has(square)):
		return refuse("%s belongs to nobody in the game.", sq.Name)
	case lot.Houses > 0 && (lot.Mortgaged || !sq.Kind.IsColour()):
		return refuse("%s cannot have buildings.", sq.Name)
	}
	return nil
}

func (g *Game) checkTurn() error {
	if g.Count == 0 && g.Turn == 0 && g.Stage == Rolling {
		return nil
	}
	if int(g.Turn) >= g.Count || g.Players[g.Turn].Out && g.Stage != Ending {
		return Refusal("The turn belongs to nobody in the game.")
	}
	at := g.Players[g.Turn].Square
	sq := &g.Board.Squares[at]
	forSale := sq.Kind.IsLot() && g.Lots[at].Owner == Bank && g.Estate == 0 && g.Auction.Goods == Nothing
	switch {
	case g.Stage == Reading && sq.Kind != Chance && sq.Kind != Chest:
		return refuse("There is no card to read on %s.", sq.Name)
	case g.Stage == Buying && !forSale:
		return refuse("%s is not for sale.", sq.Name)
	case g.Players[g.Turn].Jailed && (g.Doubles > 0 || g.Stage != Rolling && g.Stage != Ending):
		return refuse("%s cannot be in jail and on the move.", g.Name(g.Turn))
	}
	return nil
}

func (g *Game) checkDebts() error {
	for _, d := range g.Debts.all() {
		if !g.Playing(d.From) || d.To >= 0 && !g.Playing(d.To) || d.From == d.To {
			return Refusal("A debt names somebody who is not in the game.")
		}
	}
	if g.Debts.Len > 0 && (g.Auction.Goods != Nothing || g.Stage > Leaving && g.Stage < Ending) {
		return Refusal("A debt cannot be due at this point of a turn.")
	}
	return nil
}

func (g *Game) checkAuction() error {
	a := &g.Auction
	switch {
	case a.Goods == Nothing && g.Estate != 0 && g.Debts.Len == 0:
		return Refusal("A bankrupt's lots are waiting, but no auction is on.")
	case a.Goods == Nothing:
	case !g.Playing(a.Turn) || a.Turn == a.Leader || a.Leader != Bank && !g.Playing(a.Leader):
		return Refusal("A bidder is not in the game.")
	case g.Offer != Deal{}:
		return Refusal("No deal can be made during an auction.")
	case a.Goods == OneLot:
		if !g.Board.Squares[a.Square].Kind.IsLot() || g.Lots[a.Square].Owner != Bank || g.Estate.Has(a.Square) {
			return Refusal("The lot at auction is not for sale.")
		}
	case a.Leader != Bank && !g.Sites(a.Leader, a.Goods).Has(a.Square):
		return Refusal("The building at auction has nowhere to go.")
	}
	return nil
}
