package game

import (
	"maps"
	"slices"

	"hhr/engine"
	"hhr/engine/money"
)

// putBack shuts the windows on a race that is not to start yet. Its tickets and claims are lodged again.
// It stays at hand if they are too many, or if it has a scratch from before the track became a league.
func (t *turn) putBack() []Event {
	f, race := t.field, t.meet.Race
	if f == nil || t.isOff() || f.posts().Size() != len(f.Runners) {
		return nil
	}
	count := t.lodgedCount + len(f.Claims)
	for _, l := range t.openLists() {
		count += len(l.tickets)
	}
	if count > maxLodged {
		return nil
	}
	b, again := t.bill(), t.lodging()
	for _, l := range t.openLists() {
		if l.race != race {
			continue
		}
		for _, stub := range l.tickets {
			ticket := l.ticketOf(stub)
			b.pay(money.Stakes, holder(ticket.Owner), ticket.Cost, money.Wagering, betsNote(race))
			if t.players[ticket.Owner] != nil {
				again.add(Lodged{Owner: ticket.Owner, Kind: LodgedBet, Race: race, Bet: ticket.Bet, Held: ticket.Cost})
			}
		}
	}
	for _, tag := range slices.Sorted(maps.Keys(f.Claims)) {
		again.add(claimOn(tag, race, f.Runners[f.Claims[tag]-1], t.heldForClaim(tag)))
	}
	return slices.Concat([]Event{fieldPutBack{}}, b.events(), again.events)
}

type fieldPutBack struct{}

func (fieldPutBack) apply(s *State) error {
	if err := s.during(Drawn, Betting); err != nil {
		return err
	}
	drawn := fieldDrawn{Race: s.meet.Race}
	for _, r := range s.field.Runners {
		drawn.Entries = append(drawn.Entries, r.entry())
	}
	s.field = nil
	if s.meet.Race == 1 {
		s.double = nil
	}
	return drawn.apply(s)
}

func claimOn(tag engine.Tag, race int, r Runner, price money.Cents) Lodged {
	return Lodged{
		Owner: tag, Kind: LodgedClaim, Race: race, Post: r.Post, Horse: r.Horse.ID, Name: r.Horse.Name, Held: price,
	}
}
