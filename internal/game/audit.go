package game

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/engine/race"
	"hhr/engine/tote"
)

// Audit checks the state against everything that the rules promise,
// and returns all that is wrong with it, joined.
func (s *State) Audit() error {
	err := cmp.Or(s.rules.Validate(), s.course.Validate(), s.programs.InUse.Validate(), s.meet.program().Validate())
	if err != nil {
		return fmt.Errorf("the track is not whole: %w", err)
	}
	if s.meet.over() {
		return fmt.Errorf("meet %d has no race %d", s.meet.Number, s.meet.Race)
	}
	var a audit
	s.auditHorses(&a)
	s.auditRace(&a)
	s.auditMoney(&a)
	s.auditLeague(&a)
	s.auditNews(&a)
	s.auditTime(&a)
	return errors.Join(a...)
}

// A HorseError is a fault that Audit found with one horse. Its text names the horse.
type HorseError struct {
	ID engine.ID
	error
}

// An audit gathers faults.
type audit []error

func (a *audit) add(format string, args ...any) { *a = append(*a, fmt.Errorf(format, args...)) }

func (a *audit) addHorse(id engine.ID, format string, args ...any) {
	*a = append(*a, HorseError{id, fmt.Errorf("horse #%d%w", id, fmt.Errorf(format, args...))})
}

func (s *State) auditHorses(a *audit) {
	for i, h := range s.Horses {
		if err := s.checkHorse(h); err != nil {
			a.addHorse(h.ID, ": %w", err)
		}
		if i > 0 && h.ID <= s.Horses[i-1].ID {
			a.addHorse(h.ID, " is out of order, or there twice")
		}
	}
	for i, r := range s.meet.Card {
		for _, e := range r.Entries {
			_, ran := s.meet.ran[e.Horse]
			if _, err := s.horse(e.Horse); err != nil {
				a.addHorse(e.Horse, " is entered in race %d, but is not in the Register", i+1)
			} else if ran || s.meet.entered[e.Horse] != i+1 {
				a.addHorse(e.Horse, " is in two races of one meet")
			}
		}
	}
	if lot := s.market.Auction; lot != nil {
		if h, err := s.horse(lot.Horse); err != nil || h.Owner != engine.Track {
			a.addHorse(lot.Horse, " is up for auction, but is not the Track's")
		}
	}
}

func (s *State) auditRace(a *audit) {
	f := s.field
	if f == nil {
		return
	}
	for post := range f.posts().Posts() {
		r := f.Runners[post-1].Horse
		_, ran := s.meet.ran[r.ID]
		if h, err := s.horse(r.ID); err != nil || h.Owner != r.Owner {
			a.addHorse(r.ID, " runs for %s in race %d, but the Register says otherwise", r.Owner, s.meet.Race)
		} else if ran {
			a.addHorse(r.ID, " is in two races of one meet")
		}
	}
	if err := s.setup().Validate(); err != nil {
		a.add("race %d cannot be run: %w", s.meet.Race, err)
	}
	if f.Crowd != nil && s.meet.Race == 1 && s.double == nil || f.Crowd == nil && f.Run != nil {
		a.add("race %d has lost a pool", s.meet.Race)
	}
	if f.Run != nil && !f.Run.fits(f.posts(), f.Phase) {
		a.add("the running of race %d does not fit its field", s.meet.Race)
	}
}

// fits reports whether a run has a frame for the gate and for each move, an
// outcome once it is over, and the field's runners and no others throughout.
func (r *run) fits(field tote.Field, phase Phase) bool {
	if len(r.Frames) != len(r.Orders)+1 || phase != Running && r.Outcome == nil {
		return false
	}
	for move, frame := range r.Frames {
		if frame.Move != move || !isWhole(field, frame.Horses, func(p race.Position) int { return p.Post }) {
			return false
		}
	}
	if r.Outcome != nil && !isWhole(field, r.Outcome.Order, func(f race.Finisher) int { return f.Post }) {
		return false
	}
	return r.Reins&^field == 0 && !slices.ContainsFunc(r.Asks, func(a Ask) bool { return !field.Has(a.Post) })
}

// isWhole reports whether a list names each post of a field once.
func isWhole[T any](field tote.Field, list []T, post func(T) int) bool {
	for _, item := range list {
		if !field.Has(post(item)) {
			return false
		}
		field = field.Without(post(item))
	}
	return field.Size() == 0
}

func (s *State) auditMoney(a *audit) {
	if sum := s.ledger.Sum(); sum != 0 {
		a.add("the ledger sums to %v, not to zero", sum)
	}
	for _, tag := range s.joined {
		if !s.players[tag].Chips && s.available(tag) < 0 {
			a.add("%s's account is overdrawn", tag)
		}
	}
	for _, d := range s.debts {
		if s.players[d.Tag] == nil {
			a.add("the debtor %.5q is not a player", d.Tag)
		}
	}
	held := sum(s.openLists(), func(l openList) money.Cents { return l.held })
	for _, r := range s.meet.Card {
		held += sum(r.Entries, Entry.Cost)
	}
	if s.field != nil {
		for post := range s.field.posts().Posts() {
			held += s.field.Runners[post-1].entry().Cost()
		}
	}
	if held != s.ledger[money.Stakes] {
		a.add("%v is held, but the open bets and entries come to %v", s.ledger[money.Stakes], held)
	}
}
