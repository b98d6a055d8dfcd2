package page

import (
	"fmt"
	"slices"

	"hhr/engine/money"
	"hhr/engine/tote"
	"hhr/internal/game"
	"hhr/internal/remote/verbs"
	"hhr/internal/text/english"
)

// tickets are the user's: those that are open, the latest first, and then those that the last race paid.
type tickets struct {
	Lodged *link // to what a league's player has lodged
	Held   string
	Won    money.Cents
	Rows   []ticket
	Turns  []link
	Races  []outlay // the latest first, since the track keeps no losing ticket
}

type ticket struct {
	game.Ticket
	Horse string // if it is on one alone
}

type outlay struct {
	game.Outlay
	Margin money.Cents // won or lost
}

func (tickets) name() string { return "tickets" }

func (v *visit) tickets() view {
	if v.now.League != nil && !v.place.Has("sold") {
		return v.lodged()
	}
	own, from := get(v, v.user.Tickets), v.turnTo()
	slices.Reverse(own.Open)
	all := slices.Concat(own.Open, own.Paid)
	list, place := tickets{Held: held(own), Won: own.Won()}, []string{"tab", ticketsTab}
	if v.now.League != nil {
		place = append(place, "sold", "1")
		list.Lodged = &link{ID: "to-lodged", Text: "◄ What you have lodged", To: address(tab(ticketsTab))}
	}
	list.Turns = v.turns(from, len(all), place...)
	for _, t := range pageOf(all, from) {
		list.Rows = append(list.Rows, ticket{t, verbs.HorseOn(v.now.View, t)})
	}
	if from == 0 {
		for _, o := range slices.Backward(get(v, v.user.Outlays)) {
			list.Races = append(list.Races, outlay{o, max(o.Net(), -o.Net())})
		}
	}
	return list
}

// held sums up the open tickets, if there are any.
func held(t verbs.Tickets) string {
	var cost money.Cents
	for _, ticket := range t.Open {
		cost += ticket.Cost
	}
	if cost == 0 {
		return ""
	}
	return fmt.Sprintf("You hold %s, for %v.", english.Count(len(t.Open), "ticket"), cost)
}

// markBacked marks the starters that the user has bet on to win, place or show.
func markBacked(starters []runner, open []game.Ticket) {
	for i, r := range starters {
		starters[i].Backed = slices.ContainsFunc(open, func(t game.Ticket) bool {
			return t.Bet.Pick == tote.Pick{uint8(r.Post)}
		})
	}
}
