package clubhouse

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"hhr/crt"
	"hhr/internal/disk"
	"hhr/internal/screen/raceview"
	"hhr/internal/screen/sound"
	"hhr/internal/text/paper"
)

// Each game keeps its best results in CLUB/GAME in the track's folder, and the rest below that.
const (
	savesFolder  = "SAVES"  // the local player's
	guestsFolder = "GUESTS" // a folder of saves for each remote player
	filesFolder  = "FILES"  // what the players edit
)

// A Launcher starts the Clubhouse's games at one track. It is safe for concurrent use.
type Launcher struct {
	Dir   string // the track's folder
	Games []Game
	Pace  time.Duration
	// Seed returns the seed for a session. If it is nil, chance is unguessable.
	Seed func() uint64
}

// A Player is whoever a game is started for.
type Player struct {
	Name string
	// Remote names a remote player's own folder, and must be safe to use as
	// one. It is empty for the local player.
	Remote string
	// These become the Env's; optional.
	Print        func(*paper.Doc) error
	Line         func() raceview.Quality
	SilentByFlag func() bool
}

// Find returns the game that --game NAME means.
func (l *Launcher) Find(name string) (Game, error) {
	var names []string
	for _, g := range l.Games {
		if strings.EqualFold(g.Name, name) {
			return g, nil
		}
		names = append(names, g.Name)
	}
	return Game{}, fmt.Errorf("there is no game %q: choose from %s", name, strings.Join(names, ", "))
}

// Play plays one game, and afterwards puts the screen back and ends any tune.
func (l *Launcher) Play(c *crt.Console, game Game, player Player, args []string) error {
	defer c.Save()()
	defer sound.Stop(c)
	defer c.NoteInTitle(nil)() // a game has races of its own
	c.Clear(crt.LightGray)
	c.Help("", "")
	e := l.env(c, game, player)
	e.Args, e.Seed = args, rand.Uint64()
	if l.Seed != nil {
		e.Seed = l.Seed()
	}
	return crt.SkipEsc(game.Play(e))
}

func (l *Launcher) env(c *crt.Console, game Game, player Player) *Env {
	local := player.Remote == ""
	open := func(limits Limits, below ...string) *Storage {
		return &Storage{folder: l.folder(game, below...), limits: limits, hidePath: !local}
	}
	e := &Env{
		Console: c, Player: player.Name, Local: local, Pace: l.Pace,
		Line: player.Line, Print: player.Print, SilentByFlag: player.SilentByFlag,
		Saves:  open(LocalLimits, savesFolder),
		Files:  open(LocalLimits, filesFolder),
		Scores: &Scores{storage: open(LocalLimits)},
	}
	if !local {
		e.Saves = open(RemoteLimits, guestsFolder, player.Remote)
		e.Files.readOnly = true
	}
	return e
}

func (l *Launcher) folder(game Game, below ...string) disk.Folder {
	return disk.At(filepath.Join(l.Dir, "CLUB", strings.ToUpper(game.Name), filepath.Join(below...)))
}

// Check reads every file of every game, and returns what is wrong with them.
// A guess at a sound file's character set comes among those, as a [*textfile.Guess].
func (l *Launcher) Check() (faults []error) {
	for _, game := range l.Games {
		local := l.env(nil, game, Player{})
		_, err := local.Scores.All()
		faults = append(faults, err)

		storages := []*Storage{local.Saves, local.Files}
		guests := l.folder(game, guestsFolder)
		entries, err := guests.List("")
		faults = append(faults, err)
		for _, entry := range entries {
			if name, isFolder := strings.CutSuffix(entry, "/"); isFolder {
				storages = append(storages, &Storage{folder: disk.At(guests.Path(name)), limits: RemoteLimits})
			}
		}
		for _, storage := range storages {
			names, err := storage.List("")
			faults = append(faults, err)
			for _, name := range names {
				faults = append(faults, game.Check(storage, name))
			}
		}
	}
	// A game that is being played may erase a file between its listing and its reading.
	return slices.DeleteFunc(faults, func(err error) bool { return err == nil || errors.Is(err, fs.ErrNotExist) })
}
