package game

import (
	"slices"

	"hhr/engine"
)

// Prospects are what a horse is doing at this meet, and what it could do.
type Prospects struct {
	Entered int // the race that it is in, or zero
	Ran     int // the race that it has run, or zero

	// Options has one for each race on the card, as if the horse had no other entry.
	Options []Option
}

// CanEnter reports whether the horse is in no race, and could be entered in one.
func (p Prospects) CanEnter() bool {
	return p.Entered == 0 && slices.ContainsFunc(p.Options, func(o Option) bool { return o.Refusal == "" })
}

// An Option is a horse's way into one race.
type Option struct {
	Entry   Entry  // what an owner would pay
	Refusal string // why it cannot enter; empty if it can
}

// Prospects says which of today's races a horse can enter, and at what cost.
// For a Track horse, that is what a buyer could do with it.
func (q Query) Prospects(id engine.ID) Prospects {
	s := q.s
	h, _ := s.Horses.Horse(id)
	p := Prospects{Entered: s.meet.entered[id], Ran: s.meet.ran[id], Options: make([]Option, len(s.meet.Card))}
	if _, ok := s.field.runnerByID(id); ok {
		p.Entered = s.meet.Race
	}
	entrant := h.Owner
	if entrant == engine.Track && s.players[engine.Tag(q.by)] != nil {
		entrant = engine.Tag(q.by)
	}
	for i := range p.Options {
		entry, err := price(s.conditions(i+1), s.meet.opening(h))
		err = firstError(s.time.MayEnter(entrant, s.conditions(i+1)), err)
		if p.Ran != 0 {
			err = s.engaged(h)
		}
		if err := firstError(s.atNight(errDrawn), s.takesEntries(i+1), err); err != nil {
			p.Options[i].Refusal = err.Error()
		} else {
			p.Options[i].Entry = entry
		}
	}
	return p
}

// ForSale lists the Track's horses that a buyer could enter in a race with no supplemental fee.
func (q Query) ForSale(race int) engine.Register {
	s := q.s
	if s.takesEntries(race) != nil || s.meet.Night != nil {
		return nil
	}
	return s.Horses.Select(func(h engine.Horse) bool { return s.time.Offers(h.ID) && s.isSpare(race, h) })
}
