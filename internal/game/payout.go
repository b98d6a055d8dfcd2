package game

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/engine/tote"
)

// A payout is a bill that settles tickets too.
type payout struct {
	*bill
	tickets    ticketsPaid
	highlights Highlights
	news       bulletin
}

func (s *State) payout() *payout { return &payout{bill: s.bill()} }

func (p *payout) events() []Event { return append(p.bill.events(), p.tickets) }

// settle pays a list of tickets. Each bet, the crowd's too, gets what worth says, and the Track the rest.
func (p *payout) settle(l openList, crowd tote.Pools, note string, worth func(tote.Bet, tote.Field) money.Cents) {
	var crowdIn, crowdOut money.Cents
	for w, amount := range crowd.All() {
		crowdIn += amount
		crowdOut += worth(tote.Bet{Type: w.Pool, Amount: amount, Pick: w.Pick}, l.field)
	}
	p.pay(money.Public, money.Stakes, crowdIn, money.Wagering, note)
	p.pay(money.Stakes, money.Public, crowdOut, money.Wagering, note)

	left := l.held + crowdIn - crowdOut
	won := map[engine.Tag]money.Cents{}
	for _, t := range l.tickets {
		total := worth(t.bet, l.field)
		if total > 0 {
			p.tickets.Worth = append(p.tickets.Worth, [2]int64{int64(t.no), int64(total)})
			won[t.owner] += total
			left -= total
			settled := l.ticketOf(t)
			settled.Worth = total
			p.highlights.note(settled)
		}
	}
	for _, owner := range slices.Sorted(maps.Keys(won)) {
		p.pay(money.Stakes, holder(owner), won[owner], money.Wagering, note)
	}
	p.pay(money.Stakes, money.Track, left, money.Wagering, note)
	p.tellOfTickets(l, func(t Ticket) money.Cents { return worth(t.Bet, l.field) })
}

// settleDouble pays the Daily Double, or gives it back if there was no first leg.
func (p *payout) settleDouble(legs tote.Double) tote.Prices {
	d := p.s.double
	if legs.First == 0 {
		p.settle(p.s.doubleTickets(), d.Crowd, doubleBackNote, tote.Bet.Cost)
		return nil
	}
	payoff := legs.Payoff(d.pools)
	worth := func(b tote.Bet, f tote.Field) (total money.Cents) {
		for w := range b.Wagers(f) {
			total += legs.Worth(w.Pick, b.Amount, payoff.Price)
		}
		return total
	}
	p.settle(p.s.doubleTickets(), d.Crowd, doublePaidNote, worth)
	return tote.Prices{payoff}
}

// ticketsPaid says what each paying ticket was worth. The money moves in a paid event.
type ticketsPaid struct {
	Worth [][2]int64 `json:"worth,omitempty"` // a ticket's number, and cents
	More  bool       `json:"more,omitzero"`   // they go with the last race's, and do not replace them
}

func (e ticketsPaid) apply(s *State) error {
	if !e.More {
		s.winners = nil
	}
	s.winners = slices.Grow(s.winners, len(e.Worth))
	lists := s.openLists()
	for _, paid := range e.Worth {
		l, i, ok := locate(lists, int(paid[0]))
		if !ok {
			return fmt.Errorf("there is no ticket %d to pay", paid[0])
		}
		t := l.ticket(i)
		t.Worth = money.Cents(paid[1])
		if t.Owner == "" {
			s.bearer[t.No] = t
		}
		s.winners = append(s.winners, t)
	}
	// By owner, so that a player's own can be found among a million.
	slices.SortFunc(s.winners, func(a, b Ticket) int {
		return cmp.Or(cmp.Compare(a.Owner, b.Owner), cmp.Compare(a.No, b.No))
	})
	return nil
}
