package store

import (
	"bytes"
	"errors"
	"io/fs"
	"slices"

	"hhr/engine"
)

// keepLateEdits moves aside a REGISTER that is about to be replaced, if it has edits that were not taken.
func (s *Store) keepLateEdits() error {
	if !s.registerPending {
		return nil
	}
	current, err := s.folder.Read(registerFile, maxRegisterSize)
	switch {
	case errors.Is(err, fs.ErrNotExist), err == nil && checksumOf(current) == s.seen:
		return nil
	case s.folder.Has(editedFile):
		stem, err := nextBackup(s.folder)
		if err != nil {
			return err
		}
		if err := s.moveSafely(editedFile, stem+editedSuffix); err != nil {
			return err
		}
	}
	return s.moveSafely(registerFile, editedFile)
}

// moveSafely renames a file so that no power cut can undo that after its old name has been used again.
func (s *Store) moveSafely(from, to string) error {
	if err := s.folder.Rename(from, to); err != nil {
		return err
	}
	return s.folder.Flush()
}

// judgeOldRegister looks at the REGISTER that a fold has yet to replace with the given horses.
// Unless it is known to have nothing that they lack, it is a late edit.
func (s *snapshot) judgeOldRegister(f source, horses engine.Register) {
	// The spare is read first, since a writer that is at work renews it last.
	spare, _ := f.Read(registerFile+spareSuffix, maxRegisterSize) // without it, nothing is known
	old, err := f.Read(registerFile, maxRegisterSize)
	if errors.Is(err, fs.ErrNotExist) {
		return
	}
	now := checksumOf(old)
	if err == nil && (now == s.folded.register || bytes.Equal(old, spare) || editsTaken(spare, old, horses)) {
		s.seen = now
	} else {
		s.lateEdit = true
	}
}

// editsTaken reports whether horses has every edit that makes one REGISTER of another.
func editsTaken(original, edited []byte, horses engine.Register) bool {
	_, before, errBefore := decodeOwnRegister(registerFile, original)
	_, after, errAfter := decodeRegister(registerFile, edited)
	if errBefore != nil || errAfter != nil {
		return false
	}
	return !slices.ContainsFunc(findEdits(before, after), func(e edit) bool { return !e.takenBy(horses) })
}

func (e edit) takenBy(horses engine.Register) bool {
	if e.after.ID == 0 {
		_, there := horses.Horse(e.before.ID)
		return !there
	}
	h, there := horses.Horse(e.after.ID)
	return there && e.merge(h) == h
}
