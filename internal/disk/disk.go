// Package disk is the little that the store asks of a file system, for a real
// folder and for one in memory that can be made to fail.
package disk

import (
	"errors"
	"fmt"
)

// A Folder holds a track's files. Names are upper case, with slashes between
// folders. Its methods may be called from several goroutines.
type Folder interface {
	// Path spells a name for a message. The empty name is the folder itself.
	Path(name string) string
	// List returns the names in one of its folders, sorted, with a slash after
	// each that is a folder. A folder that is not there is empty.
	List(dir string) ([]string, error)
	// Has reports whether a file is there under exactly that name. Unlike Read,
	// it never searches a long folder for another spelling.
	Has(name string) bool
	// Read returns the whole of a file that is at most limit bytes long,
	// whatever the case of its name.
	Read(name string, limit int64) ([]byte, error)
	// Write cuts a file to offset bytes, adds data and syncs it. At offset zero
	// the file is made if need be, and so are its folders.
	Write(name string, offset int64, data []byte) error
	// Rename moves a file, in place of any that has the new name.
	Rename(from, to string) error
	// Remove erases a file or an empty folder, if it is there.
	Remove(name string) error
	// Flush makes all the names made, moved or erased so far survive a power cut.
	Flush() error
	// Lock keeps other writers out until release is called or the process ends.
	// If another has the lock, the error is a [*HeldError].
	Lock(holder string) (release func() error, err error)
}

// A HeldError says who has a folder's lock.
type HeldError struct {
	Path, Holder string
}

func (e *HeldError) Error() string {
	return fmt.Sprintf("the track in %s is in use by %s.\n"+
		"Quit that first; or, to play together, start it with 'races --listen ADDR' and join over SSH", e.Path, e.Holder)
}

// errShrunk guards against filling a gap with zeros, and calling it saved.
var errShrunk = errors.New("something else has cut the file short")
