package page

import (
	"fmt"
	"slices"

	"hhr/engine/money"
	"hhr/engine/tote"
	"hhr/internal/game"
	"hhr/internal/text/english"
)

// lodged lists the bets, claims and bids that a league holds for the user, the latest first.
type lodged struct {
	Held    money.Cents
	Finals  []game.Final // on the first page
	Rows    []lodgedRow
	Turns   []link
	Tickets string
}

type lodgedRow struct {
	game.Lodged
	Withdraw button
}

func (lodged) name() string { return "lodged-list" }

func (v *visit) lodged() view {
	const size = 15
	all, from := get(v, v.user.Lodged), v.turnTo()
	slices.Reverse(all)
	list := lodged{Held: get(v, v.user.Held), Tickets: held(get(v, v.user.Tickets))}
	if from == 0 {
		list.Finals = get(v, v.user.Finals)
	}
	list.Turns = v.turnsBy(size, from, len(all), "tab", ticketsTab)
	for _, l := range partOf(all, from, size) {
		b := button{ID: "withdraw-" + itoa(l.No), Text: "Withdraw", Verb: "withdraw", Fields: fields("no", itoa(l.No))}
		list.Rows = append(list.Rows, lodgedRow{l, b})
	}
	return list
}

// markLodged marks the runners on which the user has lodged a bet, and sums up those bets, if there are any.
func (v *visit) markLodged(runners []runner, race int) string {
	if v.now.League == nil {
		return ""
	}
	isOther := func(l game.Lodged) bool { return l.Kind != game.LodgedBet || l.Race != race }
	bets := slices.DeleteFunc(get(v, v.user.Lodged), isOther)
	if len(bets) == 0 {
		return ""
	}
	for i, r := range runners {
		isOnIt := func(l game.Lodged) bool { return l.Bet.Pick == tote.Pick{uint8(r.Post)} }
		runners[i].Backed = r.Backed || slices.ContainsFunc(bets, isOnIt)
	}
	return fmt.Sprintf("You have lodged %s on it, for %v.", english.Count(len(bets), "bet"), game.HeldBy(bets))
}

func withdraw(f sent) (string, error) { return f.user.Withdraw(f.number("no")) }
