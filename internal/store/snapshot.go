package store

import (
	"bytes"
	"errors"
	"io"
	"io/fs"

	"hhr/internal/disk"
	"hhr/internal/game"
	"hhr/internal/game/chart"
	"hhr/internal/text/textfile"
)

// A source is a folder, or a backup of one.
type source interface {
	Path(name string) string
	Open(name string, limit int64) (disk.File, error)
	Read(name string, limit int64) ([]byte, error)
}

// A snapshot is a track as it was read, and what is left to do to its files.
type snapshot struct {
	state *game.State
	files
	stateData, journalData disk.File // open until the snapshot is closed
	registerData           []byte
	results                []string // the files of the results that are in the journal
	edits                  []edit   // to the REGISTER, by hand
	lateEdit               bool     // the REGISTER was edited after a fold that is to replace it
	torn                   bool     // the journal ends in a record that was never finished
}

// files is what a writer must know of its folder.
type files struct {
	folded          stateEnd
	journal         position
	seen            checksum // of the file called REGISTER, when it last had nothing that was not taken
	edited          bool     // the REGISTER is not as it was written
	registerPending bool     // a fold has committed, but REGISTER.NEW is not yet in place
	journalPending  bool     // the JOURNAL has been archived, but JOURNAL.NEW is not yet in place
}

// needed makes damage of the error that a file is not there.
func needed(f source, name string, err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return &textfile.Error{File: f.Path(name), Err: errMissing}
	}
	return err
}

var errMissing = errors.New("the file is missing")

// read reads a track, and changes nothing. It takes no more than journalLimit
// bytes of the journal. The caller must close the snapshot.
func read(f disk.Folder, journalLimit int64) (*snapshot, error) {
	// The files are opened close together, before the slow work, to give a writer less time to replace them.
	s, err := readFolded(f)
	if err != nil {
		return nil, err
	}
	s.journalData, err = f.Open(journalFile, maxJournalSize)
	if errors.Is(err, fs.ErrNotExist) && s.findNextJournal(f) {
		err = nil
	}
	err = needed(f, journalFile, err)
	if err == nil {
		err = s.build(f, s.journalData.First(journalLimit))
	}
	if err != nil {
		s.close()
		return nil, err
	}
	return s, nil
}

func (s *snapshot) close() {
	s.stateData.Close()
	s.journalData.Close()
}

// readFolded begins a snapshot, with STATE and the REGISTER that goes with it.
func readFolded(f source) (*snapshot, error) {
	data, err := f.Open(stateFile, maxStateSize)
	if err != nil {
		return nil, needed(f, stateFile, err)
	}
	s := &snapshot{stateData: data}
	s.folded, err = checkState(f.Path(stateFile), data)
	if err == nil {
		err = s.readRegister(f)
	}
	if err != nil {
		s.close()
		return nil, err
	}
	return s, nil
}

// findNextJournal takes JOURNAL.NEW for a JOURNAL that is missing, if a fold has left it so.
func (s *snapshot) findNextJournal(f source) bool {
	want := s.folded.line(journalFile)
	next, _ := f.Read(journalFile+newSuffix, int64(len(want))) // any other will not do
	s.journalData, s.journalPending = disk.FileOf(next), bytes.Equal(next, want)
	return s.journalPending
}

// build makes the state, from the folded files and a journal.
func (s *snapshot) build(f source, journal io.Reader) error {
	horses, err := s.horses(f)
	if err != nil {
		return err
	}
	if s.registerPending {
		s.judgeOldRegister(f, horses)
	}
	s.state = game.Blank(horses)
	if err := applyState(f.Path(stateFile), s.folded.version, s.stateData, s.state); err != nil {
		return err
	}
	if err := s.replay(f.Path(journalFile), journal); err != nil {
		return err
	}
	if len(s.edits) > 0 {
		s.state.ReplaceHorses(applyEdits(s.state.Horses, s.edits))
	}
	if err := s.state.Audit(); err != nil {
		return s.locate(f, err)
	}
	return nil
}

// locate names the file and line of a failed audit. Only an edited REGISTER has no checksum to rule it out.
func (s *snapshot) locate(f source, err error) error {
	if !s.edited {
		return &textfile.Error{File: f.Path(stateFile), Err: err}
	}
	fault := &textfile.Error{File: f.Path(registerFile), Err: err}
	if horse, ok := errors.AsType[game.HorseError](err); ok {
		fault.Line = lineOfHorse(s.registerData, horse.ID)
	}
	return fault
}

// registerFiles returns the REGISTER that the snapshot was read from and, if that was edited, its original.
func (s *snapshot) registerFiles(f source) map[string]disk.File {
	files := map[string]disk.File{registerFile: disk.FileOf(s.registerData)}
	if original, ok := s.asWritten(f, registerFile+spareSuffix); ok && s.edited {
		files[registerFile+spareSuffix] = disk.FileOf(original)
	}
	return files
}

// replay applies the records that STATE has not taken in. After a fault, the
// snapshot's position is at the last record that was good.
func (s *snapshot) replay(name string, r io.Reader) error {
	j, err := openJournal(name, r)
	if err != nil {
		return err
	}
	mismatch := func(has int64) error {
		return textfile.Errorf(name, 0,
			"it is from another time than STATE: it is at record %d, and STATE at %d", has, s.folded.record)
	}
	if j.start.record > s.folded.record {
		return mismatch(j.start.record)
	}
	for s.journal = j.position; j.next(); s.journal = j.position {
		if j.record.Number <= s.folded.record {
			continue
		}
		for _, event := range j.record.Events {
			if err := s.state.Apply(event); err != nil {
				return j.lines.Fault(err)
			}
			if result, ok := game.ResultOf(event); ok {
				s.results = append(s.results, chart.FileName(result.Meet, result.Race))
			}
		}
	}
	if j.err == nil && j.last < s.folded.record {
		return mismatch(j.last)
	}
	s.journal, s.torn = j.position, j.torn
	return j.err
}
