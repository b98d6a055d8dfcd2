package game

import (
	"slices"

	"hhr/engine"
	"hhr/engine/money"
)

// A Due is what one player pays or collects at one step.
type Due struct {
	Tag    engine.Tag  `json:"tag"`
	Chips  bool        `json:"chips,omitzero"` // the Marshall must hand it over, or take it
	Before money.Cents `json:"before"`         // the player's cash
	Net    money.Cents `json:"net"`            // negative if the player pays
	Books  Books       `json:"books"`
}

// Notes is Net as play money can pay it, in whole dollars.
// The odd cents stay on the tally, and are paid once they make a dollar.
func (d Due) Notes() money.Cents { return wholeDollars(d.Before+d.Net) - wholeDollars(d.Before) }

// wholeDollars rounds down even below zero, where a tally may be.
func wholeDollars(c money.Cents) money.Cents {
	return c - (c%money.Dollar+money.Dollar)%money.Dollar
}

// A Reckoning says what every player owes and collects,
// when entries close and after a race.
type Reckoning struct {
	Title string
	Dues  []Due
}

type reckoning struct {
	Reckoning
	row map[engine.Tag]int
}

func (s *State) reckon(title string, entries []money.Entry) {
	if s.reckoning.Title != title {
		s.reckoning = reckoning{Reckoning: Reckoning{Title: title}}
	}
	// A loan or a cash-in may have come between two steps of one reckoning.
	for i, due := range s.reckoning.Dues {
		s.reckoning.Dues[i].Before = s.cash(due.Tag) - due.Net
	}
	s.reckoning.add(s, entries, nil)
}

// add takes in payments. If they are already posted, posted is their net.
func (r *reckoning) add(s *State, entries []money.Entry, posted money.Ledger) {
	gain := func(a money.Account, sum money.Cents, reason money.Reason) {
		p := s.players[engine.Tag(a)]
		if p == nil {
			return
		}
		if _, ok := r.row[p.Tag]; !ok {
			r.begin(Due{Tag: p.Tag, Chips: p.Chips, Before: s.ledger[a] - posted[a]})
		}
		due := &r.Dues[r.row[p.Tag]]
		due.Net += sum
		due.Books.add(reason, sum)
	}
	for _, e := range entries {
		gain(e.From, -e.Amount, e.Reason)
		gain(e.To, e.Amount, e.Reason)
	}
}

func (r *reckoning) begin(due Due) {
	if r.row == nil {
		r.row = map[engine.Tag]int{}
	}
	r.row[due.Tag] = len(r.Dues)
	r.Dues = append(r.Dues, due)
}

// A Receipt says what a command did, or would do. It holds no secret but its actor's own.
type Receipt struct {
	Payments []money.Entry
	Dues     []Due  // the same, summed up for each player
	Ticket   Ticket // the one sold or cashed, if any
	Lodged   Lodged // what the actor lodged, if anything
	Offer    int    // the number of the offer made, if the deal awaits an answer
}

// Receipt sums up the events that Do has just returned to an actor.
func (s *State) Receipt(by Actor, events []Event) Receipt { return s.receipt(by, events, true) }

func (s *State) receipt(by Actor, events []Event, done bool) Receipt {
	r := Receipt{Payments: payments(events)}
	var posted money.Ledger
	if done {
		posted = net(r.Payments)
	}
	var dues reckoning
	dues.add(s, r.Payments, posted)
	r.Dues = slices.Clip(dues.Dues)
	for _, e := range events {
		switch e := e.(type) {
		case ticketSold:
			r.Ticket = e.Ticket
		case Lodged:
			if As(e.Owner) == by {
				r.Lodged = e
			}
		case ticketCashed:
			r.Ticket = s.bearer[e.No]
		case offerSet:
			if e.Offer.Status == Waiting {
				r.Offer = e.Offer.No
			}
		}
	}
	return r
}

// TopUp is what the Track gives a guest who is nearly broke. It is neither won nor lost, so it is in no book.
func (d Due) TopUp() money.Cents { return d.Net - d.Books.Profit() }

// BearerWinners lists the winning bearer tickets that go with the Reckoning, by number.
// The close of entries has none, and nor have forced sales.
func (q Query) BearerWinners() []Ticket {
	if title := q.s.reckoning.Title; title == q.s.closingTitle() || title == ForcedSales {
		return nil
	}
	return q.Winners("", 0, len(q.s.winners)).Items
}

// onReckoning puts the payments among some events on a reckoning.
func onReckoning(title string, events []Event) []Event {
	for i, e := range events {
		if p, ok := e.(paid); ok {
			p.Reckoning = title
			events[i] = p
		}
	}
	return events
}
