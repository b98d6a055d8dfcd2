package payments

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hhr/crt"
	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/screen/help"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
)

// A Reckoning is a game.Reckoning with the bearers on it too.
type Reckoning struct {
	Title string
	Dues  []Due // of the players with chips, then the bearers, then the players with accounts
}

// A Due is what a player pays or collects or, if it has a Ticket, what its bearer collects.
type Due struct {
	game.Due
	Ticket game.Ticket
}

// Reckon looks up who pays whom for the last close of entries, or the last race.
func Reckon(q game.Query) Reckoning {
	r := q.Reckoning()
	var chips, bearers, accounts []Due
	for _, due := range r.Dues {
		if due.Chips {
			chips = append(chips, Due{Due: due})
		} else {
			accounts = append(accounts, Due{Due: due})
		}
	}
	for _, t := range q.BearerWinners() {
		due := game.Due{Chips: true, Net: t.Worth, Books: game.Books{Wagering: t.Worth}}
		bearers = append(bearers, Due{due, t})
	}
	return Reckoning{r.Title, slices.Concat(chips, bearers, accounts)}
}

// OfPlayers returns the Reckoning without its bearers.
func (r Reckoning) OfPlayers() game.Reckoning {
	players := game.Reckoning{Title: r.Title}
	for _, due := range r.Dues {
		if !due.isBearer() {
			players.Dues = append(players.Dues, due.Due)
		}
	}
	return players
}

func (d Due) isBearer() bool { return d.Ticket.No != 0 }

// byHand reports whether the Marshall has notes to hand over or collect.
func (d Due) byHand() bool { return d.Chips && d.Notes() != 0 }

// topUp is what the Track gives a guest who is nearly broke. It is neither won nor lost, so it is in no book.
func (d Due) topUp() money.Cents { return d.Net - d.Books.Profit() }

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
	switch {
	case key == crt.Enter:
		return widgets.ErrDone
	case key == crt.Space:
		return c.tick(&c.list.Items[c.list.At])
	case key.Printable():
		c.find(key.String())
	}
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

// find moves to the next row whose tag, or ticket number, begins with a character.
func (c *checklist) find(first string) {
	dues := c.list.Items
	for step := 1; step <= len(dues); step++ {
		at := (c.list.At + step) % len(dues)
		who := string(dues[at].Tag)
		if dues[at].isBearer() {
			who = strconv.Itoa(dues[at].Ticket.No)
		}
		if strings.HasPrefix(who, first) {
			c.list.At = at
			return
		}
	}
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
	case due.topUp() > 0 && due.Chips:
		return fmt.Sprintf("The Track tops up a guest who is nearly broke: hand %s %v.", due.Tag, due.Notes())
	case due.topUp() > 0:
		return "The Track tops up a guest who is nearly broke. " + balance(due.Due)
	case due.byHand():
		return "Chips: " + chipTask(due.Due) + "."
	}
	return balance(due.Due)
}
