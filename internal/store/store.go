// Package store keeps a track in flat files, so that nothing confirmed is ever lost.
//
// Each command's events are appended to the JOURNAL and synced. From time to
// time it is folded: REGISTER and STATE are written afresh, and the journal is archived.
// One [Store] at a time may write to a folder, and any number of [Reader]s may
// read beside it. docs/files.md specifies the formats.
package store

import (
	"errors"
	"fmt"
	"slices"
	"sync"

	"hhr/internal/disk"
	"hhr/internal/game"
	"hhr/internal/game/starter"
	"hhr/internal/text/savefile"
	"hhr/internal/text/textfile"
)

// A Store is a track open for writing. Only one goroutine may use it, but any
// may use its Reader.
type Store struct {
	folder *guard
	opened *game.State // for the first Load
	files
	finished bool            // finish has nothing to do
	pending  *pendingUpgrade // nil if the files are in today's format
	notice   string

	copying sync.Mutex // held by KeepLiveCopy
}

// MustExist returns an error that is [ErrNoTrack] if a folder has no track, sound or damaged.
func MustExist(f disk.Folder) error {
	if f.Has(stateFile) {
		return nil
	}
	names, err := f.List("")
	if err != nil {
		return err
	}
	for _, name := range []string{stateFile, registerFile, journalFile, stateFile + spareSuffix, restoreFile} {
		if slices.Contains(names, name) {
			return nil
		}
	}
	return fmt.Errorf("%w in %s; 'track init' or 'races' builds one", ErrNoTrack, f.Path(""))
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

// locked takes the lock and calls ready, and releases the lock if that fails.
func locked(f disk.Folder, ready func(*Store) error) (*Store, error) {
	g, err := lockFolder(f)
	if err != nil {
		return nil, err
	}
	s := &Store{folder: g}
	err = ready(s)
	if err == nil {
		err = g.held()
	}
	if err != nil {
		return nil, errors.Join(err, g.release())
	}
	return s, nil
}

func (s *Store) open() (err error) {
	if err := finishRestore(s.folder, nil); err != nil {
		return err
	}
	s.opened, err = s.Load()
	return err
}

func (s *Store) create(state *game.State) error {
	switch err := MustExist(s.folder); {
	case err == nil:
		return fmt.Errorf("%w in %s", ErrExists, s.folder.Path(""))
	case !errors.Is(err, ErrNoTrack):
		return err
	}
	if err := clearLeftovers(s.folder); err != nil {
		return err
	}
	first := s.foldOf(state)
	line := first.end.line(journalFile)
	if err := s.folder.Write(journalFile+newSuffix, 0, line); err != nil {
		return err
	}
	s.journal = position{start: first.end.header, size: int64(len(line))}
	s.journalPending = true
	return s.commit(first)
}

// Load returns the state that is on disk. After a failed Append, that is the
// state without the refused records.
func (s *Store) Load() (*game.State, error) {
	if state := s.opened; state != nil {
		s.opened = nil
		return state, nil
	}
	if lost, ok := errors.AsType[*disk.LostError](s.Held()); ok {
		return nil, lost // what is on disk is another's game
	}
	limit := int64(maxJournalSize)
	refused := s.journal.excess
	if refused {
		limit = s.journal.size
	}
	snap, err := read(s.folder, limit)
	if err != nil {
		return nil, classify(err)
	}
	defer snap.close()
	s.files, s.finished = snap.files, false
	s.journal.excess = s.journal.excess || refused
	s.saveMissing(snap)
	if err := s.planUpgrade(snap); err != nil {
		return nil, err
	}
	if s.edited {
		snap.close() // Windows may not replace a file that is open
		// No record may follow an edit in the journal, or the edit would be applied over it.
		return snap.state, s.Fold(snap.state)
	}
	// A folder that cannot be written to can still be looked at. The next write reports the failure.
	if s.finish() == nil {
		s.keepSpares(snap.registerData)
	}
	return snap.state, nil
}

// Append adds records to the journal with one sync. If it fails, none of them has been saved.
func (s *Store) Append(records [][]game.Event) error {
	if len(records) == 0 {
		return nil
	}
	s.opened = nil
	if err := s.Upgrade(); err != nil {
		return err
	}
	var data []byte
	if s.journal.unended {
		data = append(data, savefile.LineEnd...)
	}
	data, err := appendRecords(data, s.journal.last, records)
	if err != nil {
		return err
	}
	if s.journal.size+int64(len(data)) > maxJournalSize {
		return textfile.TooLarge(s.folder.Path(journalFile), maxJournalSize)
	}
	if err := s.folder.Write(journalFile, s.journal.size, data); err != nil {
		s.journal.excess, s.finished = true, false
		_ = s.finish() // takes back what did get written; if it cannot, the next write tries again
		return err
	}
	s.journal.last += int64(len(records))
	s.journal.size += int64(len(data))
	s.journal.unended = false
	return nil
}

// Held returns nil if the store is still its track's only writer, and a
// [*disk.LostError] if it never will be again. Every write makes sure of that
// itself, so this is for other files in the folder. Any goroutine may call it.
func (s *Store) Held() error { return s.folder.held() }

// Reader returns a reader of the same track, for results and history.
func (s *Store) Reader() Reader { return Read(s.folder.Folder) }

// Close releases the lock. All that was appended is safe without a Fold,
// but a Fold first brings the REGISTER up to date for anyone who opens it.
func (s *Store) Close() error {
	_ = s.finish() // a last try at taking back refused records; opening does the rest
	return s.folder.release()
}
