package verbs

import (
	"fmt"

	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/screen/describe"
)

// Money is what a player has, and where that puts them.
type Money struct {
	Player game.Player
	Cash   money.Cents
	Free   money.Cents // the cash that backs no claim or bid
	Worth  money.Cents
	Horses int // with their syndicates'

	InHorses, InFees, InBets money.Cents // the rest of Worth

	Place, Of int // in the standings; both are zero until the prizes have been given
}

// Money returns the user's.
func (u User) Money() (Money, error) {
	m, err := lookOwn(u, func(q game.Query) Money {
		owner, _ := q.Owner(u.Tag())
		own, of := q.FullStanding(u.Tag())
		return Money{
			Player: owner.Player, Cash: owner.Cash, Free: q.Available(), Worth: owner.Worth,
			Horses: len(owner.Stable), Place: own.Rank, Of: of,
			InHorses: owner.InHorses, InFees: owner.InFees, InBets: owner.InBets,
		}
	})
	if u.Now().PrizesDue {
		m.Place, m.Of = 0, 0
	}
	return m, err
}

// BetOnLastRace reports whether the user bought a ticket on it.
func (u User) BetOnLastRace() (bool, error) { return lookOwn(u, game.Query.BetOnLastRace) }

// Debt returns what the user must raise by selling horses, if anything.
func (u User) Debt() (game.DebtDue, bool) {
	for _, debt := range u.Now().Debts {
		if debt.Tag == u.Tag() {
			return debt, true
		}
	}
	return game.DebtDue{}, false
}

// LastRace says, a sentence or two to a line, what the last race did for the user's tickets, horses and claim,
// and what has since been sold to pay for their feed.
func (u User) LastRace() ([]string, error) {
	v := u.Now().View
	tickets, err := u.Tickets()
	if err != nil {
		return nil, err
	}
	return lookOwn(u, func(q game.Query) (lines []string) {
		if tickets.Won() > 0 {
			lines = append(lines, fmt.Sprintf("Your tickets paid %v.", tickets.Won()))
		}
		lines = append(lines, describe.Fortunes(v, u.Tag())...)
		owner, _ := q.Owner(u.Tag())
		for _, y := range owner.Syndicates {
			lines = append(lines, describe.Fortunes(v, y.Tag)...)
		}
		loss := describe.Loss(q.ForcedSale())
		if loss != "" {
			lines = append(lines, loss)
		}
		return lines
	})
}
