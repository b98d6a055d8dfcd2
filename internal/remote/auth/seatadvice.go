package auth

import (
	"fmt"
	"strconv"

	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/remote/logins"
	"hhr/internal/text/english"
)

// SeatWarnings are the sentences that the Marshall should read before granting a request.
func (a Admin) SeatWarnings(r SeatRequest) (warnings []string) {
	const mostNumbers = 3
	tag := r.Player.Tag
	account := a.logins.Account(logins.IDOf(r.Player))
	if len(account.Keys) > 0 || account.HasPassword() {
		warnings = append(warnings, fmt.Sprintf("%s has a login already.", tag))
	}
	var rivals []string
	for _, other := range a.SeatRequests() {
		if other.Player.Tag == tag && other.Number != r.Number {
			rivals = append(rivals, strconv.Itoa(other.Number))
		}
	}
	if len(rivals) > 0 {
		warnings = append(warnings, fmt.Sprintf("The same seat is wanted by %s.", english.Some(rivals, mostNumbers)))
	}
	if r.Player.Chips && len(account.Keys) == 0 {
		warnings = append(warnings, fmt.Sprintf("%s must hand in their chips.", tag))
	}
	return warnings
}

// ChipsToCollect says what to collect now that a request has been granted, if its player had chips.
func (a Admin) ChipsToCollect(r SeatRequest) string {
	if !r.Player.Chips || len(a.logins.Account(logins.IDOf(r.Player)).Keys) > 1 { // or another phone came first
		return ""
	}
	owner := office.Ask(a.asMarshall(), func(q game.Query) game.Owner {
		o, _ := q.Owner(r.Player.Tag)
		return o
	})
	return fmt.Sprintf("Collect %v in chips from %s. The computer keeps their money from now on.",
		owner.Cash.Floor(money.Dollar), owner.Player.Name)
}
