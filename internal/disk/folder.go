// Package disk is the game's one way to its files: a [Folder], which is either
// real or in memory, where a test can make it fail. [ReadFile] and [WriteFile]
// are for a path that a user has named.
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
// An editor may save a file in another case. List, Read, Replace and Remove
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
	// Read returns the whole of a file that is at most limit bytes long.
	Read(name string, limit int64) ([]byte, error)
	// Replace makes or replaces a file, and any folders that it needs. A crash
	// leaves the old contents or the new, and once it returns the new are safe.
	// It needs no lock: of two calls at once, one wins whole.
	Replace(name string, data []byte) error
	// Write cuts a file to offset bytes, adds data and syncs it. At offset zero
	// the file is made if need be, and so are its folders below the root.
	Write(name string, offset int64, data []byte) error
	// Rename moves a file, in place of any that has the new name.
	Rename(from, to string) error
	// Remove erases a file or an empty folder, if it is there.
	Remove(name string) error
	// Flush makes all the names made, moved or erased so far survive a power cut.
	Flush() error
	// Lock keeps other lockers out until release is called or the process ends.
	// If another has the lock, the error is a [*HeldError] that names its holder.
	Lock(holder string) (release func() error, err error)
}

// ReplaceVia is [Folder.Replace] for the holder of the lock, who can use the same
// temporary name every time, so that crashes never pile up temporary files.
func ReplaceVia(f Folder, temp, name string, data []byte) error {
	err := f.Write(temp, 0, data)
	if err == nil {
		err = f.Rename(temp, name)
	}
	if err != nil {
		_ = f.Remove(temp) // the first error is the one to report
		return err
	}
	return f.Flush()
}

// tempName returns a file name that no other writer will choose.
func tempName() string { return fmt.Sprintf("~%X.TMP", rand.Uint64()) }

// tempBeside returns a temporary name in the same folder as name.
func tempBeside(name string) string { return path.Join(path.Dir(name), tempName()) }

// errShrunk refuses a write beyond the end of a file, which would fill the gap with zeros.
var errShrunk = errors.New("something else has cut the file short")
