// Package clubhouse is what the further games of RACES have in common: their
// menu, their saves and their tables of best results.
//
// A game joins by listing its Game in package games. It is handed an Env,
// and knows nothing of the track, its office or its lock.
//
// A game changes the format of a file by raising the version in its first line,
// and goes on reading the earlier ones. [Storage.Write] does the rest.
package clubhouse

import (
	"time"

	"hhr/crt"
	"hhr/internal/disk/upgrade"
	"hhr/internal/screen/raceview"
	"hhr/internal/text/paper"
)

// A Game is one of the Clubhouse's games. Many sessions may play it at once, so
// it keeps no state of its own.
type Game struct {
	Name    string   // for --game, and its folder: up to 8 lower-case letters
	Key     rune     // its key on the menu: any capital but B
	Title   string   // "Steward's Enquiry"
	Players string   // "1 to 8 players"
	Blurb   string   // a sentence or two, at most 150 characters
	Picture []string // optional: up to 7 rows of 38 characters
	Args    string   // the words that it takes after --game NAME, if any: "[SAVE][/BOARD]"

	// Play runs until the player leaves, and then returns nil. An error from
	// the console, such as Ctrl-C or a hang-up, is returned as it is. Any other
	// is shown to the player.
	Play func(*Env) error
	// Check reads one file in any of the game's folders, and says what is wrong
	// with it. It changes nothing, and passes over a name that it does not know.
	Check func(storage *Storage, name string) error
}

// An Env is all that a game is handed, for one session.
type Env struct {
	Console *crt.Console
	// Player is a name to offer at a prompt. It may be empty.
	Player string
	// Local is false for a player who has come over SSH.
	Local bool
	// Line, if set, says how good a picture a remote player's line can carry just now.
	Line func() raceview.Quality
	// SilentByFlag, if set, reports whether --silent, and not F9, has turned the sound off.
	SilentByFlag func() bool

	// Saves holds this player's saves of this game.
	Saves *Storage
	// Files holds what local players edit with tools of their own, such as
	// stable files. It is the track's, and read-only for a remote player.
	Files *Storage
	// Scores is this game's table of best results.
	Scores *Scores

	// Print sends a document to the printer, asking where that is if need be,
	// and tells the player how it went. It is nil when there is no printer to
	// offer. It returns only the console's errors, and leaves the screen as it was.
	Print func(*paper.Doc) error

	// Seed is the source of all chance in a new game.
	Seed uint64
	// Pace is the time for one move of a race. Zero means no waiting, anywhere.
	Pace time.Duration
	// Args holds the words after --game NAME. It is empty from the menu.
	Args []string
}

// Quality says how good a picture the player can be sent just now. Ask it for every picture.
func (e *Env) Quality() raceview.Quality { return raceview.QualityOf(e.Line, !e.Local) }

// announceUpgrade tells a local player, once, where an upgraded file's old copy is.
func (e *Env) announceUpgrade() error {
	for _, s := range []*Storage{e.Saves, e.Files, e.Scores.storage} {
		if backup := s.backup; backup != "" && e.Local {
			s.backup = ""
			return e.Console.Alert("UPGRADED", upgrade.Notice(backup))
		}
	}
	return nil
}

// MemoryEnv returns a local Env for tests: empty folders that touch no
// disk, seed 1, no waiting and no printer.
func MemoryEnv(c *crt.Console) *Env {
	return &Env{
		Console: c,
		Local:   true,
		Saves:   MemoryStorage(LocalLimits),
		Files:   MemoryStorage(LocalLimits),
		Scores:  &Scores{storage: MemoryStorage(LocalLimits)},
		Seed:    1,
	}
}
