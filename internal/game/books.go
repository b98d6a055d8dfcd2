package game

import "hhr/engine/money"

// Books are an account's gains and losses, by source. The Track's Sales
// also count the value of each horse that it buys or sells, as stock gained or gone.
type Books struct {
	Wagering money.Cents `json:"wagering,omitzero"`
	Fees     money.Cents `json:"fees,omitzero"`
	Feed     money.Cents `json:"feed,omitzero"`
	Sales    money.Cents `json:"sales,omitzero"`
	Purses   money.Cents `json:"purses,omitzero"`
	Mistakes money.Cents `json:"mistakes,omitzero"`
}

// Profit adds the sources up.
func (b Books) Profit() money.Cents {
	return b.Wagering + b.Fees + b.Feed + b.Sales + b.Purses + b.Mistakes
}

func (b *Books) add(reason money.Reason, gain money.Cents) {
	switch reason {
	case money.Wagering:
		b.Wagering += gain
	case money.Fees:
		b.Fees += gain
	case money.Feed:
		b.Feed += gain
	case money.Sales:
		b.Sales += gain
	case money.Purses:
		b.Purses += gain
	case money.Mistakes:
		b.Mistakes += gain
	case money.Capital, money.Transfer: // neither is won or lost
	}
}

// A Tally is a player's season so far.
type Tally struct {
	Books
	Starts int `json:"starts,omitzero"`
	Wins   int `json:"wins,omitzero"`
}

// MaxLines is how far back a statement goes. The ledger's export has the rest.
const MaxLines = 100

// A Line is one line of a player's statement.
type Line struct {
	Meet   int         `json:"meet"`
	Note   string      `json:"note"`
	Amount money.Cents `json:"cents"`         // negative for a payment out
	Gift   bool        `json:"gift,omitzero"` // or a loan, between players
}

// addLine makes one line of payments alike, such as a run of bets on a race.
func (h *history) addLine(line Line) {
	if n := len(h.Lines); n > 0 && h.Lines[n-1].Meet == line.Meet && h.Lines[n-1].Note == line.Note {
		h.Lines[n-1].Amount += line.Amount
		return
	}
	h.Lines = append(latest(h.Lines, MaxLines-1), line)
}

// latest returns the last n items of a list.
func latest[T any](list []T, n int) []T { return list[max(0, len(list)-n):] }
