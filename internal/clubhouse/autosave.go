package clubhouse

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"strings"
)

const (
	maxNames   = 9 // that are tried for one game
	saveSuffix = ".SAV"
)

// ErrConflict ends a session whose next save would overwrite another's moves. A lock
// would not do, for it would shut a player out until their dropped connection timed out.
var ErrConflict = errors.New("this game has been played on in another window; start it again to carry on from there")

// An Autosave is the file in which a game saves itself after every move.
type Autosave struct {
	env     *Env
	name    string
	seen    [sha256.Size]byte // the file as this session last left it
	failing bool
}

// OpenAutosave returns what decode makes of the saved game NAME.SAV, or nil if
// there is none. A file that cannot be loaded is named to the player and left as
// it is, and the next name is used: NAME2.SAV, and so on.
func OpenAutosave[G any](e *Env, name string, decode func([]byte) (*G, error)) (a *Autosave, game *G, err error) {
	a, err = e.FindAutosave(name, func(name string) (err error) {
		game, err = loadSave(e.Saves, name+saveSuffix, decode)
		return err
	})
	return a, game, err
}

// SaveCheck returns a Game's Check for the files that are named as saved games.
func SaveCheck[G any](decode func([]byte) (*G, error)) func(*Storage, string) error {
	return func(s *Storage, name string) (err error) {
		if strings.HasSuffix(name, saveSuffix) {
			_, err = loadSave(s, name, decode)
		}
		return err
	}
}

func loadSave[G any](s *Storage, name string, decode func([]byte) (*G, error)) (*G, error) {
	text, err := s.Read(name)
	if err != nil {
		return nil, err
	}
	game, err := decode(text)
	if err != nil {
		return nil, fmt.Errorf("cannot load %s: %w", s.Where(name), err)
	}
	return game, nil
}

// FindAutosave is OpenAutosave for a game that reads its own files. If there is no game
// of a name, load must return fs.ErrNotExist.
func (e *Env) FindAutosave(first string, load func(name string) error) (*Autosave, error) {
	for n, name := 1, first; ; n++ {
		autosave := &Autosave{env: e, name: name}
		autosave.seen, _ = autosave.digest() // load tells of any trouble
		err := load(name)
		switch {
		case err == nil, errors.Is(err, fs.ErrNotExist):
			return autosave, nil
		case n == maxNames:
			return nil, err
		}
		name = fmt.Sprintf("%.7s%d", first, n+1)
		text := fmt.Sprintf("Sorry, %v.\n\nIt has been left as it is. Play goes on in %s.", err, name+saveSuffix)
		if err := e.Console.Alert("SAVED GAME", text); err != nil {
			return nil, err
		}
	}
}

// digest hashes the file. One that is not there counts as empty.
func (a *Autosave) digest() (sum [sha256.Size]byte, ok bool) {
	text, err := a.env.Saves.Read(a.name + saveSuffix)
	return sha256.Sum256(text), err == nil || errors.Is(err, fs.ErrNotExist)
}

// Name returns the file's name, less its suffix.
func (a *Autosave) Name() string { return a.name }

// Save writes the game, and reports on it.
func (a *Autosave) Save(text []byte) error {
	return a.Report(a.Change(func() error { return a.env.Saves.Write(a.name+saveSuffix, text) }))
}

// Clear removes a game that has been played out.
func (a *Autosave) Clear() error {
	return a.Report(a.Change(func() error { return a.env.Saves.Remove(a.name + saveSuffix) }))
}

// Change calls write, which changes the file, unless another session has changed it first.
func (a *Autosave) Change(write func() error) error {
	if now, ok := a.digest(); ok && now != a.seen {
		return ErrConflict
	}
	err := write()
	if now, ok := a.digest(); ok {
		a.seen = now
	}
	return err
}

// Failing reports whether the latest move is unsaved.
func (a *Autosave) Failing() bool { return a.failing }

// Report takes the outcome of a Change. It tells the player of a failure, once,
// and play goes on. It returns only ErrConflict and the console's errors.
func (a *Autosave) Report(err error) error {
	if errors.Is(err, ErrConflict) {
		return err
	}
	told := a.failing
	a.failing = err != nil
	switch {
	case !a.failing:
		return a.env.announceUpgrade()
	case told:
		return nil
	}
	text := fmt.Sprintf("Sorry, %v.\n\nYou can play on, and every move will try again.", err)
	return a.env.Console.Alert("NOT SAVED", text)
}
