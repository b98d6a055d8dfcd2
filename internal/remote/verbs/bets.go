package verbs

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"hhr/engine/money"
	"hhr/engine/tote"
	"hhr/internal/game"
	"hhr/internal/game/chart"
)

// A Slip is a bet, with how things stood when it was written. Whatever is zero is not checked.
type Slip struct {
	Bet        tote.Bet
	Meet, Race int
	From       int // the NextTicket, by which a slip that is sent twice buys one ticket
	FromLodged int // the NextLodged, which a league needs as well
}

func (u User) placing(slip Slip) game.PlaceBet {
	bet := game.Bet{For: u.Tag(), Bet: slip.Bet, Meet: slip.Meet, Race: slip.Race, From: slip.From}
	return game.PlaceBet{Bet: bet, FromLodged: slip.FromLodged}
}

// NextTicket returns the From of a slip that is written now.
func (u User) NextTicket() (int, error) {
	return look(u, func(q game.Query) int { return q.LastTicket() + 1 })
}

// Bet buys a ticket, or in a league lodges the bet unless its race's windows are open.
// Until the race is over, the same slip again is told what it bought, and buys nothing.
// A Daily Double's horses are named on a second line, where they are known.
func (u User) Bet(slip Slip) (string, error) {
	bet := u.placing(slip)
	receipt, err := u.do(bet)
	if errors.Is(err, game.ErrBought) {
		receipt, err = u.bought(bet)
	}
	switch {
	case err != nil:
		return "", err
	case receipt.Lodged.No != 0:
		return describeLodged(receipt.Lodged), nil
	}
	v, ticket := u.Now().View, receipt.Ticket
	words := DescribeTicket(ticket)
	horse := HorseOn(v, ticket)
	if horse != "" {
		words += ", on " + horse
	}
	words += "."
	names, ok := chart.DoubleSold(v, ticket)
	if ok {
		words += "\n" + names
	}
	return words, nil
}

// bought finds the ticket or the lodged bet that a slip has brought already.
func (u User) bought(bet game.PlaceBet) (game.Receipt, error) {
	r, err := lookOwn(u, func(q game.Query) (r game.Receipt) {
		r.Ticket, _ = q.Bought(bet.Bet)
		bet.Race = cmp.Or(bet.Race, q.View().Race)
		r.Lodged, _ = q.LodgedBy(bet.Ahead())
		return r
	})
	if err == nil && r.Ticket.No == 0 && r.Lodged.No == 0 { // it has just been settled
		err = game.ErrBought
	}
	return r, err
}

// DescribeTicket gives a ticket's number, race and bet, and its cost if that is more. It has no full stop.
func DescribeTicket(t game.Ticket) string {
	words := fmt.Sprintf("Ticket %d, race %d: %v", t.No, t.Race, t.Bet)
	switch {
	case t.Bet.Box != 0:
		return fmt.Sprintf("%s, %d bets for %v", words, t.Bets(), t.Cost)
	case t.Cost != t.Bet.Amount:
		return fmt.Sprintf("%s, for %v", words, t.Cost)
	}
	return words
}

// HorseOn names the one horse that a ticket is on, if that is in the race at hand or the last.
func HorseOn(v *game.View, t game.Ticket) string {
	post := int(t.Bet.Pick[0])
	switch {
	case t.Bet.Type.Posts() > 1:
	case v.Field != nil && t.Meet == v.Meet && t.Race == v.Race && v.Field.Posts.Has(post):
		return v.Field.Starters[post-1].Horse.Name
	case v.Last != nil && t.Meet == v.Last.Meet && t.Race == v.Last.Race:
		at := slices.IndexFunc(v.Last.Finishers, func(f game.Finisher) bool { return f.Post == post })
		if at >= 0 {
			return v.Last.Finishers[at].Horse.Name
		}
	}
	return ""
}

// Tickets are a player's own.
type Tickets struct {
	Open []game.Ticket // not yet settled, in order of number
	Paid []game.Ticket // by the last race, or given back
	More int           // left off both lists: only the Marshall can sell a player so many
}

// Won is what the Paid tickets brought.
func (t Tickets) Won() (sum money.Cents) {
	for _, ticket := range t.Paid {
		sum += ticket.Worth
	}
	return sum
}

// Tickets returns the user's open tickets, and those that the last race paid.
func (u User) Tickets() (Tickets, error) {
	const all = 2 * game.MaxTicketsEach // a race's, and the Daily Doubles of the one before
	t, err := lookOwn(u, func(q game.Query) Tickets {
		open, paid := q.Tickets(u.Tag(), 0, all), q.Winners(u.Tag(), 0, all)
		return Tickets{open.Items, paid.Items, open.Total + paid.Total - len(open.Items) - len(paid.Items)}
	})
	slices.SortFunc(t.Open, func(a, b game.Ticket) int { return a.No - b.No })
	return t, err
}

// Outlays returns the user's betting race by race, at the meet of the last race.
func (u User) Outlays() ([]game.Outlay, error) {
	last := u.Now().Last
	if last == nil {
		return nil, nil
	}
	return lookOwn(u, func(q game.Query) []game.Outlay { return q.Outlays(u.Tag(), last.Meet, last.Race) })
}
