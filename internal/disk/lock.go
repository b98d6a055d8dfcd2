package disk

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"
)

// A Lock is the right to be a folder's only writer. Its methods are for one goroutine at a time.
type Lock interface {
	// Check returns nil if the lock still keeps other writers out. The error is a
	// [*LostError] if it never will again, and any other if there is no telling now.
	Check() error
	// Release gives the lock up.
	Release() error
}

// A LostError says why a writer may change nothing more in a folder.
type LostError struct {
	Path, Why string
}

func (e *LostError) Error() string {
	return fmt.Sprintf("this program no longer has the track in %s, because %s. "+
		"It will save nothing more; quit it, and start again", e.Path, e.Why)
}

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
		lock, err := f.Lock("")
		if err == nil {
			return lock.Release, nil
		}
		_, held := errors.AsType[*HeldError](err)
		if !held || time.Now().After(deadline) {
			return nil, err
		}
	}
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
