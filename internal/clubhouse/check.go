package clubhouse

import (
	"errors"
	"io/fs"
	"os"
	"slices"
)

// Check reads every file of every game, and returns what is wrong with them.
func (h *House) Check() (faults []error) {
	for _, game := range h.Games {
		info := game.Info()
		open := func(limits Limits, below ...string) *Shelf {
			return &Shelf{medium: folder{path: h.path(info, below...)}, limits: limits}
		}
		_, err := (&Scores{shelf: open(LocalLimits)}).All()
		faults = append(faults, err)

		shelves := []*Shelf{open(LocalLimits, savesFolder), open(LocalLimits, filesFolder)}
		guests, err := os.ReadDir(h.path(info, guestsFolder))
		faults = append(faults, err)
		for _, guest := range guests {
			if guest.IsDir() {
				shelves = append(shelves, open(RemoteLimits, guestsFolder, guest.Name()))
			}
		}
		for _, shelf := range shelves {
			names, err := shelf.List("")
			faults = append(faults, err)
			for _, name := range names {
				faults = append(faults, game.Check(shelf, name))
			}
		}
	}
	// A game that is being played may erase a file between its listing and its reading.
	return slices.DeleteFunc(faults, func(err error) bool { return err == nil || errors.Is(err, fs.ErrNotExist) })
}
