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

// all returns the debts, the most pressing first.
func (d *Debts) all() []Debt { return d.List[:d.Len] }

// Add puts a debt at the back of the queue.
func (d *Debts) Add(debt Debt) {
	d.List[d.Len] = debt
	d.Len++
}

func (d *Debts) dropFirst() { d.Len = len(slices.Delete(d.all(), 0, 1)) }

func (d *Debts) drop(cancelled func(Debt) bool) { d.Len = len(slices.DeleteFunc(d.all(), cancelled)) }

func (d *Debts) owedBy(s Seat) bool {
	return slices.ContainsFunc(d.all(), func(debt Debt) bool { return debt.From == s })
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
