package game

import (
	"errors"
	"fmt"
	"regexp"
	"slices"

	"hhr/engine"
	"hhr/internal/game/studbook"
	"hhr/internal/text/cp437"
	"hhr/internal/text/english"
)

// NameFoal names a young horse of a player's, which can be done until it is two.
type NameFoal struct {
	Horse studbook.No
	Name  string
}

func (c NameFoal) decide(t *turn) ([]Event, error) {
	r, err := t.stockOf(c.Horse)
	if err != nil {
		return nil, err
	}
	if r.Stage != studbook.Young {
		return nil, fmt.Errorf("%s has raced, and keeps that name", r.Name)
	}
	r.Name, r.Unnamed = cp437.Tidy(c.Name), false
	return []Event{book(r)}, t.nameFree(r.Name, r.No)
}

// HorseNameFree says why a new horse cannot have a name, or returns nil.
func (q Query) HorseNameFree(name string) error { return q.s.nameFree(cp437.Tidy(name), 0) }

// bookNumber matches how the remote commands write a number in the stud book.
var bookNumber = regexp.MustCompile(`^[Bb][0-9]+$`)

// nameFree says why a horse cannot have a name, or returns nil.
func (s *State) nameFree(name string, no studbook.No) error {
	if err := checkName("a horse's name", name, engine.MaxNameLen); err != nil {
		return err
	}
	key := english.Key(name)
	if key == "" {
		return errors.New("a horse's name needs a letter or a figure in it")
	}
	if bookNumber.MatchString(name) {
		return fmt.Errorf("%s would be taken for a number in the stud book", name)
	}
	taken := slices.ContainsFunc(s.Horses, func(h engine.Horse) bool { return english.Key(h.Name) == key })
	if s.time != nil {
		for r := range s.time.Book.All() {
			taken = taken || r.No != no && english.Key(r.Name) == key
		}
	}
	if taken {
		return fmt.Errorf("the stud book has a %s already", name)
	}
	return nil
}

// ReservedNames has the horses of the stud book that are not in the Register, by the keys of their names.
type ReservedNames map[string]studbook.Record

// ReservedNames returns the names that no horse in the Register may be given. A nil Time has none.
func (t *Time) ReservedNames() ReservedNames {
	if t == nil {
		return nil
	}
	names := ReservedNames{}
	for r := range t.Book.All() {
		if r.Stage != studbook.Racing {
			names[english.Key(r.Name)] = r
		}
	}
	return names
}

// Check says who has a name, or returns nil if it is not reserved.
func (names ReservedNames) Check(name string) error {
	r, taken := names[english.Key(name)]
	switch {
	case !taken:
		return nil
	case r.Stage == studbook.Stallion:
		return fmt.Errorf("the stud book has a %s already, at stud", r.Name)
	case r.Stage.OnFarm():
		return fmt.Errorf("the stud book has a %s already, on a farm", r.Name)
	}
	return fmt.Errorf("the stud book has a %s already, who has retired", r.Name)
}

// followNames gives the stud book the names and sexes that the Register has.
func (s *State) followNames() {
	var changed []studbook.Record
	for i := range s.Horses {
		h := &s.Horses[i]
		r, known := s.time.Racer(h.ID)
		if known && (r.Name != h.Name || r.Sex != h.Sex) {
			r.Name, r.Sex = h.Name, h.Sex
			changed = append(changed, r)
		}
	}
	if len(changed) > 0 {
		next := *s.time
		next.Book = next.Book.With(changed)
		s.time = &next
	}
}
