package game

import (
	"fmt"
	"iter"
	"maps"
	"slices"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/engine/tote"
)

// Records lists the whole state but for its Horses, in an order in which it can
// be applied to a Blank one. They must be used before the state next changes.
func (s *State) Records() iter.Seq[Event] { return s.records }

func (s *State) records(yield func(Event) bool) {
	more := true
	put := func(events ...Event) {
		for _, e := range events {
			more = more && yield(e)
		}
	}
	put(rulesSet{s.rules}, courseSet{s.course}, s.programs)
	for _, tag := range s.joined {
		p := s.players[tag]
		put(playerSet{p.Player}, accountKept{tag, s.cash(tag), new(p.base), p.history})
	}
	for _, tag := range slices.Sorted(maps.Keys(s.syndicates)) {
		put(syndicateSet{s.syndicates[tag]})
	}
	put(s.meet)
	if s.double != nil {
		put(*s.double)
	}
	if s.field != nil {
		put(*s.field)
	}
	for _, l := range s.openLists() {
		for i := range l.tickets {
			put(ticketHeld{l.ticket(i)})
		}
	}
	put(closingSet{s.closing}, debtsSet{s.debts}, s.market, s.pause, s.almanac)
	for _, o := range s.offers {
		put(offerSet{o})
	}
	s.leagueRecords(put)
	s.timeRecords(put)
	for _, to := range slices.Sorted(maps.Keys(s.lastLetter)) {
		for _, letter := range s.mail[to] {
			put(letter)
		}
		put(boxKept{to, s.lastLetter[to]})
	}
	if s.message != "" {
		put(messageSet{s.message})
	}
	put(officeKept{
		Track: s.ledger[money.Track], Public: s.ledger[money.Public],
		Window: s.ledger[money.Window], Stakes: s.ledger[money.Stakes],
		Books: s.books, LastTicket: s.lastTicket, LastOffer: s.lastOffer,
		Reckoning: s.reckoning.Title, LastResult: s.lastResult, LastMeet: s.lastMeet,
	})
	for _, due := range s.reckoning.Dues {
		put(dueKept{due})
	}
	for _, t := range s.winners {
		put(winnerKept{Ticket: t})
	}
	for _, no := range slices.Sorted(maps.Keys(s.bearer)) {
		put(winnerKept{s.bearer[no], true})
	}
	for _, id := range slices.Sorted(maps.Keys(s.form)) {
		put(formKept{id, s.form[id]})
	}
}

func (s *State) leagueRecords(put func(...Event)) {
	if s.league == nil {
		return
	}
	put(leagueSet{s.league})
	for _, d := range s.arrears {
		put(arrearsSet{d})
	}
	for _, tag := range s.joined {
		for _, l := range s.lodged[tag] {
			put(l)
		}
	}
	for _, id := range slices.Sorted(maps.Keys(s.orders)) {
		put(ordersSet{id, s.orders[id]})
	}
}

type accountKept struct {
	Tag  engine.Tag   `json:"tag"`
	Cash money.Cents  `json:"cash"`
	Base *money.Cents `json:"base"` // format 1 has none
	history
}

func (e accountKept) apply(s *State) error {
	p := s.players[e.Tag]
	if p == nil {
		return fmt.Errorf("the account %.5q has no player", e.Tag)
	}
	p.history, s.ledger[e.Tag.Account()] = e.history, e.Cash
	s.zones = nil
	p.Lines, p.News.Items = slices.Clone(p.Lines), slices.Clone(p.News.Items)
	switch {
	case e.Base != nil:
		p.base = *e.Base
	case len(p.Worth) > 0:
		p.base = p.Worth[len(p.Worth)-1]
	default:
		p.base = s.rules.Stake
	}
	return nil
}

// officeKept is the balances that are no player's, the counters, and the last results.
type officeKept struct {
	Track      money.Cents  `json:"track"`
	Public     money.Cents  `json:"public"`
	Window     money.Cents  `json:"window"`
	Stakes     money.Cents  `json:"stakes"`
	Books      Books        `json:"books"`
	LastTicket int          `json:"last_ticket"`
	LastOffer  int          `json:"last_offer"`
	Reckoning  string       `json:"reckoning,omitempty"`
	LastResult *Result      `json:"last_result,omitempty"`
	LastMeet   *MeetSummary `json:"last_meet,omitempty"`
}

func (e officeKept) apply(s *State) error {
	s.ledger[money.Track], s.ledger[money.Public] = e.Track, e.Public
	s.ledger[money.Window], s.ledger[money.Stakes] = e.Window, e.Stakes
	s.books, s.lastTicket, s.lastOffer = e.Books, e.LastTicket, e.LastOffer
	s.reckoning.Title, s.lastResult, s.lastMeet = e.Reckoning, e.LastResult, e.LastMeet
	return nil
}

type dueKept struct{ Due }

func (e dueKept) apply(s *State) error {
	s.reckoning.begin(e.Due)
	return nil
}

// winnerKept is a paying ticket of the last race, or one in the file of bearer tickets.
type winnerKept struct {
	Ticket
	Filed bool `json:"filed,omitzero"`
}

func (e winnerKept) apply(s *State) error {
	if err := e.Bet.Check(tote.FullField(engine.MaxField)); err != nil { // its own field is gone
		return fmt.Errorf("ticket %d: %w", e.No, err)
	}
	if e.Filed {
		s.bearer[e.No] = e.Ticket
	} else {
		s.winners = append(s.winners, e.Ticket)
	}
	return nil
}
