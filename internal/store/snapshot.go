package store

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"hhr/engine"
	"hhr/internal/disk"
	"hhr/internal/game"
	"hhr/internal/text/textfile"
)

// ErrNoTrack means that a folder has none of a track's files.
var ErrNoTrack = errors.New("there is no track")

// A Damage is a fault in what a file says, as against a failure to read it.
// The file has been left as it was.
type Damage struct{ Err error }

func (d *Damage) Error() string {
	return d.Err.Error() + ".\nNothing has been changed. 'track check' says what can be done"
}

// Unwrap returns the fault, which is a [*table.Error].
func (d *Damage) Unwrap() error { return d.Err }

// classify marks as damage whatever names a place in a file, unless that file is only too new.
func classify(err error) error {
	if _, ok := errors.AsType[*textfile.Error](err); ok && !errors.Is(err, ErrNewer) {
		return &Damage{err}
	}
	return err
}

// A source is a folder, or a backup of one.
type source interface {
	Path(name string) string
	Read(name string, limit int64) ([]byte, error)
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
	folded        stateEnd
	journal       position
	edited        bool // the REGISTER is not as it was written
	registerWaits bool // a fold has committed, but REGISTER.NEW is not yet in place
	journalWaits  bool // the JOURNAL has been archived, but JOURNAL.NEW is not yet in place
}

func exists(f disk.Folder) (bool, error) {
	if f.Has(stateFile) {
		return true, nil
	}
	names, err := f.List("")
	return slices.ContainsFunc(names, func(name string) bool {
		return name == stateFile || name == registerFile || name == journalFile || name == stateFile+spare || name == restoreFile
	}), err
}

// MustExist returns an error that is [ErrNoTrack] if a folder has no track, sound or damaged.
func MustExist(f disk.Folder) error {
	ok, err := exists(f)
	if err == nil && !ok {
		err = fmt.Errorf("%w in %s; 'track init' or 'races' builds one", ErrNoTrack, f.Path(""))
	}
	return err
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
	var s snapshot
	var err error
	if s.stateData, err = readNeeded(f, stateFile, MaxStateSize); err != nil {
		return nil, err
	}
	var parts []statePart
	if s.folded, parts, err = decodeState(f.Path(stateFile), s.stateData); err != nil {
		return nil, err
	}
	// The files are read close together, before the slow work, to give a writer less time to replace them.
	if err := s.readRegister(f); err != nil {
		return nil, err
	}
	if s.journalData, err = s.readJournal(f); err != nil {
		return nil, err
	}
	s.journalData = s.journalData[:min(int64(len(s.journalData)), journalLimit)]
	horses, err := s.horses(f)
	if err != nil {
		return nil, err
	}
	s.state = game.Blank(horses)
	if err := applyParts(f.Path(stateFile), parts, s.state); err != nil {
		return nil, err
	}
	if err := s.replay(f.Path(journalFile), s.journalData); err != nil {
		return nil, err
	}
	if len(s.edits) > 0 {
		s.state.ReplaceHorses(applyEdits(s.state.Horses, s.edits))
	}
	if err := s.state.Audit(); err != nil {
		return nil, s.blame(f, err)
	}
	return &s, nil
}

// blame finds the place of a failed audit. Checksums vouch for everything but an edited REGISTER.
func (s *snapshot) blame(f source, err error) error {
	if !s.edited {
		return &textfile.Error{File: f.Path(stateFile), Err: err}
	}
	var id engine.ID
	_, _ = fmt.Sscanf(err.Error(), "horse #%d", &id) // if it is not about a horse, there is no line to name
	return &textfile.Error{File: f.Path(registerFile), Line: lineOfHorse(s.registerData, id), Err: err}
}

func (s *snapshot) readRegister(f source) (err error) {
	s.registerData, err = readNeeded(f, registerFile, MaxRegisterSize)
	if err == nil && checksum(s.registerData) == s.folded.register {
		return nil
	}
	if !bytes.HasPrefix(s.registerData, s.folded.line(registerFile)) {
		if next, ok := s.asWritten(f, registerFile+fresh); ok {
			s.registerData, s.registerWaits = next, true
			return nil
		}
	}
	s.edited = true
	return err
}

// asWritten returns the named file, if it is the very REGISTER that goes with STATE.
func (s *snapshot) asWritten(f source, name string) ([]byte, bool) {
	data, err := f.Read(name, MaxRegisterSize)
	return data, err == nil && checksum(data) == s.folded.register
}

// horses returns the Register that the journal is to be applied to. If the file
// has been edited, that is its spare, and the edits are kept to go on top.
func (s *snapshot) horses(f source) (engine.Register, error) {
	name := f.Path(registerFile)
	h, horses, err := decodeRegister(name, s.registerData)
	switch {
	case err != nil:
		return nil, err
	case h.record != s.folded.record:
		return nil, &textfile.Error{File: name, Err: fmt.Errorf(
			"it is from another time than STATE: it has record %d, and STATE has %d", h.record, s.folded.record)}
	case !s.edited:
		return horses, nil
	}
	data, ok := s.asWritten(f, registerFile+spare)
	if !ok {
		return horses, nil
	}
	_, original, err := decodeRegister(f.Path(registerFile+spare), data)
	s.edits = findEdits(original, horses)
	return original, err
}

func (s *snapshot) readJournal(f source) ([]byte, error) {
	data, err := readNeeded(f, journalFile, MaxJournalSize)
	if errors.Is(err, errMissing) {
		if next, _ := f.Read(journalFile+fresh, MaxJournalSize); bytes.Equal(next, s.folded.line(journalFile)) {
			s.journalWaits = true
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
		return &textfile.Error{File: name, Err: fmt.Errorf(
			"it is from another time than STATE: it is at record %d, and STATE at %d", has, s.folded.record)}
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
				return j.lines.fault(err)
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
