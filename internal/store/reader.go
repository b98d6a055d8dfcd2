package store

import (
	"fmt"

	"hhr/internal/disk"
	"hhr/internal/game"
)

// A Reader reads a track without its lock, and changes nothing.
// Any number of goroutines may share one.
type Reader struct{ folder disk.Folder }

// Read returns a reader of the track in a folder.
func Read(f disk.Folder) Reader { return Reader{f} }

// Load returns the track's state as it stands.
func (r Reader) Load() (*game.State, error) {
	snap, err := r.snapshot()
	if err != nil {
		return nil, classify(err)
	}
	snap.close()
	return snap.state, nil
}

// snapshot reads the track as it stood at one moment. The caller must close the snapshot.
func (r Reader) snapshot() (*snapshot, error) {
	return retryRead(r.folder, func() (*snapshot, error) {
		if r.folder.Has(restoreFile) {
			return nil, fmt.Errorf("%s is being restored or reset; "+
				"if that was cut off, 'races' or 'track check --repair' finishes it", r.folder.Path(""))
		}
		if err := MustExist(r.folder); err != nil {
			return nil, err
		}
		return read(r.folder, maxJournalSize)
	})
}

// retryRead reads again when a writer may have replaced the files under it. A
// fault is believed when it is found twice running, beside the same STATE.
func retryRead[T any](f disk.Folder, attempt func() (T, error)) (found T, err error) {
	const mostTries = 50
	var previous string
	for range mostTries {
		found, err = attempt()
		if err == nil {
			break
		}
		state, _ := markOf(f, stateFile) // one that cannot be read counts as unchanged
		this := fmt.Sprint(err, state)
		if this == previous {
			break
		}
		previous = this
	}
	return found, err
}
