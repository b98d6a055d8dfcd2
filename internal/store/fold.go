package store

import (
	"bytes"
	"fmt"
	"io/fs"

	"hhr/internal/game"
	"hhr/internal/text/textfile"
)

// setAside is where a REGISTER goes that was edited while the game was open.
const setAside = registerFile + ".EDT"

// Fold writes the state, which must take in every record appended so far, as a
// new REGISTER and STATE, and archives the journal. If it fails nothing is
// lost, and the game may go on.
func (s *Store) Fold(state *game.State) error {
	if err := s.finish(); err != nil {
		return explain(err)
	}
	if s.journal.last == s.folded.record && !s.edited {
		return nil
	}
	if current, err := s.folder.Read(registerFile, MaxRegisterSize); err == nil && checksum(current) != s.seen {
		if err := s.folder.Write(setAside, 0, current); err != nil {
			return explain(err)
		}
	}
	return explain(s.commit(state))
}

// commit writes both files anew. Renaming STATE is the moment at which they count.
func (s *Store) commit(state *game.State) error {
	meet, _ := state.Place()
	end := stateEnd{header: header{s.journal.last, meet}}
	registerData := encodeRegister(end.header, state.Horses)
	end.register = checksum(registerData)
	stateData, err := encodeState(end, state)
	if err != nil {
		return err
	}
	if len(stateData) > MaxStateSize {
		return textfile.TooLarge(s.folder.Path(stateFile), MaxStateSize)
	}
	if err := inTurn(
		func() error { return s.folder.Write(registerFile+fresh, 0, registerData) },
		func() error { return s.folder.Write(stateFile+fresh, 0, stateData) },
		s.folder.Flush,
	); err != nil {
		// On a full disk, the journal has more need of the room.
		_ = s.folder.Remove(stateFile + fresh)
		_ = s.folder.Remove(registerFile + fresh)
		return err
	}
	if err := s.folder.Rename(stateFile+fresh, stateFile); err != nil {
		return err
	}
	s.folded, s.seen, s.edited, s.registerWaits, s.tidy = end, end.register, false, true, false
	if err := s.finish(); err != nil {
		return err
	}
	s.keepSpares(stateData, registerData)
	return nil
}

// finish does what a fold, a crash or a failed write has left undone. Each step
// leaves files that can be read, and it may be called again after any failure.
func (s *Store) finish() error {
	switch {
	case s.tidy:
		return nil
	case s.release == nil:
		return fs.ErrClosed
	}
	err := inTurn(s.trimJournal, s.folder.Flush, s.placeRegister, s.archiveJournal, s.placeJournal)
	s.tidy = err == nil
	return err
}

func (s *Store) trimJournal() error {
	if !s.journal.ragged {
		return nil
	}
	err := s.folder.Write(journalFile, s.journal.size, nil)
	s.journal.ragged = err != nil
	return err
}

func (s *Store) placeRegister() error {
	if !s.registerWaits {
		return nil
	}
	if err := s.folder.Rename(registerFile+fresh, registerFile); err != nil {
		return err
	}
	s.registerWaits = false
	return s.folder.Flush()
}

// archiveJournal puts away a journal that has been folded. Its successor is
// made first, so that a track with neither is known to have lost a file.
func (s *Store) archiveJournal() error {
	if s.journal.start.record == s.folded.record || s.journal.last > s.folded.record {
		return nil
	}
	line := s.folded.line(journalFile)
	if err := inTurn(
		func() error { return s.folder.Write(journalFile+fresh, 0, line) },
		s.folder.Flush,
		func() error { return s.folder.Rename(journalFile, archiveName(s.journal.start)) },
	); err != nil {
		return err
	}
	s.journal = position{start: s.folded.header, last: s.folded.record, size: int64(len(line))}
	s.journalWaits = true
	return s.folder.Flush()
}

func (s *Store) placeJournal() error {
	if !s.journalWaits {
		return nil
	}
	if err := s.folder.Rename(journalFile+fresh, journalFile); err != nil {
		return err
	}
	s.journalWaits = false
	return s.folder.Flush()
}

// archiveName files a journal under the meet in which it began, and the number of its first record.
func archiveName(start header) string {
	return fmt.Sprintf("%s/M%04d/%08d.JNL", archiveDir, start.meet, start.record+1)
}

// keepSpares makes the second copies that Repair works from. The track is safe
// without them, so a failure here stops nothing; the next opening tries again.
func (s *Store) keepSpares(stateData, registerData []byte) {
	keep := func(name string, data []byte) {
		if old, _ := s.folder.Read(name, int64(len(data))); !bytes.Equal(old, data) {
			_ = s.folder.Write(name, 0, data)
		}
	}
	keep(registerFile+spare, registerData)
	keep(stateFile+spare, stateData)
}

// inTurn runs steps until one fails.
func inTurn(steps ...func() error) error {
	for _, step := range steps {
		if err := step(); err != nil {
			return err
		}
	}
	return nil
}
