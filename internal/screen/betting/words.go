package betting

import (
	"fmt"
	"strings"

	"hhr/engine/tote"
	"hhr/internal/game"
	"hhr/internal/game/chart"
	"hhr/internal/screen/session"
	"hhr/internal/text/english"
)

// describePick names the horses of a bet and its cost, or returns nothing if it is not yet whole.
func describePick(f *game.Field, bet tote.Bet) string {
	if f == nil {
		return ""
	}
	bet = f.AsSold(bet)
	if bet.Check(f.Posts) != nil {
		return ""
	}
	if bet.Box != 0 {
		return describeBox(f, bet)
	}
	return fmt.Sprintf("Costs %v: %s", bet.Cost(f.Posts), chart.Picked(f, bet))
}

// describeBox puts the names last, since a line may not hold them all.
func describeBox(f *game.Field, bet tote.Bet) string {
	var names []string
	for post := range tote.Field(bet.Box).Posts() {
		names = append(names, f.Starters[post-1].Horse.Name)
	}
	cost := bet.Cost(f.Posts)
	return fmt.Sprintf("Costs %v for %d bets: %s", cost, cost/bet.Amount, english.List(names))
}

// describeSale says what was sold and how it is paid for.
func describeSale(s *session.Session, t game.Ticket) string {
	if s.View().Night != nil {
		return withDouble(s, t, describeNightSale(s, t))
	}
	payment := fmt.Sprintf("%v from the account", t.Cost)
	if t.Owner == "" || s.Player(t.Owner).Chips {
		payment = fmt.Sprintf("COLLECT %v in chips", t.Cost)
	}
	if t.Bet.Box != 0 {
		payment += fmt.Sprintf(", for %d bets", t.Bets())
	}
	return fmt.Sprintf("Ticket %d: %v for %s. %s.", t.No, t.Bet, holder(t.Owner), payment)
}

// Shorten fits a line that names a bet to a width, if it can do so by counting the posts of a box: BOX of 12.
func Shorten(line string, bet tote.Bet, width int) string {
	if bet.Box == 0 || len(line) <= width {
		return line
	}
	return strings.Replace(line, bet.Posts(), fmt.Sprint("BOX of ", tote.Field(bet.Box).Size()), 1)
}
