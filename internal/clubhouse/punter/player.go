package punter

import (
	"slices"

	"hhr/engine/money"
	"hhr/internal/clubhouse/bookie"
)

// The terms of a loan.
const (
	Interest  = 10 // percent
	LoanRaces = 30
)

// Loans returns the sums that may be borrowed.
func Loans() []money.Cents {
	return []money.Cents{1_000 * bookie.Pound, 50_000 * bookie.Pound, 100_000 * bookie.Pound}
}

// A Player is one of the punters.
type Player struct {
	Name    string
	Cash    money.Cents
	Opening money.Cents // worth when the season began
	Loan    Loan
	Bet     Bet
	Tips    int // visits to the tipster before this race
	Out     bool
}

// A Loan is what is left to repay, interest included, and over how many races.
type Loan struct {
	Owed  money.Cents
	Races int
}

// NewLoan returns the debt that comes of borrowing a sum.
func NewLoan(sum money.Cents) Loan { return Loan{sum.Percent(100 + Interest), LoanRaces} }

// Instalment is what falls due after the next race. Instalments differ by a
// penny at most.
func (l Loan) Instalment() money.Cents { return l.Owed / money.Cents(max(l.Races, 1)) }

func (p *Player) afford(sum money.Cents) error {
	if sum > p.Cash {
		return bookie.Refusef("That costs %s, and you have %s.", bookie.Pounds(sum), bookie.Pounds(p.Cash))
	}
	return nil
}

// CanBorrow says why the player cannot have a loan, or returns nil.
func (g *Game) CanBorrow() error {
	if owed := g.Player().Loan.Owed; owed > 0 {
		return bookie.Refusef("One loan at a time: you still owe %s.", bookie.Pounds(owed))
	}
	return g.checkBetting()
}

// Borrow takes out one of the Loans.
func (g *Game) Borrow(sum money.Cents) error {
	if err := g.CanBorrow(); err != nil {
		return err
	}
	if !slices.Contains(Loans(), sum) {
		return bookie.Refusal("The bank lends £1,000, £50,000 or £100,000.")
	}
	g.Player().Cash += sum
	g.Player().Loan = NewLoan(sum)
	return nil
}

// Worth is a player's cash and horses, less debt. A stake counts until its
// race is run.
func (g *Game) Worth(player int) money.Cents {
	p := &g.Players[player]
	worth := p.Cash - p.Loan.Owed
	if g.Phase == Betting {
		worth += p.Bet.Cost()
	}
	return worth + g.HorsesValue(player)
}

// HorsesValue is the value of a player's horses.
func (g *Game) HorsesValue(player int) (value money.Cents) {
	for _, horse := range g.Owned(player) {
		value += g.Value(horse)
	}
	return value
}

// Penniless reports whether a player has no bet, no horse, no loan and not a
// pound. One who lets a race be run in that state has given up, and is out.
func (g *Game) Penniless(player int) bool {
	p := &g.Players[player]
	return !p.Out && p.Cash < bookie.Pound && p.Bet.Stake == 0 && p.Loan.Owed == 0 && len(g.Owned(player)) == 0
}

// collect takes the instalment of a player's loan. It sells horses, cheapest
// first, to meet it, and puts out a player who still cannot pay.
func (g *Game) collect(player int) {
	p := &g.Players[player]
	due := p.Loan.Instalment()
	if due == 0 {
		return
	}
	horses := g.Owned(player)
	sortBy(horses, g.Value)
	for ; p.Cash < due && len(horses) > 0; horses = horses[1:] {
		g.Horses[horses[0]].Owner = Nobody
		g.credit(player, g.Value(horses[0]), "The bank sells "+g.Horses[horses[0]].Name)
	}
	if p.Cash < due {
		g.putOut(player, "Cannot pay the bank "+bookie.Pounds(due)+", and is OUT")
		return
	}
	p.Loan = Loan{p.Loan.Owed - due, p.Loan.Races - 1}
	if p.Loan.Owed == 0 {
		g.credit(player, -due, "Last loan repayment")
	} else {
		g.credit(player, -due, "Loan repayment")
	}
}

func (g *Game) putOut(player int, why string) {
	g.Players[player].Out = true
	if jockey := g.Retained(player); jockey != Nobody {
		g.Jockeys[jockey].RetainedBy = Nobody
	}
	g.credit(player, 0, why)
}

// An Item is a line of the account that follows a race or a season.
type Item struct {
	Player int
	Sum    money.Cents
	Text   string
}

func (g *Game) credit(player int, sum money.Cents, text string) {
	g.Players[player].Cash += sum
	g.Account = append(g.Account, Item{player, sum, text})
}
