package desk

import (
	"cmp"
	"fmt"

	"hhr/crt"
	"hhr/engine"
	"hhr/engine/money"
	"hhr/engine/tote"
	"hhr/internal/game"
	"hhr/internal/office"
)

func holderWords(owner engine.Tag) string { return cmp.Or(ownerWords(owner), "the bearer") }

// whose is the owner whose tickets this desk lists.
func (d *Desk) whose() engine.Tag { return cmp.Or(d.Me(), game.Everyone) }

const ticketLayout = "%8v %-6s %4v %-27s %13v %s"

func ticketRow(t game.Ticket, last string) crt.Row {
	return crt.Row{Text: fmt.Sprintf(ticketLayout, t.No, cmp.Or(t.Owner, "bearer"), t.Race, t.Bet, t.Cost, last), Attr: Bright}
}

const ticketsHelp = `The tickets that are still to be settled.

A ticket cannot be changed or taken back. If the Marshall keyed one wrongly, the Track eats it, up to the off: its holder is repaid, and it stays in the pool as the Track's own.`

// Tickets lists the tickets that are not yet settled. The Marshall sees all, and can eat one.
func (d *Desk) Tickets() error {
	defer d.C.Save()()
	d.C.Help("Tickets", ticketsHelp)
	list := NewPaged(d, crt.List{Area: crt.Area(0, 2, crt.Width, 20), Empty: "No ticket is waiting for a race.",
		Header: fmt.Sprintf(ticketLayout, "TICKET", "TAG", "RACE", "BET", "COST", "")},
		func(s game.Sight, from, n int) game.Page[game.Ticket] { return s.Tickets(d.whose(), from, n) },
		func(t game.Ticket) crt.Row { return ticketRow(t, "") })
	keys := []string{"Esc Back"}
	if d.Marshall() {
		keys = []string{"E Eat this ticket", "Esc Back"}
	}
	return d.Pick(&list.List, func() { d.Begin("TICKETS", keys...) }, func(key crt.Key) error {
		if t, ok := list.Chosen(); ok && key == 'E' && d.Marshall() {
			return d.Eat(t.No)
		}
		return nil
	})
}

// Eat has the Track eat a ticket.
func (d *Desk) Eat(no int) error {
	t := d.ticket(no)
	what := fmt.Sprintf("The Track eats ticket %d: %v for %s.", no, t.Bet, holderWords(t.Owner))
	_, err := d.Transact("EAT A TICKET", what, game.EatTicket{No: no})
	return err
}

func (d *Desk) ticket(no int) game.Ticket {
	return office.Ask(d.Office, func(s game.Sight) game.Ticket {
		t, _ := s.Ticket(no)
		return t
	})
}

const winnersHelp = `Every ticket that the last race paid, or gave back. A ticket pays its price for each $2 bet.

Players with a tag have been credited already. A bearer ticket is paid in chips when it is handed in: Enter cashes the one chosen, and N any one by its number, even from an earlier race. None can be cashed twice.

C works out a pay-off from a price and a face value, for a bet that was never keyed in.`

// Winners lists what each of the last race's winning tickets is worth. The Marshall cashes bearer tickets there.
func (d *Desk) Winners() error {
	defer d.C.Save()()
	d.C.Help("Winning tickets", winnersHelp)
	list := NewPaged(d, crt.List{Area: crt.Area(0, 2, crt.Width, 20), Empty: "No ticket won in the last race.",
		Header: fmt.Sprintf("%8s %-6s %4s %-27s %13s", "TICKET", "TAG", "RACE", "BET", "PAYS")},
		func(s game.Sight, from, n int) game.Page[game.Ticket] { return s.Winners(d.whose(), from, n) },
		func(t game.Ticket) crt.Row {
			t.Cost = t.Worth
			switch {
			case t.Cashed:
				return ticketRow(t, " cashed")
			case t.Owner == "":
				return crt.Row{Text: ticketRow(t, " TO BE CASHED").Text, Attr: Head}
			}
			return ticketRow(t, " credited")
		})
	keys := []string{"C Calculator", "Esc Back"}
	if d.Marshall() {
		keys = append([]string{"Enter Cash it", "N Cash by number"}, keys...)
	}
	return d.Pick(&list.List, func() { d.Begin("WINNING TICKETS", keys...) }, func(key crt.Key) error {
		switch t, _ := list.Chosen(); {
		case key == 'C':
			return d.Calculator()
		case !d.Marshall():
		case key == crt.Enter && t.Owner == "":
			list.At++
			return d.cash(t.No)
		case key == 'N':
			f := d.Form("CASH A TICKET", "The number of a winning bearer ticket.", 1)
			no := f.Number("Ticket number", 1, 999_999_999, -1)
			if err := f.End(); err != nil {
				return err
			}
			return d.cash(no)
		}
		return nil
	})
}

func (d *Desk) cash(no int) error {
	receipt, err := d.Office.Do(game.CashTicket{No: no})
	if err != nil {
		return d.Refuse(err)
	}
	t := receipt.Ticket
	words := fmt.Sprintf("Ticket %d: %v.\n\nHand the bearer %v", t.No, t.Bet, t.Worth.Floor(money.Dollar))
	if !t.Worth.Whole() {
		words += fmt.Sprintf(" in notes (exactly %v)", t.Worth)
	}
	return d.C.Alert("TICKET CASHED", words+".")
}

// Calculator works out what tickets pay, from a $2 price and a face value, until Esc.
func (d *Desk) Calculator() error {
	price, last := NoUsual, "Give the price for $2 from the board, then the ticket's face value."
	for {
		f := d.Form("PAY-OFF CALCULATOR", last, 2)
		price = f.Money("$2 pay-off price", price)
		face := f.Dollars("Face value", NoUsual)
		if err := f.End(); err != nil {
			return crt.SkipEsc(err)
		}
		if price > money.Max/1000 {
			last = fmt.Sprintf("The calculator takes prices of up to %v.", money.Max/1000)
			continue
		}
		last = fmt.Sprintf("A %v ticket at $%s PAYS %v. Another?", face, price.Plain(), tote.Pay(price, face))
	}
}
