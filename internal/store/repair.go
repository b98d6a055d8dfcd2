package store

import (
	"errors"
	"fmt"
	"io/fs"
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
	err = withLock(f, func(f disk.Folder) error {
		if err := finishRestore(f, progress); err != nil {
			return err
		}
		snap, err := read(f, maxJournalSize)
		if err == nil {
			snap.close()
		}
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
		done = append(plan.steps, "keep the damaged files in "+kept)
		return plan.carryOut()
	})
	if err != nil {
		return nil, err
	}
	return done, nil
}

// A repairPlan is a set of files that can be read, made from those that cannot.
// As a source, it gives what STATE and REGISTER would be.
type repairPlan struct {
	folder  disk.Folder
	from    map[string]string // the file that each of those is to be a copy of
	journal *salvage          // nil if the JOURNAL is to stay as it is
	last    int64             // the record that it reaches
	steps   []string          // for the user, each to follow "it will"
}

func (p *repairPlan) Path(name string) string { return name }

func (p *repairPlan) Open(name string, limit int64) (disk.File, error) {
	if p.from[name] == "" {
		return disk.File{}, fs.ErrNotExist
	}
	return p.folder.Open(p.from[name], limit)
}

func (p *repairPlan) Read(name string, limit int64) ([]byte, error) {
	if p.from[name] == "" {
		return nil, fs.ErrNotExist
	}
	return p.folder.Read(p.from[name], limit)
}

func (p *repairPlan) step(format string, args ...any) {
	p.steps = append(p.steps, fmt.Sprintf(format, args...))
}

func (p *repairPlan) carryOut() error {
	for _, name := range []string{registerFile, stateFile} {
		if p.from[name] == name {
			continue
		}
		spare, err := openLimited(p.folder, p.from[name])
		if err != nil {
			return err
		}
		defer spare.Close()
		if err := replace(p.folder, name, spare.Contents()); err != nil {
			return err
		}
	}
	if p.journal == nil {
		return nil
	}
	return replace(p.folder, journalFile, p.journal.contents(p.folder))
}

var errNoRepair = errors.New("the spare copies are missing or damaged too. " +
	"Use 'track restore FILE' with a backup, or 'track reset' to start again")

// planRepair tries each file and its spare, and returns the plan that loses least.
func planRepair(f disk.Folder) (*repairPlan, error) {
	const spareState, spareRegister = stateFile + spareSuffix, registerFile + spareSuffix
	found := map[string]disk.File{}
	for _, name := range []string{stateFile, spareState, registerFile, spareRegister, journalFile} {
		file, err := openDamaged(f, name)
		if err != nil {
			return nil, err
		}
		defer file.Close()
		if err := refuseNewer(f, name, file); err != nil {
			return nil, err
		}
		found[name] = file
	}
	choices := func(name string) []string {
		if found[name].Equal(found[name+spareSuffix]) {
			return []string{name}
		}
		return []string{name, name + spareSuffix}
	}
	var best *repairPlan
	for _, state := range choices(stateFile) {
		for _, register := range choices(registerFile) {
			from := map[string]string{stateFile: state, registerFile: register, spareRegister: spareRegister}
			p := &repairPlan{folder: f, from: from}
			if state == spareState {
				p.step("put back the spare copy of STATE")
			}
			if register == spareRegister {
				p.step("put back the spare copy of REGISTER, without any edits made since the game last ran")
			}
			if p.addJournal(found[journalFile]) && (best == nil || p.last > best.last) {
				best = p
			}
		}
	}
	if best == nil {
		return nil, errNoRepair
	}
	return best, nil
}

// openDamaged opens a file, and takes one that is missing or too long for an empty one.
func openDamaged(f disk.Folder, name string) (disk.File, error) {
	file, err := openLimited(f, name)
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, textfile.ErrOverLimit) {
		return disk.FileOf(nil), nil
	}
	return file, err
}

func refuseNewer(f disk.Folder, name string, file disk.File) error {
	const enough = 64 << 10
	lines := savefile.NewStreamScanner(f.Path(name), file.First(enough), enough)
	if _, err := readHeader(lines, strings.TrimSuffix(name, spareSuffix)); !isDamage(err) {
		return err
	}
	return nil
}
