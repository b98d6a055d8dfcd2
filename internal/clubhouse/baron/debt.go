package baron

import "slices"

// Reason says what a debt is for.
type Reason uint8

// The reasons.
const (
	ForRent Reason = iota
	ForTax
	ForFine
	ForCard
	ForRepairs
	ForInterest
	ForBid
	Reasons // how many there are
)

// A Debt is a payment that must be made before play goes on.
type Debt struct {
	From, To Seat
	Amount   Dollars
	Reason   Reason
	Square   int
}

// Debts is a queue. One card makes a debt for each other player at most, and
// settling a debt makes at most one new one, so the list cannot overflow.
type Debts struct {
	List [MaxPlayers]Debt
	Len  int
}

// All returns the debts, the most pressing first.
func (d *Debts) All() []Debt { return d.List[:d.Len] }

// Add puts a debt at the back of the queue.
func (d *Debts) Add(debt Debt) {
	d.List[d.Len] = debt
	d.Len++
}

func (d *Debts) dropFirst() { d.Len = len(slices.Delete(d.All(), 0, 1)) }

func (d *Debts) drop(cancelled func(Debt) bool) { d.Len = len(slices.DeleteFunc(d.All(), cancelled)) }

func (d *Debts) owedBy(s Seat) bool {
	return slices.ContainsFunc(d.All(), func(debt Debt) bool { return debt.From == s })
}

// transfer is the only way that money moves.
func (g *Game) transfer(from, to Seat, amount Dollars) {
	g.credit(from, -amount)
	g.credit(to, amount)
}

func (g *Game) credit(s Seat, amount Dollars) {
	switch s {
	case Bank:
		g.Issued -= amount
	case Pot:
		g.Pot += amount
	default:
		g.Players[s].Cash += amount
	}
}

// spend pays the bank for something on a square.
func (g *Game) spend(s Seat, amount Dollars, square int) {
	g.transfer(s, Bank, amount)
	g.Lots[square].Spent[s] += amount
}

// taxPayee returns who receives taxes, fines and card penalties.
func (g *Game) taxPayee() Seat {
	if g.Options.On(TaxPot) {
		return Pot
	}
	return Bank
}

func (g *Game) afford(s Seat, amount Dollars) error {
	if p := &g.Players[s]; p.Cash < amount {
		return &ShortError{Who: s, Name: p.Name, Need: amount, Has: p.Cash}
	}
	return nil
}

// affordUnlessInDebt is afford for a purchase that has to wait until debts are paid.
func (g *Game) affordUnlessInDebt(s Seat, amount Dollars) error {
	if g.Debts.owedBy(s) {
		return Refusal("Debts come first.")
	}
	return g.afford(s, amount)
}

// charge collects a debt at once if it can, and queues it if not.
func (g *Game) charge(d Debt) {
	if g.Players[d.From].Cash >= d.Amount && !g.Debts.owedBy(d.From) {
		g.settle(d)
		return
	}
	g.Debts.Add(d)
	g.emit(d.event(Owes))
}

func (g *Game) settle(d Debt) {
	g.transfer(d.From, d.To, d.Amount)
	if d.Reason != ForInterest { // That may be for many lots.
		g.Lots[d.Square].Spent[d.From] += d.Amount
	}
	g.emit(d.event(Paid))
}

func (d Debt) event(kind EventKind) Event {
	return Event{Kind: kind, Who: d.From, Other: d.To, Amount: d.Amount, N: int(d.Reason), Square: d.Square}
}

func (g *Game) payDebt() error {
	d := g.Debts.List[0]
	if err := g.afford(d.From, d.Amount); err != nil {
		return err
	}
	g.Debts.dropFirst()
	g.settle(d)
	return nil
}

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
