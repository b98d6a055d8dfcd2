package clubhouse

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"strings"
)

const (
	maxSlots   = 9
	saveSuffix = ".SAV"
)

// ErrOvertaken ends a visit whose next save would wipe out another's moves. A lock
// would not do, for it would shut a player out until their dropped line timed out.
var ErrOvertaken = errors.New("this game has been played on in another window; start it again to carry on from there")

// A Slot is the file in which a game saves itself after every move.
type Slot struct {
	visit   *Visit
	name    string
	seen    [sha256.Size]byte // the file as this visit last left it
	failing bool
}

// OpenSlot hands load the saved game NAME.SAV, if there is one. A file that
// cannot be loaded is named to the player and left as it is, and the next name
// is used: NAME2.SAV, and so on.
func (v *Visit) OpenSlot(name string, load func([]byte) error) (*Slot, error) {
	return v.FindSlot(name, func(name string) error { return v.Saves.LoadSave(name+saveSuffix, load) })
}

// LoadSave hands load a file's contents, if its name is that of a saved game.
func (s *Shelf) LoadSave(name string, load func([]byte) error) error {
	if !strings.HasSuffix(name, saveSuffix) {
		return nil
	}
	text, err := s.Read(name)
	if err != nil {
		return err
	}
	if err := load(text); err != nil {
		return fmt.Errorf("cannot load %s: %w", s.Where(name), err)
	}
	return nil
}

// FindSlot is OpenSlot for a game that reads its own files. If there is no game
// of a name, load must return fs.ErrNotExist.
func (v *Visit) FindSlot(first string, load func(name string) error) (*Slot, error) {
	for n, name := 1, first; ; n++ {
		slot := &Slot{visit: v, name: name}
		slot.seen, _ = slot.digest() // load tells of any trouble
		err := load(name)
		switch {
		case err == nil, errors.Is(err, fs.ErrNotExist):
			return slot, nil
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

// digest sums up the file. One that is not there counts as empty.
func (s *Slot) digest() (sum [sha256.Size]byte, ok bool) {
	text, err := s.visit.Saves.Read(s.name + saveSuffix)
	return sha256.Sum256(text), err == nil || errors.Is(err, fs.ErrNotExist)
}

// Name returns the file's name, less its suffix.
func (s *Slot) Name() string { return s.name }

// Save writes the game, and reports on it.
func (s *Slot) Save(text []byte) error {
	return s.Report(s.Change(func() error { return s.visit.Saves.Write(s.name+saveSuffix, text) }))
}

// Clear removes a game that has been played out.
func (s *Slot) Clear() error {
	return s.Report(s.Change(func() error { return s.visit.Saves.Remove(s.name + saveSuffix) }))
}

// Change calls write, which changes the slot's file, unless another visit has changed it first.
func (s *Slot) Change(write func() error) error {
	if now, ok := s.digest(); ok && now != s.seen {
		return ErrOvertaken
	}
	err := write()
	if now, ok := s.digest(); ok {
		s.seen = now
	}
	return err
}

// Failing reports whether the latest move is unsaved.
func (s *Slot) Failing() bool { return s.failing }

// Report takes the outcome of a Change. It tells the player of a failure, once,
// and play goes on. It returns only ErrOvertaken and the console's errors.
func (s *Slot) Report(err error) error {
	if errors.Is(err, ErrOvertaken) {
		return err
	}
	told := s.failing
	if s.failing = err != nil; !s.failing || told {
		return nil
	}
	return s.visit.Console.Alert("NOT SAVED", fmt.Sprintf("Sorry, %v.\n\nYou can play on, and every move will try again.", err))
}
