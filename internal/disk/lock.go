package disk

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"hhr/internal/text/cp437"
)

const (
	lockFile = "LOCK"
	// holderFile is apart from the lock, since Windows lets nobody read a locked file.
	holderFile   = "LOCK.WHO"
	holderHeader = "HHR LOCK 1\r\n"
)

// A HeldError says who has a folder's lock.
type HeldError struct {
	Path, Holder string
}

func (e *HeldError) Error() string {
	return fmt.Sprintf("the track in %s is in use by %s.\n"+
		"Quit that first; or, to play together, start it with 'races --listen ADDR' and join over SSH",
		e.Path, e.Holder)
}

// AwaitLock takes a lock that is only ever held briefly, and so names no holder.
// It gives a [*HeldError] if the lock is not free within the timeout.
func AwaitLock(f Folder, timeout time.Duration) (release func() error, err error) {
	const pause = 5 * time.Millisecond
	for deadline := time.Now().Add(timeout); ; time.Sleep(pause) {
		release, err := f.Lock("")
		_, held := errors.AsType[*HeldError](err)
		if !held || time.Now().After(deadline) {
			return release, err
		}
	}
}

func (f *osFolder) Lock(holder string) (func() error, error) {
	if err := makeFolder(f.root); err != nil {
		return nil, err
	}
	lock := flock.New(f.Path(lockFile), flock.SetPermissions(Private))
	switch won, err := lock.TryLock(); {
	case err != nil:
		return nil, err
	case !won:
		return nil, &HeldError{Path: f.root, Holder: f.holder()}
	}
	if holder == "" {
		return lock.Unlock, nil
	}
	// The note only improves a message, so a full disk must not keep the game from opening.
	_ = os.WriteFile(f.Path(holderFile), cp437.Encode(holderHeader+holder+"\r\n"), Private)
	return func() error {
		_ = os.Remove(f.Path(holderFile))
		return lock.Unlock()
	}, nil
}

func (f *osFolder) holder() string {
	const limit = 1024
	note, _ := ReadFile(f.Path(holderFile), limit) // without it, the holder is nameless
	if who, ok := strings.CutPrefix(cp437.Decode(note), holderHeader); ok {
		return strings.TrimSpace(cp437.Fold(who))
	}
	return "another program"
}

// ThisProcess describes the running program, as the holder of a lock.
func ThisProcess() string {
	host, err := os.Hostname()
	if err != nil {
		host = "this computer"
	}
	return fmt.Sprintf("%s (process %d on %s, since %s)",
		filepath.Base(os.Args[0]), os.Getpid(), host, time.Now().Format("15:04 on Jan 2"))
}
