package store

import (
	"fmt"

	"hhr/internal/disk"
	"hhr/internal/game"
	"hhr/internal/text/textfile"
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
	next, err := s.encodeFold(state)
	if err != nil {
		return err
	}
	return s.commit(next)
}

// A fold is a REGISTER and a STATE that are ready to be written.
type fold struct {
	end             stateEnd
	register, state []byte
}

func (s *Store) encodeFold(state *game.State) (f fold, err error) {
	meet, _ := state.Place()
	f.end.header = header{game.Format, s.journal.last, meet}
	f.register = encodeRegister(f.end.header, state.Horses)
	f.end.register = checksumOf(f.register)
	f.state, err = encodeState(f.end, state)
	if len(f.state) > maxStateSize {
		err = textfile.TooLarge(s.folder.Path(stateFile), maxStateSize)
	}
	return f, err
}

// commit writes both files. They take effect when STATE is renamed.
func (s *Store) commit(f fold) error {
	err := runSteps(
		func() error { return s.folder.Write(registerFile+newSuffix, 0, f.register) },
		func() error { return s.folder.Write(stateFile+newSuffix, 0, f.state) },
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
	s.keepSpares(disk.FileOf(f.state), disk.FileOf(f.register))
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
func (s *Store) keepSpares(state, register disk.File) {
	keep := func(name string, file disk.File) {
		if !disk.Holds(s.folder, name, file) {
			_ = s.folder.WriteFrom(name, file.Contents())
		}
	}
	keep(registerFile+spareSuffix, register)
	keep(stateFile+spareSuffix, state)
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
