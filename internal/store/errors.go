package store

import (
	"errors"

	"hhr/internal/text/savefile"
	"hhr/internal/text/textfile"
)

var (
	// ErrNoTrack means that a folder has none of a track's files.
	ErrNoTrack = errors.New("there is no track")
	// ErrExists means that a folder already has a track.
	ErrExists = errors.New("there is already a track")
)

// A Damage is a fault in what a file says, as against a failure to read it.
// The file has been left as it was.
type Damage struct{ Err error }

func (d *Damage) Error() string {
	return d.Err.Error() + ".\nNothing has been changed. 'track check' says what can be done"
}

// Unwrap returns the fault, which is a [*textfile.Error].
func (d *Damage) Unwrap() error { return d.Err }

func classify(err error) error {
	if isDamage(err) {
		return &Damage{err}
	}
	return err
}

// isDamage reports whether err names a place in a file, and that file is not merely too new.
func isDamage(err error) bool {
	_, ok := errors.AsType[*textfile.Error](err)
	return ok && !savefile.IsNewer(err)
}
