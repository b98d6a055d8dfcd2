package payments

import (
	"fmt"
	"slices"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/screen/help"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
)

// A checklist is a Reckoning on show.
type checklist struct {
	*session.Session
	title  string
	list   *session.List[Due]
	ticked map[engine.Tag]bool
}

// Checklist shows what everyone owes and collects at one step of a race, for the Marshall to tick off.
// Ticking off a bearer ticket cashes it.
func Checklist(s *session.Session, r Reckoning) error {
	defer s.Open(help.Reckoning)()
	c := &checklist{Session: s, title: s.View().Heading(r.Title), ticked: map[engine.Tag]bool{}}
	table := newDueTable(r.Dues)
	row := func(due Due) crt.Row { return table.row(due, c.nameOf(due), c.isDone(due)) }
	c.list = session.NewList(crt.Rows(4, 17), table.Table, row)
	c.list.Items = slices.Clone(r.Dues)
	c.list.About = func(due Due) { s.C.Line(widgets.KeyRow-1, widgets.Note, inWords(due)) }
	s.C.Drain()
	return s.Pick(&c.list.List, c.draw, c.act)
}

func (c *checklist) draw() {
	c.Begin("WHO PAYS WHOM", "Enter Go on", "Space Tick off")
	c.C.Print(1, 2, widgets.Head, c.title)
	c.C.Right(crt.Width-1, 2, widgets.Plain, "In dollars. A minus is paid to the Track.")
	done, all := c.progress()
	if all > 1 {
		words := fmt.Sprintf("%d of %d ticked off. A letter finds a tag.", done, all)
		c.C.Right(crt.Width-1, widgets.KeyRow-2, widgets.Plain, words)
	}
}

func (c *checklist) act(key crt.Key) error {
	switch key {
	case crt.Enter:
		return widgets.ErrDone
	case crt.Space:
		return c.tick(&c.list.Items[c.list.At])
	}
	c.list.At = widgets.NextWithInitial(c.list.Items, c.list.At, key, Due.tagOrNumber)
	return nil
}

// tick ticks a row off, or a player's on again, and moves to the next.
func (c *checklist) tick(due *Due) error {
	switch {
	case !due.isBearer():
		c.ticked[due.Tag] = !c.ticked[due.Tag]
	case !due.Ticket.Cashed:
		if done, err := c.Do(game.CashTicket{No: due.Ticket.No}); !done {
			return err
		}
		due.Ticket.Cashed = true
	}
	c.list.At++
	return nil
}

func (c *checklist) isDone(due Due) bool { return due.Ticket.Cashed || c.ticked[due.Tag] }

// progress counts the rows that need the Marshall's hands.
func (c *checklist) progress() (done, all int) {
	for _, due := range c.list.Items {
		if !due.byHand() {
			continue
		}
		all++
		if c.isDone(due) {
			done++
		}
	}
	return done, all
}

func (c *checklist) nameOf(due Due) string {
	if due.isBearer() {
		return "Bearer: " + due.Ticket.Bet.String()
	}
	return c.Player(due.Tag).Name
}

// inWords spells out the row that is under the bar.
func inWords(due Due) string {
	switch t := due.Ticket; {
	case t.Cashed:
		return fmt.Sprintf("Ticket %d has been cashed.", t.No)
	case due.isBearer():
		return fmt.Sprintf("Hand %v to the bearer of ticket %d. Space cashes it.", due.Notes(), t.No)
	case due.TopUp() > 0 && due.Chips:
		return fmt.Sprintf("The Track tops up a guest who is nearly broke: hand %s %v.", due.Tag, due.Notes())
	case due.TopUp() > 0:
		return "The Track tops up a guest who is nearly broke. " + balance(due.Due)
	case due.byHand():
		return "Chips: " + chipTask(due.Due) + "."
	}
	return balance(due.Due)
}
