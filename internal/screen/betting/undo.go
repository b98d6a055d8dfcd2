package betting

import (
	"errors"
	"fmt"

	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/screen/ask"
	"hhr/internal/screen/payments"
	"hhr/internal/screen/session"
)

const undoTitle = "UNDO A BET"

// EatTicket asks for the number of a mis-keyed ticket, and has the Track eat it.
func EatTicket(s *session.Session) error {
	title, usual := "EAT A TICKET", max(office.Ask(s.Office, game.Query.LastTicket), 1)
	intro := "The Track repays a mis-keyed ticket, and keeps it as its own. Enter alone takes the last one sold."
	if v := s.View(); v.Night != nil {
		t := office.Ask(s.Office, func(q game.Query) game.Ticket { return lastStanding(q, v.Race) })
		if t.No == 0 {
			return s.Refuse(errors.New("there is no bet on this race to undo"))
		}
		title, usual = undoTitle, t.No
		intro = fmt.Sprintf("Enter takes back the last ticket: %v for %s.\n", t.Bet, holder(t.Owner))
		intro += "Or give another's number. T at the tote board lists them all."
	}
	f := ask.NewForm(s, title, intro, 1)
	no := f.Number("Ticket number", 1, maxTicketNumber, usual)
	if err := f.End(); err != nil {
		return err
	}
	return eat(s, no)
}

// lastStanding returns the last ticket on a race that has not been eaten, or the zero Ticket.
func lastStanding(q game.Query, race int) game.Ticket {
	for no := q.LastTicket(); ; no-- {
		t, ok := q.Ticket(no)
		if !ok || t.Race < race {
			return game.Ticket{}
		}
		if t.Owner != engine.Track {
			return t
		}
	}
}

func eat(s *session.Session, no int) error {
	title, does := "EAT A TICKET", "eats"
	if s.View().Night != nil {
		title, does = undoTitle, "takes back"
	}
	what := office.Ask(s.Office, func(q game.Query) string {
		t, _ := q.Ticket(no)
		return fmt.Sprintf("The Track %s ticket %d: %v for %s.", does, no, t.Bet, holder(t.Owner))
	})
	return payments.Confirm(s, title, what, game.EatTicket{No: no})
}
