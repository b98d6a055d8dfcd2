package game

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/text/cp437"
)

// MaxPrograms is how many programs a track keeps by name.
const MaxPrograms = 50

// conditions returns a race's terms under the house rules. Announcing it fixes them.
func (s *State) conditions(race int) engine.Conditions {
	r := s.meet.Card[race-1]
	if s.rules.Tough && !r.Announced {
		r.EntryFee = r.Purse.Percent(10).Floor(money.Dollar)
	}
	return r.Conditions
}

// announce returns the event, if one is needed, that fixes a race's terms.
func (s *State) announce(race int) []Event {
	if s.meet.Card[race-1].Announced {
		return nil
	}
	return []Event{announced{race, s.conditions(race).EntryFee}}
}

// Announce posts today's card to the players, as printing it does.
type Announce struct{}

func (Announce) decide(t *turn) ([]Event, error) {
	var events []Event
	for race := range t.meet.Card {
		events = append(events, t.announce(race+1)...)
	}
	return events, t.marshallOnly()
}

type announced struct {
	Race int         `json:"race"`
	Fee  money.Cents `json:"fee"`
}

func (e announced) apply(s *State) error {
	return s.meet.change(e.Race, func(r *CardRace) { r.Announced, r.EntryFee = true, e.Fee })
}

// SetCard rewrites today's card. A race that is announced keeps its place and
// its terms, though its purse and added sum may go up until it is run.
type SetCard struct{ Program engine.Program }

func (c SetCard) decide(t *turn) ([]Event, error) {
	p := tidyProgram(c.Program)
	if err := firstError(t.marshallOnly(), p.Validate()); err != nil {
		return nil, err
	}
	if len(p.Races) < t.meet.Race {
		return nil, errors.New("the card needs a race still to be run; or close the meet")
	}
	if t.meet.Night != nil && len(p.Races) > len(t.meet.Card) {
		return nil, errors.New("a race night's card is drawn, and no race can be added")
	}
	for i, was := range t.meet.Card {
		if !was.Announced {
			continue
		}
		if i >= len(p.Races) {
			return nil, fmt.Errorf("race %d is announced, and cannot be dropped", i+1)
		}
		if err := t.mayRaise(i+1, p.Races[i]); err != nil {
			return nil, err
		}
	}
	return []Event{cardSet{p}}, nil
}

func (s *State) mayRaise(race int, to engine.Conditions) error {
	was := s.meet.Card[race-1].Conditions
	raised := was
	raised.Purse, raised.Added = to.Purse, to.Added
	switch {
	case to == was:
		return nil
	case race < s.meet.Race || race == s.meet.Race && s.field != nil && s.field.Run != nil:
		return fmt.Errorf("race %d has been run", race)
	case to != raised || to.Purse < was.Purse || to.Added < was.Added:
		return fmt.Errorf("race %d is announced: only its purse and added sum may change, and only upward", race)
	}
	return nil
}

// RaisePurse sets a race's purse, and the sum added for its winner, no lower than they were.
type RaisePurse struct {
	Race         int
	Purse, Added money.Cents
}

func (c RaisePurse) decide(t *turn) ([]Event, error) {
	p := t.meet.program()
	if c.Race < 1 || c.Race > len(p.Races) {
		return nil, fmt.Errorf("there is no race %d", c.Race)
	}
	r := &p.Races[c.Race-1]
	if c.Purse < r.Purse || c.Added < r.Added {
		return nil, errors.New("a purse can only be raised")
	}
	r.Purse, r.Added = c.Purse, c.Added
	return SetCard{p}.decide(t)
}

type cardSet struct {
	Program engine.Program `json:"program"`
}

func (e cardSet) apply(s *State) error {
	card := make([]CardRace, len(e.Program.Races))
	copy(card, s.meet.Card)
	for i, c := range e.Program.Races {
		card[i].Conditions = c
	}
	if len(card) < s.meet.Race {
		return fmt.Errorf("the card has no race %d", s.meet.Race)
	}
	s.meet.Name, s.meet.Card = e.Program.Name, card
	return e.Program.Validate()
}

func tidyProgram(p engine.Program) engine.Program {
	p.Name, p.Races = cp437.Tidy(p.Name), slices.Clone(p.Races)
	for i := range p.Races {
		p.Races[i].Name = cp437.Tidy(p.Races[i].Name)
	}
	return p
}

// programsSet is the programs kept by name, and the one that each new meet opens with.
type programsSet struct {
	InUse engine.Program   `json:"in_use"`
	Kept  []engine.Program `json:"kept"`
}

func (e programsSet) apply(s *State) error {
	s.programs = e
	return e.InUse.Validate()
}

func (e programsSet) index(name string) int {
	return slices.IndexFunc(e.Kept, func(p engine.Program) bool { return strings.EqualFold(p.Name, name) })
}

// use makes p the program in use, starting today if none of today's is announced.
func (s *State) use(set programsSet, p engine.Program) []Event {
	set.InUse = p
	if slices.ContainsFunc(s.meet.Card, func(r CardRace) bool { return r.Announced }) {
		return []Event{set}
	}
	return []Event{set, cardSet{p}}
}

// KeepProgram saves a program under its name, in place of any with that name.
type KeepProgram struct{ Program engine.Program }

func (c KeepProgram) decide(t *turn) ([]Event, error) {
	p := tidyProgram(c.Program)
	if err := firstError(t.marshallOnly(), p.Validate()); err != nil {
		return nil, err
	}
	set := programsSet{t.programs.InUse, slices.Clone(t.programs.Kept)}
	switch i := set.index(p.Name); {
	case i >= 0:
		set.Kept[i] = p
	case len(set.Kept) >= MaxPrograms:
		return nil, fmt.Errorf("the track keeps %d programs: drop one first", MaxPrograms)
	default:
		set.Kept = append(set.Kept, p)
	}
	if strings.EqualFold(p.Name, set.InUse.Name) {
		return t.use(set, p), nil
	}
	return []Event{set}, nil
}

// UseProgram chooses the kept program that meets are run on. It starts
// with today's, unless a race of that has been announced.
type UseProgram struct{ Name string }

func (c UseProgram) decide(t *turn) ([]Event, error) {
	i := t.programs.index(c.Name)
	if i < 0 {
		return nil, errors.New("no program has that name")
	}
	return t.use(t.programs, t.programs.Kept[i]), t.marshallOnly()
}

// DropProgram forgets a kept program that is not in use.
type DropProgram struct{ Name string }

func (c DropProgram) decide(t *turn) ([]Event, error) {
	i := t.programs.index(c.Name)
	switch {
	case i < 0:
		return nil, errors.New("no program has that name")
	case strings.EqualFold(c.Name, t.programs.InUse.Name):
		return nil, errors.New("that program is in use: choose another first")
	}
	kept := slices.Delete(slices.Clone(t.programs.Kept), i, i+1)
	return []Event{programsSet{t.programs.InUse, kept}}, t.marshallOnly()
}

// Today returns today's card as it was written, to be edited for SetCard.
// The View's has the fees that the house rules make of it.
func (q Query) Today() engine.Program { return q.s.meet.program() }
