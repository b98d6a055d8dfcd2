package game

import (
	"errors"
	"fmt"
	"slices"
	"sync"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/text/cp437"
	"hhr/internal/text/english"
)

func (s *State) horse(id engine.ID) (engine.Horse, error) {
	h, ok := s.Horses.Horse(id)
	if !ok {
		return h, fmt.Errorf("no horse has the ID# %d", id)
	}
	return h, nil
}

// stable lists the horses of a player or syndicate. The caller must not change it.
func (s *State) stable(owner engine.Tag) []engine.Horse {
	if s.stables == nil {
		s.stables = map[engine.Tag][]engine.Horse{}
		for _, h := range s.Horses {
			if h.Owner != engine.Track {
				s.stables[h.Owner] = append(s.stables[h.Owner], h)
			}
		}
	}
	return s.stables[owner]
}

// free says why a horse cannot change hands just now, or returns nil.
func (s *State) free(h engine.Horse) error {
	if _, ok := s.field.runnerByID(h.ID); ok {
		return fmt.Errorf("%s is in race %d, and must wait until that is over", h.Name, s.meet.Race)
	}
	if a := s.market.Auction; a != nil && a.Horse == h.ID {
		return fmt.Errorf("%s is up for auction", h.Name)
	}
	return s.leagueFree(h)
}

// handedOver changes a horse's owner and nothing else, so
// that it does not undo an edit made to the REGISTER since.
type handedOver struct {
	Horse  engine.ID   `json:"horse"`
	Owner  engine.Tag  `json:"owner"`
	Price  money.Cents `json:"price,omitzero"`
	Bought engine.Date `json:"bought,omitzero"`
}

func (e handedOver) apply(s *State) error {
	h, err := s.horse(e.Horse)
	if err != nil {
		return err
	}
	h.Owner, h.Price, h.Bought = e.Owner, e.Price, e.Bought
	return horsesSet{[]engine.Horse{h}}.apply(s)
}

// CashIn sells a horse back to the Track, and scratches it if it is entered.
type CashIn struct{ Horse engine.ID }

func (c CashIn) decide(t *turn) ([]Event, error) {
	h, err := t.horse(c.Horse)
	if err != nil {
		return nil, err
	}
	if h.Owner == engine.Track {
		return nil, fmt.Errorf("%s belongs to the Track already", h.Name)
	}
	events := t.cashIn(h)
	if slices.ContainsFunc(t.debts, func(d Debt) bool { return d.Tag == h.Owner }) {
		events = append(events, t.noteForcedSale(h.Owner, t.meet.Number, h.Name)...)
	}
	return events, firstError(t.atNight(errLent), t.actFor(h.Owner), t.free(h))
}

// cashInNote goes before a horse's name on a statement.
const cashInNote = "Cashed in "

func (t *turn) cashIn(horses ...engine.Horse) []Event {
	var events []Event
	b := t.bill()
	for _, h := range horses {
		events = append(events, t.scratchIfEntered(b, h)...)
		b.pay(money.Track, h.Owner.Account(), h.CashIn(), money.Sales, cashInNote+h.Name)
		b.stock += h.Value()
		events = append(events, handedOver{Horse: h.ID, Owner: engine.Track})
	}
	return append(events, b.events()...)
}

func (s *State) scratchIfEntered(b *bill, h engine.Horse) []Event {
	race, entry, ok := s.meet.entryOf(h.ID)
	if !ok {
		return nil
	}
	b.scratch(race, h, entry)
	return []Event{withdrawn{race, h.ID}}
}

// SetHorses adds horses to the Register or rewrites them, all or none.
// One with no ID# gets the next, and one with no owner is the Track's.
// No money moves, even if the owner is changed.
type SetHorses struct{ Horses []engine.Horse }

func (c SetHorses) decide(t *turn) ([]Event, error) {
	if err := t.marshallOnly(); err != nil {
		return nil, err
	}
	if len(c.Horses) == 0 {
		return nil, errors.New("no horse was given")
	}
	var last engine.ID
	if n := len(t.Horses); n > 0 {
		last = t.Horses[n-1].ID
	}
	for _, h := range c.Horses {
		last = max(last, h.ID)
	}
	var events []Event
	reserved := sync.OnceValue(t.time.ReservedNames)
	set := horsesSet{make([]engine.Horse, len(c.Horses))}
	for i, h := range c.Horses {
		h.Name = cp437.Tidy(h.Name)
		if h.ID == 0 {
			last++
			h.ID = last
		}
		if h.Owner == "" {
			h.Owner = engine.Track
		}
		if err := t.MaySet(h); err != nil {
			return nil, fmt.Errorf("#%d %s: %w", h.ID, h.Name, err)
		}
		was, known := t.Horses.Horse(h.ID)
		if english.Key(h.Name) != english.Key(was.Name) {
			if err := reserved().Check(h.Name); err != nil {
				return nil, fmt.Errorf("#%d: %w", h.ID, err)
			}
		}
		if known && h.Class != was.Class && t.begun() {
			events = append(events, classKept{h.ID, t.meet.opening(was).Class})
		}
		set.Horses[i] = h
	}
	return append(events, set), nil
}

func (s *State) checkHorse(h engine.Horse) error { return firstError(h.Validate(), s.MayOwn(h.Owner)) }

// MayOwn says why a tag cannot own a horse, or returns nil.
func (s *State) MayOwn(owner engine.Tag) error {
	if owner == engine.Track {
		return nil
	}
	_, err := s.agent(owner)
	return err
}

// MaySet says why [SetHorses] would refuse a horse, or returns nil. It leaves out the ReservedNames.
func (s *State) MaySet(now engine.Horse) error {
	if err := s.checkHorse(now); err != nil {
		return err
	}
	was, known := s.Horses.Horse(now.ID)
	if !known || now == was {
		return nil
	}
	if race, _, ok := s.meet.entryOf(was.ID); ok && now.Owner != was.Owner {
		return fmt.Errorf("it is entered in race %d, so its owner cannot be rewritten", race)
	}
	return s.free(was)
}

type horsesSet struct {
	Horses []engine.Horse `json:"horses"`
}

func (e horsesSet) apply(s *State) error {
	for _, h := range e.Horses {
		if was, _ := s.Horses.Horse(h.ID); was.Owner != h.Owner {
			delete(s.orders, h.ID)
		}
	}
	s.ReplaceHorses(s.Horses.With(e.Horses...))
	return nil
}
