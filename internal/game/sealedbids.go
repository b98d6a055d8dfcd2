package game

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"hhr/engine"
	"hhr/engine/money"
)

// LodgeBid lodges the most that a league's player would pay for a Track horse, in place of any such bid
// of theirs. When the entries next close, the highest bidder pays a dollar over the next, and at least its value.
type LodgeBid struct {
	For   engine.Tag
	Horse engine.ID
	Max   money.Cents
	Race  int // if not zero, the horse is entered in it once bought, and the fees are held too
}

func (c LodgeBid) decide(t *turn) ([]Event, error) {
	h, err := t.horse(c.Horse)
	if err := firstError(t.mayLodge(c.For), err); err != nil {
		return nil, err
	}
	if err := firstError(tracksOwn(h), checkDollars("a bid for "+h.Name, c.Max, t.time.Asking(h))); err != nil {
		return nil, err
	}
	l := Lodged{Owner: c.For, Kind: LodgedBid, Race: c.Race, Horse: h.ID, Name: h.Name, Max: c.Max, Held: c.Max}
	if c.Race != 0 {
		if err := t.takesEntries(c.Race); err != nil {
			return nil, err
		}
		h.Owner = c.For
		entry, err := t.entry(c.Race, h, t.meet.Card[c.Race-1].Entries)
		if err != nil {
			return nil, err
		}
		l.Held += entry.Cost()
	}
	own := t.lodged[c.For]
	i := slices.IndexFunc(own, func(was Lodged) bool { return was.Kind == LodgedBid && was.Horse == h.ID })
	if i < 0 {
		return t.lodge(l, 0)
	}
	events, err := t.lodge(l, own[i].Held)
	return append(events, lodgedWithdrawn{c.For, own[i].No}), err
}

// A sale gathers what comes of opening the sealed bids.
type sale struct {
	*turn
	events  []Event
	bill    *bill
	news    bulletin
	entries map[int][]Entry // that it has made, by race
}

// openBids sells every horse that has a sealed bid.
func (t *turn) openBids() []Event {
	byHorse := map[engine.ID][]Lodged{}
	for _, l := range t.allLodged(func(l Lodged) bool { return l.Kind == LodgedBid }) {
		byHorse[l.Horse] = append(byHorse[l.Horse], l)
	}
	if len(byHorse) == 0 {
		return nil
	}
	// The sale goes by a Register of its own, so that the limit on starters counts the horses just bought.
	state, own := *t.State, *t
	own.State = &state
	s := sale{turn: &own, events: []Event{lodgedTaken{Kind: LodgedBid}}, bill: t.bill(), entries: map[int][]Entry{}}
	for _, id := range slices.Sorted(maps.Keys(byHorse)) {
		s.sell(id, byHorse[id])
	}
	return slices.Concat(s.events, s.bill.events(), t.tell(s.news))
}

// sell sells one horse. Of two equal bids, the earlier wins.
func (s *sale) sell(id engine.ID, bids []Lodged) {
	slices.SortStableFunc(bids, func(a, b Lodged) int { return cmp.Compare(b.Max, a.Max) })
	best := bids[0]
	h, err := s.forSale(id)
	price := s.time.Asking(h)
	if err == nil && price > best.Max {
		err = fmt.Errorf("its value has risen to %v", price)
	}
	if err != nil {
		for _, l := range bids {
			s.say(l, "Your bid for %s has lapsed: %v.", l.Name, err)
		}
		return
	}
	if len(bids) > 1 {
		price = max(price, min(bids[1].Max+money.Dollar, best.Max))
	}
	s.bill.pay(best.Owner.Account(), money.Track, price, money.Sales, "Bought "+h.Name)
	s.bill.stock -= h.Value()
	s.events = append(s.events, handedOver{h.ID, best.Owner, price, s.date})
	h.Owner = best.Owner
	s.say(best, "You bought %s for %v.%s", h.Name, price, s.enterBought(best, h))
	for _, l := range bids[1:] {
		s.say(l, "%s went to %s for %v. You had bid up to %v.", h.Name, best.Owner, price, l.Max)
	}
}

// enterBought makes the entry that goes with a winning bid, and returns a sentence on it, after a space.
func (s *sale) enterBought(l Lodged, h engine.Horse) string {
	if l.Race == 0 {
		return ""
	}
	if l.Meet != s.meet.Number || s.takesEntries(l.Race) != nil {
		return fmt.Sprintf(" It is not entered: race %d has gone.", l.Race)
	}
	entry, err := s.entry(l.Race, h, slices.Concat(s.meet.Card[l.Race-1].Entries, s.entries[l.Race]))
	if err == nil && entry.Cost() > l.Held-l.Max {
		err = fmt.Errorf("the fees have risen to %v", entry.Cost())
	}
	if err != nil {
		return fmt.Sprintf(" It is not entered: %v.", err)
	}
	s.bill.enter(l.Race, h, entry)
	s.ReplaceHorses(s.Horses.With(h))
	s.entries[l.Race] = append(s.entries[l.Race], entry)
	s.events = append(s.events, s.announce(l.Race)...)
	s.events = append(s.events, entered{l.Race, entry})
	return fmt.Sprintf(" It is entered in race %d.", l.Race)
}

func (s *sale) say(l Lodged, format string, args ...any) {
	s.news.add(l.Owner, Item{Topic: OfSale, Words: fmt.Sprintf(format, args...)})
}
