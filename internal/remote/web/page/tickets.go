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
	Held  string
	Won   money.Cents
	Rows  []ticket
	Turns []link
}

type ticket struct {
	game.Ticket
	Horse string // if it is on one alone
}

func (tickets) name() string { return "tickets" }

func (v *visit) tickets() view {
	own, from := get(v, v.user.Tickets), v.turnTo()
	slices.Reverse(own.Open)
	all := slices.Concat(own.Open, own.Paid)
	list := tickets{Held: held(own), Won: own.Won(), Turns: v.turns(from, len(all), "tab", ticketsTab)}
	for _, t := range pageOf(all, from) {
		list.Rows = append(list.Rows, ticket{t, v.horseOn(t)})
	}
	return list
}

// horseOn names the one horse that a ticket is on, if that is in the race at hand or the last.
func (v *visit) horseOn(t game.Ticket) string {
	m, post := v.now, int(t.Bet.Pick[0])
	switch {
	case t.Bet.Type.Posts() > 1:
	case m.Field != nil && t.Meet == m.Meet && t.Race == m.Race && m.Field.Posts.Has(post):
		return m.Field.Starters[post-1].Horse.Name
	case m.Last != nil && t.Meet == m.Last.Meet && t.Race == m.Last.Race:
		at := slices.IndexFunc(m.Last.Finishers, func(f game.Finisher) bool { return f.Post == post })
		if at >= 0 {
			return m.Last.Finishers[at].Horse.Name
		}
	}
	return ""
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
