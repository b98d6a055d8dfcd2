// Package store keeps a track in flat files, so that nothing confirmed is ever lost.
//
// Each command's events are appended to the JOURNAL and synced. From time to
// time the journal is folded into REGISTER and STATE, and put in the archive.
// One [Store] at a time may write to a folder, and any number of [Reader]s may
// read beside it. docs/files.md specifies the formats.
package store

import (
	"errors"
	"fmt"
	"io/fs"
	"runtime"
	"syscall"

	"hhr/internal/disk"
	"hhr/internal/game"
	"hhr/internal/game/starter"
	"hhr/internal/text/textfile"
)

// ErrExists means that a folder already has a track.
var ErrExists = errors.New("there is already a track")

// A Store is a track open for writing. Only one goroutine may use it, but any
// may use its Reader.
type Store struct {
	folder  disk.Folder
	release func() error
	opened  *game.State // for the first Load
	files
	seen [8]byte // the checksum of the REGISTER when it was last read or written
	tidy bool    // nothing is left to do before the next record
}

// Open locks and reads the track in a folder, and finishes whatever a crash cut off.
func Open(f disk.Folder) (*Store, error) {
	if err := MustExist(f); err != nil {
		return nil, err
	}
	return locked(f, (*Store).open)
}

// Create makes a track of the given state, in a folder that has none.
func Create(f disk.Folder, state *game.State) (*Store, error) {
	return locked(f, func(s *Store) error { return s.create(state) })
}

// OpenOrCreate opens the track in a folder, or builds the default one there.
func OpenOrCreate(f disk.Folder) (*Store, error) {
	return locked(f, func(s *Store) error {
		if !errors.Is(MustExist(f), ErrNoTrack) {
			return s.open()
		}
		state, err := starter.Track()
		if err != nil {
			return err
		}
		s.opened = state
		return s.create(state)
	})
}

// InMemory makes a track of the given state that touches no disk.
func InMemory(state *game.State) (*Store, error) { return Create(new(disk.Memory), state) }

// locked takes the lock and readies a store, or lets the lock go again.
func locked(f disk.Folder, ready func(*Store) error) (*Store, error) {
	release, err := f.Lock(disk.ThisProcess())
	if err != nil {
		return nil, explain(err)
	}
	s := &Store{folder: f, release: release}
	if err := ready(s); err != nil {
		return nil, errors.Join(err, release())
	}
	return s, nil
}

func (s *Store) open() (err error) {
	if err := finishRestore(s.folder, nil); err != nil {
		return explain(err)
	}
	s.opened, err = s.Load()
	return err
}

func (s *Store) create(state *game.State) error {
	if ok, err := exists(s.folder); err != nil {
		return err
	} else if ok {
		return fmt.Errorf("%w in %s", ErrExists, s.folder.Path(""))
	}
	if err := clearLeftovers(s.folder); err != nil {
		return explain(err)
	}
	meet, _ := state.Place()
	start := header{meet: meet}
	line := start.line(journalFile)
	if err := s.folder.Write(journalFile+fresh, 0, line); err != nil {
		return explain(err)
	}
	s.journal, s.journalWaits = position{start: start, size: int64(len(line))}, true
	return explain(s.commit(state))
}

// Load returns the state that is on disk. After a failed Append, that is the
// state without the refused records.
func (s *Store) Load() (*game.State, error) {
	if state := s.opened; state != nil {
		s.opened = nil
		return state, nil
	}
	limit := int64(MaxJournalSize)
	refused := s.journal.ragged
	if refused {
		limit = s.journal.size
	}
	snap, err := read(s.folder, limit)
	if err != nil {
		return nil, classify(err)
	}
	s.files, s.tidy = snap.files, false
	s.journal.ragged = s.journal.ragged || refused
	s.saveMissing(snap.results)
	if s.edited {
		// No record may follow an edit in the journal, or the edit would be applied over it.
		s.seen = checksum(snap.registerData)
		return snap.state, s.Fold(snap.state)
	}
	s.seen = s.folded.register
	// A folder that cannot be written to can still be looked at. The next write tries again, and tells.
	if s.finish() == nil {
		s.keepSpares(snap.stateData, snap.registerData)
	}
	return snap.state, nil
}

// Append adds records to the journal with one sync. If it fails, none of them has been saved.
func (s *Store) Append(records [][]game.Event) error {
	if len(records) == 0 {
		return nil
	}
	s.opened = nil
	if err := s.finish(); err != nil {
		return explain(err)
	}
	var data []byte
	if s.journal.unended {
		data = append(data, lineEnd...)
	}
	data, err := appendRecords(data, s.journal.last, records)
	if err != nil {
		return err
	}
	if s.journal.size+int64(len(data)) > MaxJournalSize {
		return textfile.TooLarge(s.folder.Path(journalFile), MaxJournalSize)
	}
	if err := s.folder.Write(journalFile, s.journal.size, data); err != nil {
		s.journal.ragged, s.tidy = true, false
		_ = s.finish() // takes back what did get written; if it cannot, the next write tries again
		return explain(err)
	}
	s.journal.last += int64(len(records))
	s.journal.size += int64(len(data))
	s.journal.unended = false
	return nil
}

// Reader returns a reader of the same track, for results and history.
func (s *Store) Reader() Reader { return Read(s.folder) }

// Close lets go of the lock. All that was appended is safe without a Fold,
// but a Fold first brings the REGISTER up to date for anyone who opens it.
func (s *Store) Close() error {
	release := s.release
	if release == nil {
		return nil
	}
	_ = s.finish() // a last try at taking back refused records; opening does the rest
	s.release, s.tidy = nil, false
	return release()
}

// explain says what to do about the commonest reasons that a write fails.
func explain(err error) error {
	const windowsDiskFull = syscall.Errno(112)
	switch {
	case errors.Is(err, syscall.ENOSPC), errors.Is(err, syscall.EDQUOT), runtime.GOOS == "windows" && errors.Is(err, windowsDiskFull):
		return fmt.Errorf("the disk is full; make room, and try again (%w)", err)
	case errors.Is(err, syscall.EROFS), errors.Is(err, fs.ErrPermission):
		return fmt.Errorf("the track's folder is read-only; make it writable, and try again (%w)", err)
	}
	return err
}
