package logins

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"sync"
	"sync/atomic"

	"hhr/internal/disk/atomicfile"
)

// ErrNotSaved marks a failure to write the book. Its details are for the host.
var ErrNotSaved = errors.New("the track cannot save logins just now")

// Open reads the book at path, or starts one. The caller must be the only
// writer, as the holder of the track's lock is. A damaged file is left as it is.
func Open(path string) (*Book, error) {
	b, err := read(path)
	if err != nil {
		return nil, err
	}
	if b.gate.Word == "" {
		b.gate.Word = newGateWord()
	}
	text := b.format()
	if err := atomicfile.Write(path, text); err != nil {
		return nil, err
	}
	f, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return nil, err
	}
	b.file = &file{f: f}
	b.file.size.Store(int64(len(text)))
	return b, nil
}

// Check says what would stop Open. It only reads, and so works beside a server.
func Check(path string) error {
	_, err := read(path)
	return err
}

func read(path string) (*Book, error) {
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		text, err = []byte(header), nil
	}
	if err != nil {
		return nil, err
	}
	b, err := parse(string(text))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return b, nil
}

// Close closes the book's file.
func (b *Book) Close() error { return b.file.f.Close() }

// A file grows by a line for each change, so a change costs the same however
// many players there are. Changes that wait together share one sync.
type file struct {
	f    *os.File
	size atomic.Int64

	syncing sync.Mutex
	synced  int64
}

// append adds a line. The book's lock is held.
func (f *file) append(line string) error {
	end := f.size.Load()
	n, err := f.f.WriteAt([]byte(line+"\r\n"), end)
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
