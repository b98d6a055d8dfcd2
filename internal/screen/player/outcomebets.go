package player

import (
	"fmt"

	"hhr/crt"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/screen/widgets"
)

// betsOn returns what a career's player gained by their bets on a recent race, and whether they had any.
func (h *holdings) betsOn(r *game.Result) (gain money.Cents, hasBet bool) {
	for _, item := range h.latest {
		if item.Topic == game.OfBet && item.Meet == r.Meet && item.Race == r.Race {
			gain, hasBet = gain+item.Gain, true
		}
	}
	return gain, hasBet
}

func (p *player) betOnLast(v *game.View) bool {
	if v.Last == nil || v.Last.Void() {
		return false
	}
	_, hasBet := p.holdings(v).betsOn(v.Last)
	return hasBet
}

func betRow(gain money.Cents) crt.Row {
	switch {
	case gain > 0:
		return crt.Row{Text: fmt.Sprintf("Your bets won %v, over what they cost.", gain), Attr: widgets.Good}
	case gain < 0:
		return crt.Row{Text: fmt.Sprintf("Your bets lost %v.", -gain), Attr: widgets.Bad}
	}
	return crt.Row{Text: "Your bets neither won nor lost.", Attr: widgets.Bright}
}

// netPurses is what the player's horses earned in a race, less their fees.
func (p *player) netPurses(r *game.Result) (net money.Cents) {
	for _, f := range r.Finishers {
		if f.Horse.Owner == p.Me() {
			net += f.Purse - f.Fee - f.Supplement
		}
	}
	return net
}
