package store

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"hhr/internal/disk"
	"hhr/internal/text/savefile"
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
		_, err := read(f, maxJournalSize)
		if !isDamage(err) {
			return err
		}
		plan, err := planRepair(f)
		if err != nil {
			return err
		}
		kept, err := backUpInFolder(f, progress)
		if err != nil {
			return err
		}
		for _, name := range []string{registerFile, stateFile, journalFile} {
			if was, _ := readLimited(f, name); bytes.Equal(was, plan.files[name]) {
				continue
			}
			if err := replace(f, name, plan.files[name]); err != nil {
				return err
			}
		}
		done = append(plan.steps, "keep the damaged files in "+kept)
		return nil
	})
	return done, err
}

// A repairPlan is a set of files that can be read, made from those that cannot.
type repairPlan struct {
	files fileSet
	last  int64    // the record that it reaches
	steps []string // for the user, each to follow "it will"
}

func (p *repairPlan) step(format string, args ...any) {
	p.steps = append(p.steps, fmt.Sprintf(format, args...))
}

var errNoRepair = errors.New("the spare copies are missing or damaged too. " +
	"Use 'track restore FILE' with a backup, or 'track reset' to start again")

// planRepair tries each file and its spare, and returns the plan that loses least.
func planRepair(f disk.Folder) (*repairPlan, error) {
	const spareState, spareRegister = stateFile + spareSuffix, registerFile + spareSuffix
	found := fileSet{}
	for _, name := range []string{stateFile, spareState, registerFile, spareRegister, journalFile} {
		data, err := readLimited(f, name)
		if err != nil && !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, textfile.ErrOverLimit) {
			return nil, err
		}
		_, err = readHeader(savefile.NewScanner(f.Path(name), data), strings.TrimSuffix(name, spareSuffix))
		if savefile.IsNewer(err) {
			return nil, err
		}
		found[name] = data
	}
	var best *repairPlan
	for _, state := range []string{stateFile, spareState} {
		for _, register := range []string{registerFile, spareRegister} {
			p := &repairPlan{files: maps.Clone(found)}
			p.files[stateFile], p.files[registerFile] = found[state], found[register]
			if state == spareState {
				p.step("put back the spare copy of STATE")
			}
			if register == spareRegister {
				p.step("put back the spare copy of REGISTER, without any edits made since the game last ran")
			}
			if p.salvage(found[journalFile]) && (best == nil || p.last > best.last) {
				best = p
			}
		}
	}
	if best == nil {
		return nil, errNoRepair
	}
	return best, nil
}

// salvage gives the plan as much of a journal as will go with its other files,
// and reports whether they can be read at all.
func (p *repairPlan) salvage(data []byte) bool {
	end, _, err := decodeState(stateFile, p.files[stateFile])
	if err != nil {
		return false
	}
	start := end.line(journalFile)
	_, records, _ := bytes.Cut(data, []byte("\n"))
	for _, journal := range [][]byte{data, slices.Concat(start, records), start} {
		if p.try(journal) {
			p.describe(data)
			return true
		}
	}
	return false
}

// try reads the plan's files with a journal, and then again with that cut short of its first bad record.
func (p *repairPlan) try(journal []byte) bool {
	p.files[journalFile] = journal
	snap, err := read(p.files, maxJournalSize)
	if fault, ok := errors.AsType[*textfile.Error](err); ok && fault.File == journalFile && fault.Line > 1 {
		lines := savefile.NewScanner("", journal)
		for lines.Scan() && lines.Line() < fault.Line {
			p.files[journalFile] = journal[:lines.Offset()]
		}
		snap, err = read(p.files, maxJournalSize)
	}
	if err != nil {
		return false
	}
	p.last = snap.journal.last
	return true
}

// describe adds the step that turns the damaged journal into the plan's.
func (p *repairPlan) describe(damaged []byte) {
	switch lost := countLines(damaged) - countLines(p.files[journalFile]); {
	case bytes.Equal(damaged, p.files[journalFile]):
	case lost < 0:
		p.step("start a new JOURNAL; whatever was done after record %d is lost", p.last)
	case lost == 0:
		p.step("mend the first line of JOURNAL, and lose nothing")
	default:
		p.step("go back to record %d, and drop the %d later line(s) of JOURNAL", p.last, lost)
	}
}

func countLines(data []byte) (n int) {
	for lines := savefile.NewScanner("", data); lines.Scan(); {
		n++
	}
	return n
}
