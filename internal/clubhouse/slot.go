package clubhouse

import (
	"errors"
	"fmt"
	"io/fs"
)

const (
	maxSlots   = 9
	saveSuffix = ".SAV"
)

// A Slot is the file in which a game saves itself after every move.
type Slot struct {
	visit   *Visit
	name    string
	failing bool
}

// OpenSlot hands load the saved game NAME.SAV, if there is one. A file that
// cannot be loaded is named to the player and left as it is, and the next name
// is used: NAME2.SAV, and so on.
func (v *Visit) OpenSlot(name string, load func([]byte) error) (*Slot, error) {
	return v.FindSlot(name, func(name string) error {
		text, err := v.Saves.Read(name + saveSuffix)
		if err != nil {
			return err
		}
		if err := load(text); err != nil {
			return fmt.Errorf("cannot load %s: %w", v.Saves.Where(name+saveSuffix), err)
		}
		return nil
	})
}

// FindSlot is OpenSlot for a game that reads its own files. If there is no game
// of a name, load must return fs.ErrNotExist.
func (v *Visit) FindSlot(first string, load func(name string) error) (*Slot, error) {
	for n, name := 1, first; ; n++ {
		err := load(name)
		switch {
		case err == nil, errors.Is(err, fs.ErrNotExist):
			return &Slot{visit: v, name: name}, nil
		case n == maxSlots:
			return nil, err
		}
		name = fmt.Sprintf("%.7s%d", first, n+1)
		text := fmt.Sprintf("Sorry, %v.\n\nIt has been left as it is. Play goes on in %s.", err, name+saveSuffix)
		if err := v.Console.Alert("SAVED GAME", text); err != nil {
			return nil, err
		}
	}
}

// Name returns the file's name, less its suffix.
func (s *Slot) Name() string { return s.name }

// Save writes the game, and reports on it.
func (s *Slot) Save(text []byte) error { return s.Report(s.visit.Saves.Write(s.name+saveSuffix, text)) }

// Clear removes a game that has been played out.
func (s *Slot) Clear() error { return s.Report(s.visit.Saves.Remove(s.name + saveSuffix)) }

// Failing reports whether the latest move is unsaved.
func (s *Slot) Failing() bool { return s.failing }

// Report takes the outcome of a save. It tells the player of a failure, once,
// and play goes on. It returns only the console's errors.
func (s *Slot) Report(err error) error {
	told := s.failing
	if s.failing = err != nil; !s.failing || told {
		return nil
	}
	return s.visit.Console.Alert("NOT SAVED", fmt.Sprintf("Sorry, %v.\n\nYou can play on, and every move will try again.", err))
}
