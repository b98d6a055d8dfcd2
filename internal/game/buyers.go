package game

import (
	"fmt"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game/breeding"
)

// FairPrice returns a horse's value, with what it is likely to gain by growing. For a nil Time that is its value.
func (t *Time) FairPrice(h engine.Horse) money.Cents {
	r, ok := t.Racer(h.ID)
	if !ok {
		return h.Value()
	}
	return breeding.Asking(h, t.ExactAge(r))
}

// mayBuy says why an owner's licence keeps them from a horse, or returns nil. A horse that their high bid
// or their claim may bring them has a stall already, and those that leave in the same deal have none.
func (s *State) mayBuy(owner engine.Tag, h engine.Horse, deal ...Sale) error {
	if !s.inCareer() {
		return nil
	}
	stalls := len(s.stable(owner))
	a := s.market.Auction
	if a != nil && a.Bidder == owner && a.Horse != h.ID {
		stalls++
	}
	if s.heldForClaim(owner) > 0 {
		stalls++
	}
	for _, sale := range deal {
		switch {
		case sale.Horse == h.ID:
		case sale.Seller == owner:
			stalls--
		case sale.Buyer == owner:
			stalls++
		}
	}
	return s.time.MayBuy(owner, stalls, h)
}

// mayTakeEntry says why a buyer's licence does not let a horse's entry go with it, or returns nil.
func (s *State) mayTakeEntry(buyer engine.Tag, h engine.Horse) error {
	race, entered := s.meet.entered[h.ID]
	if entered && s.time.MayEnter(buyer, s.conditions(race)) != nil {
		return fmt.Errorf("%s must be scratched first: %s has no licence for race %d", h.Name, buyer, race)
	}
	return nil
}
