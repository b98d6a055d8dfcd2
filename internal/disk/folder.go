// Package disk is the game's one way to its files: a [Folder], which is either
// real or in memory, where a test can make it fail. [ReadFile] and [WriteFile]
// are for a path that a user has named.
//
// What root makes in a user's folder belongs to that user, and root follows no
// link out of it. A failure that the user can put right is a [*Refusal].
package disk

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"path"
)

// A Folder holds files under upper-case names, with slashes between folders.
// Its methods may be called from several goroutines.
//
// An editor may save a file in another case. List, Open, Read, Replace and Remove
// search for such a spelling, and after that every method uses it. The rest
// never search, because that is slow in a folder of many files.
type Folder interface {
	// Path spells a name for a message. The empty name is the folder itself.
	Path(name string) string
	// List returns the names in one of its folders, sorted, with a slash after
	// each that is a folder. A folder that is not there is empty.
	List(dir string) ([]string, error)
	// Has reports whether a file is there.
	Has(name string) bool
	// Open opens a file that is at most limit bytes long.
	Open(name string, limit int64) (File, error)
	// Read returns the whole of a file that is at most limit bytes long.
	Read(name string, limit int64) ([]byte, error)
	// Replace makes or replaces a file, and any folders that it needs. A crash
	// leaves the old contents or the new, and once it returns the new are safe.
	// It needs no lock: of two calls at once, one wins whole.
	Replace(name string, data []byte) error
	// Write adds data to a file that is just offset bytes long, and syncs it. At
	// offset zero the file is emptied or made, and so are its folders below the root.
	Write(name string, offset int64, data []byte) error
	// WriteFrom is Write at offset zero, for contents of any length.
	WriteFrom(name string, contents Contents) error
	// Cut shortens a file to size bytes, and syncs it.
	Cut(name string, size int64) error
	// Rename moves a file, in place of any that has the new name.
	Rename(from, to string) error
	// Remove erases a file or an empty folder, if it is there.
	Remove(name string) error
	// Flush makes all the names made, moved or erased so far survive a power cut.
	Flush() error
	// Lock keeps other lockers out until it is released or the process ends.
	// If another has the lock, the error is a [*HeldError] that names its holder.
	Lock(holder string) (Lock, error)
}

// ReplaceVia is [Folder.Replace] for the holder of the lock, who can use the same
// temporary name every time, so that crashes never pile up temporary files.
func ReplaceVia(f Folder, temp, name string, contents Contents) error {
	err := f.WriteFrom(temp, contents)
	if err == nil {
		err = f.Rename(temp, name)
	}
	if err != nil {
		_ = f.Remove(temp) // the first error is the one to report
		return inPlaceOf(f.Path(temp), f.Path(name), err)
	}
	return f.Flush()
}

// ReplaceFrom is [Folder.Replace] for contents of any length, in a folder that is there.
func ReplaceFrom(f Folder, name string, contents Contents) error {
	return ReplaceVia(f, path.Join(path.Dir(name), tempName()), name, contents)
}

// Holds reports whether a folder's file has just the same bytes as another.
func Holds(f Folder, name string, other File) bool {
	file, err := f.Open(name, other.Size())
	if err != nil {
		return false
	}
	defer file.Close()
	return file.Equal(other)
}

// tempName returns a file name that no other writer will choose.
func tempName() string { return fmt.Sprintf("~%X.TMP", rand.Uint64()) }

// ErrResized refuses a write that would leave a gap in a file, or go over what another has added.
var ErrResized = errors.New("something else has changed the length of the file")
