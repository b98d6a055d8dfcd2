package clubhouse

import (
	"errors"
	"io/fs"
	"os"
	"slices"
)

// Check reads every file of every game, and returns what is wrong with them.
func (l *Launcher) Check() (faults []error) {
	for _, game := range l.Games {
		info := game.Info()
		open := func(limits Limits, below ...string) *Storage {
			return &Storage{medium: folder{path: l.path(info, below...)}, limits: limits}
		}
		_, err := (&Scores{storage: open(LocalLimits)}).All()
		faults = append(faults, err)

		shelves := []*Storage{open(LocalLimits, savesFolder), open(LocalLimits, filesFolder)}
		guests, err := os.ReadDir(l.path(info, guestsFolder))
		faults = append(faults, err)
		for _, player := range guests {
			if player.IsDir() {
				shelves = append(shelves, open(RemoteLimits, guestsFolder, player.Name()))
			}
		}
		for _, storage := range shelves {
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
