package logins

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"sync"
	"time"

	"hhr/internal/disk"
)

// The store's files, in the track's folder.
const (
	File        = "LOGINS"
	SpareFile   = "LOGINS.BAK" // the same again, in case the first is cut or erased
	DamagedFile = "LOGINS.BAD" // what a repair has set aside

	maxFileSize = 1 << 30
)

// How often Keep looks at the files: while the track is in use, and while it is idle.
const (
	keepEvery     = 5 * time.Second
	keepEveryIdle = time.Hour
)

// ErrNotSaved marks a change that has been made, but is not on disk yet. Its details are for the host.
var ErrNotSaved = errors.New("that is done, but the track cannot save logins just now; it will as soon as it can")

// ErrNotHeld refuses a change, because another program may be writing the track. Its details are for the host.
var ErrNotHeld = errors.New("the track cannot change logins just now")

// Open reads the logins in a track's folder, or starts them. The caller must be the only writer,
// as the holder of the track's lock is. What LOGINS has lost is put back from the spare, and the
// log names any of the players who are still without a login. A damaged file is left as it is.
func Open(folder disk.Folder, players []ID, log *slog.Logger) (*Store, error) {
	s, audit, err := read(folder, players)
	if err != nil {
		return nil, err
	}
	audit.logTo(log, folder)
	s.lockedOut = audit.lockedOut()
	s.begin(folder, log)
	_ = s.Save() // it is in the log, and a track on a full disk must still start
	return s, nil
}

// begin has the next Save write both files afresh.
func (s *Store) begin(folder disk.Folder, log *slog.Logger) {
	if s.gate.Word == "" {
		s.gate.Word = newGateWord()
	}
	s.text = s.encode()
	s.files.folder, s.files.log = folder, log
	s.files.held = func() error { return nil }
	s.files.written = map[string]int{}
	s.files.failed = make(chan struct{}, 1)
}

// OnlyWhile has the store change nothing while held gives an error. Call it before the store is shared.
func (s *Store) OnlyWhile(held func() error) { s.files.held = held }

// Save brings the files up to date, and puts back any that has been cut or erased.
// Changes that wait together share one write.
func (s *Store) Save() error {
	f := &s.files
	f.mu.Lock()
	defer f.mu.Unlock()
	s.mu.RLock()
	text := s.text
	s.mu.RUnlock()

	err := f.held()
	if err == nil {
		// LOGINS comes first, so that a spare which has more is a sign of loss.
		err = cmp.Or(f.update(File, text), f.update(SpareFile, text))
	}
	switch {
	case err != nil && !f.failing:
		f.log.Error("logins cannot be saved", "cause", err)
	case err == nil && f.failing:
		f.log.Info("logins are saved again")
	}
	f.failing = err != nil
	if f.failing {
		select {
		case f.failed <- struct{}{}:
		default:
		}
	}
	return err
}

// Keep calls Save every few seconds while the track is in use or a Save has failed, until the context ends.
// Otherwise it sleeps until there is news, which there must be when the track comes into use.
func (s *Store) Keep(ctx context.Context, inUse func() bool, news <-chan struct{}) {
	for {
		if !inUse() {
			select {
			case <-news:
			case <-s.files.failed:
			case <-time.After(keepEveryIdle):
			case <-ctx.Done():
			}
		}
		select {
		case <-time.After(keepEvery):
			_ = s.Save() // it is in the log
		case <-ctx.Done():
			return
		}
	}
}

// The files grow by a line for each change, so a change costs the same however many players there are.
type files struct {
	folder disk.Folder
	log    *slog.Logger
	held   func() error
	failed chan struct{} // wakes Keep

	mu      sync.Mutex
	written map[string]int // how much of the text each has been given
	failing bool
}

// update makes one file hold the text.
func (f *files) update(name string, text []byte) error {
	if err := f.write(name, text); err != nil {
		return err
	}
	f.written[name] = len(text)
	return nil
}

func (f *files) write(name string, text []byte) error {
	path, written := f.folder.Path(name), f.written[name]
	info, err := os.Stat(path)
	switch {
	case written == 0:
		return disk.WriteFile(path, text, disk.Private)
	case err != nil || info.Size() != int64(written):
		return f.putBack(name, text)
	case written < len(text):
		return f.folder.Write(name, int64(written), text[written:])
	}
	return nil
}

// putBack writes a file afresh, unless it has something that is not the store's own.
func (f *files) putBack(name string, text []byte) error {
	path := f.folder.Path(name)
	found, err := f.folder.Read(name, maxFileSize)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if !bytes.HasPrefix(text, found) {
		return fmt.Errorf("something else has changed %s: restart the track to use that file, or erase it", path)
	}
	if err := disk.WriteFile(path, text, disk.Private); err != nil {
		return err
	}
	if len(found) < f.written[name] {
		f.log.Warn(path + " was cut or erased, and has been written again; nothing is lost")
	}
	return nil
}
