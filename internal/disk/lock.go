package disk

import (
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

func (f *osFolder) Lock(holder string) (func() error, error) {
	if err := os.MkdirAll(f.root, folderMode); err != nil {
		return nil, err
	}
	lock := flock.New(f.Path(lockFile), flock.SetPermissions(fileMode))
	switch won, err := lock.TryLock(); {
	case err != nil:
		return nil, err
	case !won:
		return nil, &HeldError{Path: f.root, Holder: f.holder()}
	}
	// The note is a courtesy; a full disk must not keep the game from opening.
	_ = os.WriteFile(f.Path(holderFile), cp437.Encode(holderHeader+holder+"\r\n"), fileMode)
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
