package game

import (
	"fmt"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game/licence"
)

// How the Track deals in a career. Between them they keep buying, running and cashing in from paying.
const (
	dealersMargin = 20 // percent
	oneOnOfferIn  = 8
)

// Licence returns a player's licence. Only in a career does anyone have one, and a newcomer's is of the first grade.
func (t *Time) Licence(tag engine.Tag) (licence.Licence, bool) {
	if t == nil || t.Career == nil || tag == engine.Track {
		return licence.Licence{}, false
	}
	l := t.Career.Licences[tag]
	l.Grade = max(l.Grade, licence.First)
	return l, true
}

// MayEnter says why an owner's licence keeps them out of a race, or returns nil.
func (t *Time) MayEnter(owner engine.Tag, c engine.Conditions) error {
	if l, ok := t.Licence(owner); ok && !l.Grade.Admits(c) {
		return fmt.Errorf("that race is for a %v licence or better", licence.Needed(c))
	}
	return nil
}

// MayBuy says why the licence of an owner with so many horses in training keeps them from another, or returns nil.
func (t *Time) MayBuy(owner engine.Tag, stable int, h engine.Horse) error {
	l, ok := t.Licence(owner)
	terms := l.Grade.Terms()
	switch {
	case !ok:
	case h.Class > terms.Class:
		return fmt.Errorf("the %v licence buys no horse above class %d", l.Grade, terms.Class)
	case stable >= terms.Stalls:
		return fmt.Errorf("the %v licence has stalls for %d horses, and they are full", l.Grade, terms.Stalls)
	}
	return nil
}

// Offers reports whether the Track would sell a horse of its own at this meet. In a career it sells only a few at each.
func (t *Time) Offers(id engine.ID) bool {
	if t == nil || t.Career == nil {
		return true
	}
	return (int(id)+t.Meet)%oneOnOfferIn == 0
}

// Asking returns the least that the Track takes for a horse. For a nil Time that is its value.
func (t *Time) Asking(h engine.Horse) money.Cents {
	price := t.FairPrice(h)
	if t != nil && t.Career != nil {
		price = price.Percent(100 + dealersMargin).Floor(10 * money.Dollar)
	}
	return price
}

// IsClassic reports whether a race on today's card is the Classic: the richest at the last meet of a year.
func (v *View) IsClassic(race int) bool { return v.Time != nil && race == classicOf(v.Meet, v.Card) }

// classic returns which race on today's card is the Classic, or zero.
func (s *State) classic() int {
	if s.time == nil {
		return 0
	}
	return classicOf(s.meet.Number, s.meet.Card)
}

func classicOf(meet int, card []CardRace) (race int) {
	_, place := SeasonOf(meet)
	if place < SeasonMeets {
		return 0
	}
	var richest money.Cents
	for i, r := range card {
		if r.Purse > richest {
			race, richest = i+1, r.Purse
		}
	}
	return race
}
