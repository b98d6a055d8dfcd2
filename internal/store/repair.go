package store

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"hhr/internal/disk"
	"hhr/internal/text/textfile"
)

// Repair takes a damaged track back to its last good state, after keeping a
// copy of it as it is. It returns what it did, which is nothing if the track is sound.
func Repair(f disk.Folder, progress Progress) (done []string, err error) {
	if err := MustExist(f); err != nil {
		return nil, err
	}
	err = withLock(f, func() error {
		if err := finishRestore(f, progress); err != nil {
			return err
		}
		_, err := read(f, MaxJournalSize)
		if _, damaged := errors.AsType[*Damage](classify(err)); !damaged {
			return err
		}
		way, err := wayBack(f)
		if err != nil {
			return err
		}
		kept, err := keepCopy(f, progress)
		if err != nil {
			return err
		}
		for _, name := range []string{registerFile, stateFile, journalFile} {
			if was, _ := f.Read(name, MaxJournalSize); !bytes.Equal(was, way.files[name]) {
				if err := replace(f, name, way.files[name]); err != nil {
					return err
				}
			}
		}
		done = append(way.steps, "keep the damaged files in "+kept)
		return nil
	})
	return done, err
}

// A mend is a set of files that can be read, made from those that cannot.
type mend struct {
	files map[string][]byte
	last  int64    // the record that it reaches
	steps []string // what it comes to, each to follow "it will"
}

func (m *mend) Path(name string) string { return name }

func (m *mend) Read(name string, _ int64) ([]byte, error) {
	if m.files[name] == nil {
		return nil, fs.ErrNotExist
	}
	return m.files[name], nil
}

var errNoWayBack = errors.New("the spare copies are missing or damaged too. Use 'track restore FILE' with a backup, or 'track reset' to start again")

// wayBack tries each file and its spare, and returns the mend that loses least.
func wayBack(f disk.Folder) (*mend, error) {
	found := map[string][]byte{}
	for _, name := range []string{stateFile, stateFile + spare, registerFile, registerFile + spare, journalFile} {
		_, limit := partOf(name)
		data, err := f.Read(name, limit)
		if err != nil && !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, textfile.ErrOverLimit) {
			return nil, err
		}
		first, _, _ := bytes.Cut(data, []byte("\n"))
		if _, err := parseHeader(name, string(first)); errors.Is(err, ErrNewer) {
			return nil, fmt.Errorf("%s: %w", f.Path(name), err)
		}
		found[name] = data
	}
	var best *mend
	for _, state := range []string{stateFile, stateFile + spare} {
		for _, register := range []string{registerFile, registerFile + spare} {
			m := &mend{files: map[string][]byte{
				stateFile: found[state], registerFile: found[register], registerFile + spare: found[registerFile+spare],
			}}
			if state != stateFile {
				m.steps = append(m.steps, "put back the spare copy of STATE")
			}
			if register != registerFile {
				m.steps = append(m.steps, "put back the spare copy of REGISTER, without any edits made since the game last ran")
			}
			if m.salvage(found[journalFile]) && (best == nil || m.last > best.last) {
				best = m
			}
		}
	}
	if best == nil {
		return nil, errNoWayBack
	}
	return best, nil
}

// salvage gives the mend as much of a journal as will go with its other files,
// and reports whether they can be read at all.
func (m *mend) salvage(data []byte) bool {
	end, _, err := decodeState(stateFile, m.files[stateFile])
	if err != nil {
		return false
	}
	start := end.line(journalFile)
	_, records, _ := bytes.Cut(data, []byte("\n"))
	for _, journal := range [][]byte{data, slices.Concat(start, records), start} {
		if m.try(journal) {
			m.describe(data)
			return true
		}
	}
	return false
}

// try reads the mend with a journal, and then again with that cut short of its first bad record.
func (m *mend) try(journal []byte) bool {
	m.files[journalFile] = journal
	snap, err := read(m, MaxJournalSize)
	if fault, ok := errors.AsType[*textfile.Error](err); ok && fault.File == journalFile && fault.Line > 1 {
		l := newLines(journalFile, journal)
		for l.next() && l.number < fault.Line {
			m.files[journalFile] = journal[:l.end]
		}
		snap, err = read(m, MaxJournalSize)
	}
	if err != nil {
		return false
	}
	m.last = snap.journal.last
	return true
}

func (m *mend) describe(journal []byte) {
	count := func(data []byte) (n int) {
		for l := newLines("", data); l.next(); {
			n++
		}
		return n
	}
	switch lost := count(journal) - count(m.files[journalFile]); {
	case bytes.Equal(journal, m.files[journalFile]):
	case lost < 0:
		m.steps = append(m.steps, fmt.Sprintf("start a new JOURNAL; whatever was done after record %d is lost", m.last))
	case lost == 0:
		m.steps = append(m.steps, "mend the first line of JOURNAL, and lose nothing")
	default:
		m.steps = append(m.steps, fmt.Sprintf("go back to record %d, and drop the %d later line(s) of JOURNAL", m.last, lost))
	}
}
