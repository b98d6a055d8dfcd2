// Package files keeps Turf Baron's named games, boards and options for one
// player, along with those that come with the game.
package files

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"hhr/data"
	"hhr/internal/clubhouse"
	"hhr/internal/clubhouse/baron"
	"hhr/internal/clubhouse/baron/format"
	"hhr/internal/text/textfile"
)

// A Kind is a kind of named file: its suffix.
type Kind string

// The kinds of file that players name.
const (
	Games  Kind = ".SAV"
	Boards Kind = ".BRD"
)

// Names with a purpose of their own.
const (
	Standard = "TURF" // the board for a new game
	Current  = "LAST" // the game in progress, saved as it goes
	Previous = "PREV" // the one that it replaced
)

const (
	logSuffix   = ".LOG"
	optionsFile = "BARON.CFG"
	shippedDir  = "baron"
)

// A Library finds a name among the player's own files first, and then among the
// shipped ones. It writes only to the player's.
type Library struct{ own *clubhouse.Storage }

// New returns a library that keeps its files in own.
func New(own *clubhouse.Storage) Library { return Library{own} }

// An Item is a name in a library.
type Item struct {
	Name    string
	Shipped bool // it comes with the game, and the player has none of that name
}

// Name returns a name as it is kept, or says why it will not do. The kind's
// suffix may be typed or left off.
func (k Kind) Name(typed string) (string, error) {
	name := strings.TrimSuffix(strings.ToUpper(strings.TrimSpace(typed)), string(k))
	if strings.Contains(name, ".") {
		return "", fmt.Errorf("%.20q will not do: a name is 1 to 8 letters, digits, - or _", typed)
	}
	return clubhouse.PlainName(name)
}

// List returns the player's own files of a kind, and then the shipped ones.
func (lib Library) List(k Kind) ([]Item, error) {
	own, err := lib.own.List(string(k))
	if err != nil {
		return nil, err
	}
	shipped, err := fs.Glob(data.FS, path.Join(shippedDir, "*"+string(k)))
	var items []Item
	for _, file := range own {
		items = append(items, Item{Name: strings.TrimSuffix(file, string(k))})
	}
	for _, file := range shipped {
		if file := path.Base(file); !slices.Contains(own, file) {
			items = append(items, Item{strings.TrimSuffix(file, string(k)), true})
		}
	}
	return items, err
}

// A file is what was found under a name.
type file struct {
	where   string // for messages
	data    []byte
	shipped bool
}

func (lib Library) find(name string) (file, error) {
	text, err := lib.own.Read(name)
	if errors.Is(err, fs.ErrNotExist) {
		if text, err := fs.ReadFile(data.FS, path.Join(shippedDir, name)); err == nil {
			return file{where: name, data: text, shipped: true}, nil
		}
	}
	return file{where: lib.own.Where(name), data: text}, err
}

// FactoryBoard returns the standard board as it is shipped, whatever the player
// has saved under its name.
func FactoryBoard() (*baron.Board, error) {
	empty := clubhouse.MemoryStorage(clubhouse.LocalLimits)
	return New(empty).LoadBoard(Standard)
}

// LoadBoard reads a board.
func (lib Library) LoadBoard(name string) (*baron.Board, error) {
	f, err := lib.find(name + string(Boards))
	if err != nil {
		return nil, err
	}
	return format.ReadBoard(f.where, f.data)
}

// SaveBoard writes a board.
func (lib Library) SaveBoard(name string, b *baron.Board) error {
	return lib.own.Write(name+string(Boards), format.WriteBoard(b))
}

// A Loaded is a game that has been read.
type Loaded struct {
	baron.Match
	Shipped bool
	// LogErr says why the game's log was left out, if it was.
	LogErr error
}

// LoadGame reads a game and its log. Trouble with the log does not stop the
// game from loading.
func (lib Library) LoadGame(name string) (*Loaded, error) {
	f, err := lib.find(name + string(Games))
	if err != nil {
		return nil, err
	}
	save, err := format.ReadSave(f.where, f.data)
	if err != nil {
		return nil, err
	}
	l := &Loaded{Match: baron.Match{Game: save.Game, Seconds: save.Seconds}, Shipped: f.shipped}
	if save.Logged {
		l.Log, l.LogErr = lib.loadLog(name, save)
	}
	return l, nil
}

func (lib Library) loadLog(name string, save *format.Save) (*baron.Log, error) {
	f, err := lib.find(name + logSuffix)
	if err != nil {
		return nil, err
	}
	log, err := format.ReadLog(f.where, f.data)
	if err != nil {
		return nil, err
	}
	// The log is written first, so a crash can leave it ahead of its game.
	log.Lines, log.Open = log.Lines[:min(len(log.Lines), save.LogLines)], save.LogOpen
	if log.Open {
		end, err := log.At(save.Game.Board, len(log.Lines))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", f.where, err)
		}
		if end != save.Game {
			return nil, fmt.Errorf("%s: this log does not lead to the saved position", f.where)
		}
	}
	return log, nil
}

// SaveGame writes a game, and its log if it has one.
func (lib Library) SaveGame(name string, m *baron.Match) error {
	save := format.Save{Game: m.Game, Seconds: m.Seconds}
	var logErr error
	if m.Log != nil { // The game is saved even if there is no room for its log.
		logErr = lib.own.Write(name+logSuffix, format.WriteLog(m.Log))
		save.Logged, save.LogOpen, save.LogLines = logErr == nil, m.Log.Open, len(m.Log.Lines)
	}
	if err := lib.own.Write(name+string(Games), format.WriteSave(save)); err != nil {
		return err
	}
	return logErr
}

// Erase removes one of the player's files, and a game's log with it.
func (lib Library) Erase(k Kind, name string) error {
	if err := lib.own.Remove(name + string(k)); err != nil || k != Games {
		return err
	}
	return lib.own.Remove(name + logSuffix)
}

// Options returns the kept options: the factory's, if none are kept or they
// cannot be read.
func (lib Library) Options() (baron.Options, error) {
	f, err := lib.find(optionsFile)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return baron.FactoryOptions(), nil
	case err != nil:
		return baron.FactoryOptions(), err
	}
	return format.ReadOptions(f.where, f.data)
}

// KeepOptions makes options the defaults for new games.
func (lib Library) KeepOptions(options baron.Options) error {
	return lib.own.Write(optionsFile, format.WriteOptions(options))
}

// Guess says which character set is taken for one of the player's files, if that has to be guessed.
func (lib Library) Guess(file string) *textfile.Guess {
	data, _ := lib.own.Read(file) // loading it names any fault
	return format.Guess(file, data)
}

// Check says what is wrong with one of the player's files or, if nothing is, returns any guess at its character set.
func (lib Library) Check(file string) error {
	if err := lib.load(file); err != nil {
		return err
	}
	if kind := Kind(path.Ext(file)); kind != Games && kind != Boards {
		return nil
	}
	guess := lib.Guess(file)
	if guess == nil {
		return nil
	}
	guess.File = lib.own.Where(file)
	return guess
}

// load reads a file of any kind. A log is read with its game.
func (lib Library) load(file string) (err error) {
	switch kind := Kind(path.Ext(file)); {
	case kind == Games:
		l, err := lib.LoadGame(strings.TrimSuffix(file, string(kind)))
		if err != nil {
			return err
		}
		return l.LogErr
	case kind == Boards:
		_, err = lib.LoadBoard(strings.TrimSuffix(file, string(kind)))
	case file == optionsFile:
		_, err = lib.Options()
	}
	return err
}
