package money

// An Account holds money. A player's account is named by the player's tag.
type Account string

// The accounts that every track has. None of their names can be a tag.
const (
	Track  Account = "TRACK"
	Public Account = "PUBLIC" // the crowd
	Window Account = "WINDOW" // chips bet with no name
	Stakes Account = "STAKES" // held until a race is settled
)

// A Reason says what a payment was for.
type Reason string

// The Track's books show its profit under the first five reasons.
const (
	Wagering Reason = "wagering"
	Fees     Reason = "fees"
	Feed     Reason = "feed"
	Sales    Reason = "sales"
	Purses   Reason = "purses"
	Mistakes Reason = "mistakes" // paid for the Marshall's errors
	Capital  Reason = "capital"  // a player's stake, going in or out of the game
	Transfer Reason = "transfer" // a loan or gift between players
)

// An Entry is one movement of money.
type Entry struct {
	From   Account `json:"from"`
	To     Account `json:"to"`
	Amount Cents   `json:"cents"`
	Reason Reason  `json:"for"`
	Note   string  `json:"note,omitempty"`
}

// A Ledger holds the balance of each account. Post takes from one account
// what it gives to another, so the balances always sum to zero.
type Ledger map[Account]Cents

// Post moves the entry's amount.
func (l Ledger) Post(e Entry) {
	l[e.From] -= e.Amount
	l[e.To] += e.Amount
}

// Sum adds up the balances. Anything but zero means that one was tampered with.
func (l Ledger) Sum() Cents {
	var sum Cents
	for _, balance := range l {
		sum += balance
	}
	return sum
}
