package store

import (
	"hhr/internal/disk"
	"hhr/internal/disk/upgrade"
	"hhr/internal/game"
)

// A pendingUpgrade is a track in an older format, as it was loaded. Its new files
// are encoded at once, because the caller changes the state before it first writes.
type pendingUpgrade struct {
	version int
	old     map[string]disk.File // Upgrade adds the journal
	next    fold
}

// planUpgrade notes what Upgrade must do to a track that has just been read.
func (s *Store) planUpgrade(snap *snapshot) error {
	s.pending = nil
	version := snap.folded.version
	if snap.journal.last > snap.folded.record {
		version = min(version, snap.journal.start.version)
	}
	if version == game.Format {
		return nil
	}
	next, err := s.encodeFold(snap.state)
	if err != nil {
		return err
	}
	s.pending = &pendingUpgrade{version, snap.foldedFiles(s.folder), next}
	return nil
}

// Upgrade rewrites a track of an older format, after keeping its files. Append
// and Fold call it first, so a program that changes nothing leaves the track as
// it was. After a failure nothing is lost, and it may be called again.
func (s *Store) Upgrade() error {
	if err := s.finish(); err != nil || s.pending == nil {
		return err
	}
	p := s.pending
	journal, err := s.folder.Open(journalFile, maxJournalSize)
	if err != nil {
		return err
	}
	defer journal.Close()
	p.old[journalFile] = journal
	kept, err := upgrade.Run(s.folder, p.version, p.old, func() error {
		journal.Close() // Windows may not replace a file that is open
		return s.commit(p.next)
	})
	if s.folded == p.next.end {
		s.pending, s.notice = nil, upgrade.Notice(kept)
	}
	return err
}

// Notice returns, once, what the user should be told after an upgrade. Otherwise it is empty.
func (s *Store) Notice() string {
	notice := s.notice
	s.notice = ""
	return notice
}
