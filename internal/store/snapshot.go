package store

import (
	"bytes"
	"errors"
	"io/fs"

	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/text/textfile"
)

// A source is a folder, or a backup of one.
type source interface {
	Path(name string) string
	Read(name string, limit int64) ([]byte, error)
}

// A fileSet is a source that holds whole files by name.
type fileSet map[string][]byte

func (fileSet) Path(name string) string { return name }

func (s fileSet) Read(name string, _ int64) ([]byte, error) {
	if s[name] == nil {
		return nil, fs.ErrNotExist
	}
	return s[name], nil
}

// A snapshot is a track as it was read, and what is left to do to its files.
type snapshot struct {
	state *game.State
	files
	stateData, registerData, journalData []byte
	results                              []game.Result // those in the journal
	edits                                []edit        // to the REGISTER, by hand
}

// files is what a writer must know of its folder.
type files struct {
	folded          stateEnd
	journal         position
	edited          bool // the REGISTER is not as it was written
	registerPending bool // a fold has committed, but REGISTER.NEW is not yet in place
	journalPending  bool // the JOURNAL has been archived, but JOURNAL.NEW is not yet in place
}

// readNeeded reads a file that a track cannot be without.
func readNeeded(f source, name string, limit int64) ([]byte, error) {
	data, err := f.Read(name, limit)
	if errors.Is(err, fs.ErrNotExist) {
		err = &textfile.Error{File: f.Path(name), Err: errMissing}
	}
	return data, err
}

var errMissing = errors.New("the file is missing")

// read reads a track, and changes nothing. It takes no more than journalLimit bytes of the journal.
func read(f source, journalLimit int64) (*snapshot, error) {
	stateData, err := readNeeded(f, stateFile, maxStateSize)
	if err != nil {
		return nil, err
	}
	end, parts, err := decodeState(f.Path(stateFile), stateData)
	if err != nil {
		return nil, err
	}
	s := snapshot{files: files{folded: end}, stateData: stateData}
	// The files are read close together, before the slow work, to give a writer less time to replace them.
	if err := s.readRegister(f); err != nil {
		return nil, err
	}
	journalData, err := s.readJournal(f)
	if err != nil {
		return nil, err
	}
	s.journalData = journalData[:min(int64(len(journalData)), journalLimit)]
	horses, err := s.horses(f)
	if err != nil {
		return nil, err
	}
	s.state = game.Blank(horses)
	if err := applyParts(f.Path(stateFile), end.version, parts, s.state); err != nil {
		return nil, err
	}
	if err := s.replay(f.Path(journalFile), s.journalData); err != nil {
		return nil, err
	}
	if len(s.edits) > 0 {
		s.state.ReplaceHorses(applyEdits(s.state.Horses, s.edits))
	}
	if err := s.state.Audit(); err != nil {
		return nil, s.locate(f, err)
	}
	return &s, nil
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

// coreFiles returns the files that the snapshot was read from.
func (s *snapshot) coreFiles(f source) fileSet {
	core := fileSet{stateFile: s.stateData, registerFile: s.registerData, journalFile: s.journalData}
	if original, ok := s.asWritten(f, registerFile+spareSuffix); ok && s.edited {
		core[registerFile+spareSuffix] = original
	}
	return core
}

func (s *snapshot) readRegister(f source) (err error) {
	s.registerData, err = readNeeded(f, registerFile, maxRegisterSize)
	if err == nil && checksumOf(s.registerData) == s.folded.register {
		return nil
	}
	if !bytes.HasPrefix(s.registerData, s.folded.line(registerFile)) {
		if next, ok := s.asWritten(f, registerFile+newSuffix); ok {
			s.registerData, s.registerPending = next, true
			return nil
		}
	}
	s.edited = true
	return err
}

// asWritten returns the named file, if it is the very REGISTER that goes with STATE.
func (s *snapshot) asWritten(f source, name string) ([]byte, bool) {
	data, err := f.Read(name, maxRegisterSize)
	return data, err == nil && checksumOf(data) == s.folded.register
}

// horses returns the Register that the journal is to be applied to. If the file
// has been edited, that is its spare, and the edits are kept to go on top.
func (s *snapshot) horses(f source) (engine.Register, error) {
	name := f.Path(registerFile)
	decode := decodeOwnRegister
	if s.edited {
		decode = decodeRegister
	}
	h, horses, err := decode(name, s.registerData)
	switch {
	case err != nil:
		return nil, err
	case h.record != s.folded.record:
		return nil, textfile.Errorf(name, 0,
			"it is from another time than STATE: it has record %d, and STATE has %d", h.record, s.folded.record)
	case !s.edited:
		return horses, nil
	}
	data, ok := s.asWritten(f, registerFile+spareSuffix)
	if !ok {
		return horses, nil
	}
	_, original, err := decodeOwnRegister(f.Path(registerFile+spareSuffix), data)
	s.edits = findEdits(original, horses)
	return original, err
}

func (s *snapshot) readJournal(f source) ([]byte, error) {
	data, err := readNeeded(f, journalFile, maxJournalSize)
	if errors.Is(err, errMissing) {
		next, _ := f.Read(journalFile+newSuffix, maxJournalSize)
		if bytes.Equal(next, s.folded.line(journalFile)) {
			s.journalPending = true
			return next, nil
		}
	}
	return data, err
}

// replay applies the records that STATE has not taken in.
func (s *snapshot) replay(name string, data []byte) error {
	j, err := openJournal(name, data)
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
	for j.next() {
		if j.record.Number <= s.folded.record {
			continue
		}
		for _, event := range j.record.Events {
			if err := s.state.Apply(event); err != nil {
				return j.lines.Fault(err)
			}
			if result, ok := game.ResultOf(event); ok {
				s.results = append(s.results, result)
			}
		}
	}
	if j.err == nil && j.last < s.folded.record {
		return mismatch(j.last)
	}
	s.journal = j.position
	return j.err
}
