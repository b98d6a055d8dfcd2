// Package kiosk holds what the screens of the Clubhouse's betting games have in
// common: a place to save, big letters, and prompts that a mouse can answer.
package kiosk

import (
	"errors"
	"fmt"
	"io/fs"

	"hhr/internal/clubhouse"
)

const maxSlots = 9

// A Slot is the file in which a game saves itself after every move.
type Slot struct {
	visit   *clubhouse.Visit
	name    string
	failing bool
}

// OpenSlot hands load the saved game, if there is one. A file that cannot be
// loaded is named to the player and left as it is, and the next name is used.
func OpenSlot(v *clubhouse.Visit, load func([]byte) error) (*Slot, error) {
	name := "GAME.SAV"
	for n := 2; n <= maxSlots+1; n++ {
		text, err := v.Saves.Read(name)
		if err == nil {
			if err = load(text); err != nil {
				err = fmt.Errorf("cannot load %s: %w", v.Saves.Where(name), err)
			}
		}
		if err == nil || errors.Is(err, fs.ErrNotExist) {
			return &Slot{visit: v, name: name}, nil
		}
		name = fmt.Sprintf("GAME%d.SAV", n)
		if err := v.Console.Alert("SAVED GAME", fmt.Sprintf("Sorry, %v.\n\nIt has been left as it is. Play goes on in %s.", err, name)); err != nil {
			return nil, err
		}
	}
	return nil, fmt.Errorf("none of the saved games in %s can be loaded", v.Saves.Where(""))
}

// Save writes the game. If that fails it tells the player, once, and play goes
// on. It returns only the console's errors.
func (s *Slot) Save(text []byte) error { return s.report(s.visit.Saves.Write(s.name, text)) }

// Clear removes a game that has been played out.
func (s *Slot) Clear() error { return s.report(s.visit.Saves.Remove(s.name)) }

// Failing reports whether the latest move is unsaved.
func (s *Slot) Failing() bool { return s.failing }

func (s *Slot) report(err error) error {
	told := s.failing
	if s.failing = err != nil; !s.failing || told {
		return nil
	}
	return s.visit.Console.Alert("NOT SAVED", fmt.Sprintf("Sorry, %v.\n\nYou can play on, and every move will try again.", err))
}

// Record offers a result to the table of best results, and tells the player if
// the table cannot be written. It returns only the console's errors.
func Record(v *clubhouse.Visit, r clubhouse.Result) error {
	if _, err := v.Scores.Add(r); err != nil {
		return v.Console.Alert("BEST RESULTS", fmt.Sprintf("The result of %s was not recorded: %v.", r.Player, err))
	}
	return nil
}
