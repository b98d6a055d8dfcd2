package store

import (
	"fmt"
	"io"

	"hhr/internal/disk"
	"hhr/internal/game"
)

// Fold writes the state, which must take in every record appended so far, as a
// new REGISTER and STATE, and archives the journal. If it fails nothing is
// lost, and the game may go on.
func (s *Store) Fold(state *game.State) error {
	if err := s.Upgrade(); err != nil {
		return err
	}
	if s.journal.last == s.folded.record && !s.edited {
		return nil
	}
	return s.commit(s.foldOf(state))
}

// A fold is a REGISTER and a STATE that are ready to be written.
type fold struct {
	end      stateEnd
	register []byte
	state    disk.Contents
}

// foldOf returns a fold that must be written before the state next changes.
func (s *Store) foldOf(state *game.State) fold {
	meet, _ := state.Place()
	h := header{game.Format, s.journal.last, meet}
	register := encodeRegister(h, state.Horses)
	end := stateEnd{h, checksumOf(register)}
	return fold{end, register, func(w io.Writer) error { return writeState(w, s.folder.Path(stateFile), end, state) }}
}

// commit writes both files. They take effect when STATE is renamed.
func (s *Store) commit(f fold) error {
	err := runSteps(
		func() error { return s.folder.Write(registerFile+newSuffix, 0, f.register) },
		func() error { return s.folder.WriteFrom(stateFile+newSuffix, f.state) },
		s.folder.Flush,
	)
	if err != nil {
		// On a full disk, the journal has more need of the room.
		_ = s.folder.Remove(stateFile + newSuffix)
		_ = s.folder.Remove(registerFile + newSuffix)
		return err
	}
	if err := s.folder.Rename(stateFile+newSuffix, stateFile); err != nil {
		return err
	}
	s.folded = f.end
	s.edited, s.registerPending, s.finished = false, true, false
	if err := s.finish(); err != nil {
		return err
	}
	s.keepSpares(f.register)
	return nil
}

// finish does what a fold, a crash or a failed write has left undone. Each step
// leaves files that can be read, and it may be called again after any failure.
func (s *Store) finish() error {
	if s.finished {
		return nil
	}
	err := runSteps(
		s.trimJournal,
		s.folder.Flush,
		s.keepLateEdits,
		s.placeRegister,
		s.archiveJournal,
		func() error { return s.place(journalFile, &s.journalPending) },
	)
	s.finished = err == nil
	return err
}

func (s *Store) trimJournal() error {
	if !s.journal.excess {
		return nil
	}
	err := s.folder.Cut(journalFile, s.journal.size)
	s.journal.excess = err != nil
	return err
}

func (s *Store) placeRegister() error {
	pending := s.registerPending
	err := s.place(registerFile, &s.registerPending)
	if pending && !s.registerPending {
		s.seen = s.folded.register
	}
	return err
}

// place renames a file's new version over it, if that is pending.
func (s *Store) place(name string, pending *bool) error {
	if !*pending {
		return nil
	}
	if err := s.folder.Rename(name+newSuffix, name); err != nil {
		return err
	}
	*pending = false
	return s.folder.Flush()
}

// archiveJournal moves away a journal that has been folded. The next one is
// written first, so that a track with neither is known to have lost a file.
func (s *Store) archiveJournal() error {
	old := s.journal
	empty := old.start.record == s.folded.record
	if old.last > s.folded.record || empty && old.start.version == s.folded.version {
		return nil
	}
	line := s.folded.line(journalFile)
	err := runSteps(
		func() error { return s.folder.Write(journalFile+newSuffix, 0, line) },
		s.folder.Flush,
	)
	if err == nil && !empty { // an empty one is only replaced, to change its version
		err = s.folder.Rename(journalFile, archiveName(old.start))
	}
	if err != nil {
		return err
	}
	s.journal = position{start: s.folded.header, last: s.folded.record, size: int64(len(line))}
	s.journalPending = true
	return s.folder.Flush()
}

// archiveName files a journal under the meet in which it began, and the number of its first record.
func archiveName(start header) string {
	return fmt.Sprintf("%s/M%04d/%08d.JNL", archiveDir, start.meet, start.record+1)
}

// keepSpares makes the second copies that Repair works from. The track is safe
// without them, so a failure here stops nothing; the next opening tries again.
func (s *Store) keepSpares(register []byte) {
	keep := func(name string, file disk.File) {
		if !disk.Holds(s.folder, name, file) {
			_ = s.folder.WriteFrom(name, file.Contents())
		}
	}
	keep(registerFile+spareSuffix, disk.FileOf(register))
	if state, err := openLimited(s.folder, stateFile); err == nil {
		keep(stateFile+spareSuffix, state)
		state.Close()
	}
}

// runSteps runs steps until one fails.
func runSteps(steps ...func() error) error {
	for _, step := range steps {
		if err := step(); err != nil {
			return err
		}
	}
	return nil
}
