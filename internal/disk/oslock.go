package disk

import (
	"errors"
	"io/fs"
	"os"
	"runtime"
	"strings"

	"github.com/gofrs/flock"

	"hhr/internal/text/cp437"
)

const (
	lockFile = "LOCK"
	// holderFile is apart from the lock, since Windows lets nobody read a locked file.
	holderFile   = "LOCK.WHO"
	holderHeader = "HHR LOCK 1\r\n"
)

// canLoseLock is false on Windows, where neither an open file nor its folder can be erased or moved.
const canLoseLock = runtime.GOOS != "windows"

// An osLock is two locks. The one on the folder itself cannot be erased. The one
// on LOCK is for the first release, which knows no other, and for systems that
// cannot lock a folder, or that do so for one computer only.
type osLock struct {
	folder *osFolder
	holder string

	onFolder, onFile *flock.Flock
	folderWas        fs.FileInfo
}

func (f *osFolder) Lock(holder string) (Lock, error) {
	if err := MakeFolder(f.root, folderMode); err != nil {
		return nil, err
	}
	info, err := os.Stat(f.root)
	if err != nil {
		return nil, err
	}
	l := &osLock{folder: f, holder: holder, onFolder: newFlock(f.root), folderWas: info}
	if canLoseLock {
		won, err := l.onFolder.TryLock()
		if !won && err == nil { // after an error, LOCK must do alone
			return nil, f.held()
		}
	}
	if err := l.lockFile(); err != nil {
		return nil, errors.Join(err, l.onFolder.Unlock())
	}
	if err := l.refuseOtherUser(); err != nil {
		return nil, errors.Join(err, l.Release())
	}
	return l, nil
}

// newFlock returns a lock that makes no file.
func newFlock(path string) *flock.Flock {
	return flock.New(path, flock.SetFlag(os.O_RDONLY), flock.SetPermissions(Private))
}

// lockFile locks LOCK, which it makes if need be, in place of any that it had before.
func (l *osLock) lockFile() error {
	path := l.folder.Path(lockFile)
	file, err := OpenFile(path, os.O_RDONLY|os.O_CREATE, Private)
	if err != nil {
		return err
	}
	_ = file.Close() // it was only made
	lock := newFlock(path)
	switch won, err := lock.TryLock(); {
	case err != nil:
		return explain(path, writing, err)
	case !won:
		return l.folder.held()
	}
	if l.onFile != nil {
		_ = l.onFile.Unlock() // nobody else can reach that file now
	}
	l.onFile = lock
	l.noteHolder()
	return nil
}

// noteHolder writes LOCK.WHO. That only improves a message, so a full disk must not keep the game from opening.
func (l *osLock) noteHolder() {
	if l.holder == "" {
		return
	}
	path := l.folder.Path(holderFile)
	_ = remove(path) // a note left by a crash may be another user's
	if file, err := OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, Private); err == nil {
		_, _ = file.Write(cp437.Encode(holderHeader + l.holder + "\r\n"))
		_ = file.Close()
	}
}

// refuseOtherUser keeps an ordinary user out of another's track, since every file
// that they replaced would be closed to its owner. The new note shows whose those would be.
func (l *osLock) refuseOtherUser() error {
	lock, err := l.onFile.Stat()
	if err != nil {
		return err
	}
	note, err := os.Stat(l.folder.Path(holderFile))
	owner := ownerOf(lock)
	if err != nil || l.holder == "" || os.Geteuid() == superuser ||
		owner.user == superuser || owner.user == ownerOf(note).user {
		return nil
	}
	return refuse(l.folder.root, fs.ErrPermission,
		"the track belongs to another user (%v); run this as that user", owner)
}

// Check takes LOCK again if it has been erased or replaced, and nobody else has it.
// Another writer may have come and gone meanwhile, which only the files can show.
func (l *osLock) Check() error {
	if l.hasFile() {
		return nil
	}
	root := l.folder.root
	info, err := os.Stat(root)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return refuse(root, nil, "the folder has been moved or erased; put it back, and try again")
	case err != nil:
		return explain(root, reading, err)
	case !os.SameFile(info, l.folderWas):
		return &LostError{root, "another folder has been put in its place"}
	}
	err = l.lockFile()
	if held, ok := errors.AsType[*HeldError](err); ok {
		return &LostError{root, "its LOCK was erased, and " + held.Holder + " has taken it"}
	}
	return err
}

// hasFile reports whether the file that is locked is still the LOCK in the folder.
func (l *osLock) hasFile() bool {
	if !canLoseLock {
		return true
	}
	locked, err := l.onFile.Stat()
	if err != nil {
		return false
	}
	named, err := os.Stat(l.onFile.Path())
	return err == nil && os.SameFile(locked, named)
}

func (l *osLock) Release() error {
	if l.holder != "" && l.hasFile() {
		_ = remove(l.folder.Path(holderFile))
	}
	return errors.Join(l.onFile.Unlock(), l.onFolder.Unlock())
}

// held returns the error for a lock that somebody else has.
func (f *osFolder) held() error {
	const limit = 1024
	holder := "another program"
	note, _ := ReadFile(f.Path(holderFile), limit) // without it, the holder is nameless
	if who, ok := strings.CutPrefix(cp437.Decode(note), holderHeader); ok {
		holder = strings.TrimSpace(cp437.Fold(who))
	}
	return &HeldError{Path: f.root, Holder: holder}
}
