package keyed

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"hhr/internal/text/cp437"
	"hhr/internal/text/savefile"
)

// ErrCutShort is the fault of a file that stops before its last line.
var ErrCutShort = errors.New("the file stops before its end line; it may have been cut short")

// A Reader goes through the lines of one file.
type Reader struct {
	*savefile.Scanner
	Version int // of the file

	format Format
	lines  map[string]int // the number of each line that has been read, by id
}

// NewReader checks the first line of a text, whose characters it folds to those
// of the screen. The name is for messages, and may be empty.
func (f Format) NewReader(name, text string) (r *Reader, err error) {
	var folded []byte
	for line := range strings.SplitSeq(strings.TrimRight(text, "\n"), "\n") {
		folded = append(folded, cp437.Fold(line)+"\n"...)
	}
	r = &Reader{Scanner: savefile.NewScanner(name, folded), format: f, lines: map[string]int{}}
	r.Comments = true
	r.Version, err = r.Header(f.Format)
	return r, err
}

// LineOf returns the number of the line that had a key, such as "square 3", or 0.
func (r *Reader) LineOf(key string) int { return r.lines[key] }

// Read takes entries in any order, up to the line stop or, if that is empty,
// the end of the file.
func (r *Reader) Read(entries []Entry, stop string) error {
	for r.Scan() {
		if strings.EqualFold(r.Text(), stop) {
			return nil
		}
		if err := r.readLine(entries); err != nil {
			return r.Fault(err)
		}
	}
	if stop != "" {
		return r.Fault(ErrCutShort)
	}
	return nil
}

func (r *Reader) readLine(entries []Entry) error {
	key, rest, _ := strings.Cut(r.Text(), " ")
	if r.format.Colon {
		key, rest, _ = strings.Cut(strings.Join(strings.Fields(r.Text()), " "), ":")
	}
	at := slices.IndexFunc(entries, func(e Entry) bool { return strings.EqualFold(e.Key, strings.TrimSpace(key)) })
	if at < 0 {
		return fmt.Errorf("no line begins with %.20q", key)
	}
	e := entries[at]
	return Decode(rest, func(l *Line) {
		n := e.First
		if e.Count > 0 {
			Number(l, &n, "the "+e.Key+" number", e.First, e.First+e.Count-1)
		}
		id := e.id(n - e.First)
		if earlier := r.lines[id]; earlier > 0 {
			l.Failf("%s is on line %d already", id, earlier)
		}
		if l.err == nil {
			r.lines[id] = r.Line()
			e.Code(l, n-e.First)
		}
	})
}

// Require names the first line, of those that are not optional, that has not been read.
func (r *Reader) Require(entries []Entry) error {
	for _, e := range entries {
		for i := range max(e.Count, 1) {
			if e.Present == nil && r.lines[e.id(i)] == 0 {
				return r.Fault(fmt.Errorf("there is no line for %s", e.id(i)))
			}
		}
	}
	return nil
}

// End refuses anything after the line at which reading stopped.
func (r *Reader) End() error {
	if r.Scan() {
		return r.Fault(errors.New("there is more after the end line"))
	}
	return nil
}
