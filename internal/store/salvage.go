package store

import (
	"bufio"
	"bytes"
	"errors"
	"io"

	"hhr/internal/disk"
	"hhr/internal/text/savefile"
	"hhr/internal/text/textfile"
)

// A salvage is a journal made from a damaged one: a stretch of that, after any new first line.
type salvage struct {
	first    []byte
	from, to int64
}

// salvagesOf lists the ways to make a journal that starts with a given line, the one that keeps most first.
func salvagesOf(damaged disk.File, first []byte) []salvage {
	size := damaged.Size()
	return []salvage{{to: size}, {first, firstLineSize(damaged.First(size)), size}, {first: first}}
}

func firstLineSize(r io.Reader) (size int64) {
	for lines := bufio.NewReader(r); ; {
		part, err := lines.ReadSlice('\n')
		size += int64(len(part))
		if !errors.Is(err, bufio.ErrBufferFull) {
			return size // a failure to read is met again in trying the salvage
		}
	}
}

func (s salvage) reader(damaged disk.File) io.Reader {
	return io.MultiReader(bytes.NewReader(s.first), io.NewSectionReader(damaged, s.from, s.to-s.from))
}

// cut returns the salvage's first size bytes, and never less than its new first line.
func (s salvage) cut(size int64) salvage {
	s.to = s.from + max(0, size-int64(len(s.first)))
	return s
}

// contents is the salvage of a folder's JOURNAL, which is open only while it is being copied.
func (s salvage) contents(f disk.Folder) disk.Contents {
	return func(w io.Writer) error {
		damaged, err := openDamaged(f, journalFile)
		if err != nil {
			return err
		}
		defer damaged.Close()
		_, err = io.Copy(w, s.reader(damaged))
		return err
	}
}

// addJournal gives the plan as much of a journal as will go with its other files,
// and reports whether they can be read at all.
func (p *repairPlan) addJournal(damaged disk.File) bool {
	folded, err := readFolded(p)
	if err != nil {
		return false
	}
	defer folded.close()
	for _, s := range salvagesOf(damaged, folded.folded.line(journalFile)) {
		reached, err := p.try(*folded, s.reader(damaged))
		if fault, ok := errors.AsType[*textfile.Error](err); ok && fault.File == journalFile && fault.Line > 1 {
			s = s.cut(reached.size)
			reached, err = p.try(*folded, s.reader(damaged))
		}
		if err == nil {
			p.last = reached.last
			p.adopt(s, damaged)
			return true
		}
		if !isDamage(err) {
			return false // a failure to read is no reason to drop records
		}
	}
	return false
}

// try finishes a copy of a snapshot with a journal, and returns how far its good records go.
func (p *repairPlan) try(snap snapshot, journal io.Reader) (position, error) {
	err := snap.build(p, journal)
	return snap.journal, err
}

// adopt adds the step that turns the damaged journal into a salvage of it.
func (p *repairPlan) adopt(s salvage, damaged disk.File) {
	if s.first == nil && s.to == damaged.Size() {
		return
	}
	p.journal = &s
	switch lost := countLines(damaged.First(damaged.Size())) - countLines(s.reader(damaged)); {
	case lost < 0:
		p.step("start a new JOURNAL; whatever was done after record %d is lost", p.last)
	case lost == 0:
		p.step("mend the first line of JOURNAL, and lose nothing")
	default:
		p.step("go back to record %d, and drop the %d later line(s) of JOURNAL", p.last, lost)
	}
}

func countLines(r io.Reader) (n int) {
	const enoughToCount = 1 << 10
	for lines := savefile.NewStreamScanner("", r, enoughToCount); lines.Scan(); {
		n++
	}
	return n
}
