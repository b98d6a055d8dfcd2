package betting

import (
	"cmp"
	"fmt"

	"hhr/crt"
	"hhr/engine"
	"hhr/engine/money"
	"hhr/engine/tote"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/screen/ask"
	"hhr/internal/screen/describe"
	"hhr/internal/screen/help"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/paper"
)

const maxTicketNumber = 999_999_999

// holder names the owner of a ticket in a sentence.
func holder(owner engine.Tag) string { return cmp.Or(describe.Owner(owner), "the bearer") }

// A ticketQuery looks up a page of an owner's tickets.
type ticketQuery func(q game.Query, owner engine.Tag, from, n int) game.Page[game.Ticket]

// A ticketEnd gives the last two cells of a ticket's row, and its colour.
type ticketEnd func(game.Ticket) (sum money.Cents, status string, attr crt.Attr)

// newTicketList lists a player's own tickets, or everyone's for the Marshall.
func newTicketList(s *session.Session, sumHead string, query ticketQuery, end ticketEnd) *session.List[game.Ticket] {
	const betWidth = 27
	table := paper.Table{
		paper.Figures("TICKET", 8), {Head: "TAG", Width: 6}, paper.Figures("RACE", 4),
		{Head: "BET", Width: betWidth, Whole: true}, {Head: sumHead, Width: 13, Right: true}, {Gap: 1, Whole: true},
	}
	list := session.NewList(crt.Rows(2, 20), table, func(t game.Ticket) crt.Row {
		sum, status, attr := end(t)
		bet := Shorten(t.Bet.String(), t.Bet, betWidth)
		return describe.Row(table, attr, t.No, cmp.Or(t.Owner, "bearer"), t.Race, bet, sum, status)
	})
	list.About = func(t game.Ticket) {
		s.C.Line(NoteRow, widgets.Note, "")
		if t.Bet.Box != 0 { // its row may have no room for the posts
			s.C.Printf(1, NoteRow, widgets.Note, "%d bets: %v, in any order.", t.Bets(), t.Bet.Box)
		}
	}
	list.PageFrom(s.Office, func(q game.Query, from, n int) game.Page[game.Ticket] {
		return query(q, cmp.Or(s.Me(), game.Everyone), from, n)
	})
	return list
}

// Tickets lists the tickets that are not yet settled. The Marshall sees all, and can eat one.
func Tickets(s *session.Session) error {
	defer s.Open(help.Tickets)()
	cost := func(t game.Ticket) (money.Cents, string, crt.Attr) { return t.Cost, "", widgets.Bright }
	list := newTicketList(s, "COST", game.Query.Tickets, cost)
	list.Empty = "You hold no ticket on a race still to be run."
	title, keys := "YOUR TICKETS", []string{"Esc Back"}
	if s.IsMarshall() {
		list.Empty = "No ticket is waiting for a race."
		title, keys = "TICKETS", []string{"E Eat this ticket", "Esc Back"}
		if s.View().Night != nil {
			keys[0] = "E Undo this bet"
		}
	}
	return s.Pick(&list.List, func() { s.Begin(title, keys...) }, func(key crt.Key) error {
		if t, ok := list.Chosen(); ok && key == 'E' && s.IsMarshall() {
			return eat(s, t.No)
		}
		return nil
	})
}

// NoWinners stands for an empty list of winning tickets. A player is shown only their own, so others may have won.
func NoWinners(s *session.Session) string {
	if s.IsMarshall() {
		return "There are no winning tickets."
	}
	if !office.Ask(s.Office, game.Query.BetOnLastRace) {
		return "You bought no ticket on the last race."
	}
	return "You had no winning ticket on the last race."
}

// Winners lists what each of the last race's winning tickets is worth. The Marshall cashes bearer tickets there.
func Winners(s *session.Session) error {
	defer s.Open(help.Winners)()
	list := newTicketList(s, "PAYS", game.Query.Winners, payOff)
	list.Empty = NoWinners(s)
	title, keys := "YOUR WINNING TICKETS", []string{"C Calculator", "Esc Back"}
	if s.IsMarshall() {
		title = "WINNING TICKETS"
		keys = append([]string{"Enter Cash it", "N Cash by number"}, keys...)
	}
	return s.Pick(&list.List, func() { s.Begin(title, keys...) }, func(key crt.Key) error {
		switch t, _ := list.Chosen(); {
		case key == 'C':
			return Calculator(s)
		case !s.IsMarshall():
		case key == crt.Enter && t.Owner == "":
			list.At++
			return cash(s, t.No)
		case key == 'N':
			f := ask.NewForm(s, "CASH A TICKET", "The number of a winning bearer ticket.", 1)
			no := f.Number("Ticket number", 1, maxTicketNumber, ask.NoUsual)
			if err := f.End(); err != nil {
				return err
			}
			return cash(s, no)
		}
		return nil
	})
}

func payOff(t game.Ticket) (money.Cents, string, crt.Attr) {
	switch {
	case t.Cashed:
		return t.Worth, "cashed", widgets.Bright
	case t.Owner == "":
		return t.Worth, "TO BE CASHED", widgets.Head
	}
	return t.Worth, "credited", widgets.Bright
}

func cash(s *session.Session, no int) error {
	receipt, err := s.Office.Do(game.CashTicket{No: no})
	if err != nil {
		return s.Refuse(err)
	}
	t := receipt.Ticket
	words := fmt.Sprintf("Ticket %d: %v.\n\nHand the bearer %v", t.No, t.Bet, t.Worth.Floor(money.Dollar))
	if !t.Worth.Whole() {
		words += fmt.Sprintf(" in notes (exactly %v)", t.Worth)
	}
	return s.C.Alert("TICKET CASHED", words+".")
}

// Calculator works out what tickets pay, from a $2 price and a face value, until Esc.
func Calculator(s *session.Session) error {
	const maxPrice = money.Max / 1000
	price := money.Cents(ask.NoUsual)
	intro := "Give the price for $2 from the board, then the ticket's face value."
	for {
		f := ask.NewForm(s, "PAY-OFF CALCULATOR", intro, 2)
		price = f.Money("$2 pay-off price", price)
		face := f.Dollars("Face value", ask.NoUsual)
		if err := f.End(); err != nil {
			return crt.SkipEsc(err)
		}
		if price > maxPrice {
			intro = fmt.Sprintf("The calculator takes prices of up to %v.", maxPrice)
		} else {
			intro = fmt.Sprintf("A %v ticket at $%s PAYS %v. Another?", face, price.Plain(), tote.Pay(price, face))
		}
	}
}
