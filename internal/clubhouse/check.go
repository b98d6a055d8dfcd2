package clubhouse

import (
	"errors"
	"io/fs"
	"slices"
	"strings"

	"hhr/internal/disk"
)

// Check reads every file of every game, and returns what is wrong with them.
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
