package baron

// Insolvent reports whether the first debt is more than its debtor can raise
// alone. Only a deal can then save them.
func (g *Game) Insolvent() bool {
	d := g.Debts.List[0]
	return g.Debts.Len > 0 && g.Liquidity(d.From) < d.Amount
}

func (g *Game) goBankrupt() error {
	d := g.Debts.List[0]
	if !g.Insolvent() {
		return refuse("%s can raise %v, and must pay.", g.Name(d.From), g.Liquidity(d.From))
	}
	stays := g.Options.On(StayBankrupt)
	e := Event{Kind: Bankrupt, Who: d.From, Other: max(d.To, Bank)}
	if stays {
		e.Kind = StartsAgain
	}
	g.emit(e)
	g.forfeitAll(d.From, d.To, stays)
	return nil
}

func (g *Game) retire(s Seat) {
	g.emit(Event{Kind: Retired, Who: s})
	g.forfeitAll(s, Bank, false)
}

// forfeitAll hands all that a player has to a creditor.
func (g *Game) forfeitAll(s, creditor Seat, stays bool) {
	heir, lots := max(creditor, Bank), g.Owned(s)
	for square := range lots.All() {
		g.sellDownTo(square, 0)
	}
	g.transfer(s, creditor, g.Players[s].Cash)
	g.transferLots(lots, heir)
	g.transferJailCards(s, heir)
	for i := range g.Lots {
		g.Lots[i].Rides[s] = 0
	}
	g.Debts.drop(func(d Debt) bool { return d.From == s || d.To == s && !stays })
	if s == g.Turn {
		g.Stage, g.Doubles = Ending, 0
	}
	if !stays {
		p := &g.Players[s]
		p.Out, p.Jailed, p.Tries = true, false, 0
	}

	switch interest := g.InterestOn(lots); {
	case g.Left() == 1:
		g.finish()
	case heir == Bank && g.Options.On(Auctions):
		g.Estate |= lots
	case interest > 0:
		g.charge(Debt{heir, Bank, interest, ForInterest, StartSquare})
	}
}

func (g *Game) transferJailCards(from, to Seat) {
	for i, holder := range g.JailCards {
		if holder == from {
			g.JailCards[i] = to
		}
	}
}

// finish ends the game. The richest wins, and of equals the earliest in order.
func (g *Game) finish() {
	for s := range g.Seats() {
		if g.Winner == Bank || g.Worth(s) > g.Worth(g.Winner) {
			g.Winner = s
		}
	}
	g.Debts, g.Estate = Debts{}, 0
	g.emit(Event{Kind: Won, Who: g.Winner, Amount: g.Worth(g.Winner)})
}
