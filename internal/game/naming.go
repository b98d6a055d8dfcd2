package game

import (
	"errors"
	"fmt"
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

// nameFree says why a horse cannot have a name, or returns nil.
func (s *State) nameFree(name string, no studbook.No) error {
	if err := checkName("a horse's name", name, engine.MaxNameLen); err != nil {
		return err
	}
	key := english.Key(name)
	if key == "" {
		return errors.New("a horse's name needs a letter or a figure in it")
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
