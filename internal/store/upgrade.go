package store

import (
	"bytes"

	"hhr/internal/disk"
	"hhr/internal/disk/upgrade"
	"hhr/internal/game"
)

// A pendingUpgrade is a track in an older format, as it was loaded. Its new files
// are encoded at once, because the caller changes the state before it first writes.
type pendingUpgrade struct {
	version int
	old     map[string]disk.File // Upgrade adds STATE and JOURNAL
	next    fold
}

func (p *pendingUpgrade) closeOld() {
	for _, file := range p.old {
		file.Close()
	}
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
	next := s.foldOf(snap.state)
	encoded := bytes.NewBuffer(make([]byte, 0, snap.stateData.Size()))
	if err := next.state(encoded); err != nil {
		return err
	}
	next.state = disk.Bytes(encoded.Bytes())
	s.pending = &pendingUpgrade{version, snap.registerFiles(s.folder), next}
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
	defer p.closeOld()
	for _, name := range []string{stateFile, journalFile} {
		file, err := openLimited(s.folder, name)
		if err != nil {
			return err
		}
		p.old[name] = file
	}
	kept, err := upgrade.Run(s.folder, p.version, p.old, func() error {
		p.closeOld() // Windows may not replace a file that is open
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
