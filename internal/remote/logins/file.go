package logins

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"sync"
	"sync/atomic"

	"hhr/internal/disk"
	"hhr/internal/text/savefile"
)

// ErrNotSaved marks a failure to write the store. Its details are for the host.
var ErrNotSaved = errors.New("the track cannot save logins just now")

// Open reads the store at path, or starts one. The caller must be the only
// writer, as the holder of the track's lock is. A damaged file is left as it is.
func Open(path string) (*Store, error) {
	s, err := read(path)
	if err != nil {
		return nil, err
	}
	if s.gate.Word == "" {
		s.gate.Word = newGateWord()
	}
	text := s.encode()
	if err := disk.WriteFile(path, text, disk.Private); err != nil {
		return nil, err
	}
	f, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return nil, err
	}
	s.file = &file{f: f}
	s.file.size.Store(int64(len(text)))
	return s, nil
}

// Check says what would stop Open. It only reads, and so works beside a server.
func Check(path string) error {
	_, err := read(path)
	return err
}

func read(path string) (*Store, error) {
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return newStore(), nil
	}
	if err != nil {
		return nil, err
	}
	s, err := parse(text)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return s, nil
}

// Close closes the store's file.
func (s *Store) Close() error { return s.file.f.Close() }

// A file grows by a line for each change, so a change costs the same however
// many players there are. Changes that wait together share one sync.
type file struct {
	f    *os.File
	size atomic.Int64

	syncing sync.Mutex
	synced  int64
}

// append adds a line. The store's lock is held.
func (f *file) append(line string) error {
	end := f.size.Load()
	n, err := f.f.WriteAt([]byte(line+savefile.LineEnd), end)
	if err != nil {
		return errors.Join(ErrNotSaved, err, f.f.Truncate(end))
	}
	f.size.Add(int64(n))
	return nil
}

func (f *file) sync() error {
	need := f.size.Load()
	f.syncing.Lock()
	defer f.syncing.Unlock()
	if f.synced >= need {
		return nil
	}
	size := f.size.Load()
	if err := f.f.Sync(); err != nil {
		return errors.Join(ErrNotSaved, err)
	}
	f.synced = size
	return nil
}
