// Package format reads and writes Turf Baron's files: boards, saved games, logs
// and kept options.
//
// All are lines of words. The first line names the format and its version, each
// other begins with a keyword, and those that begin with # or ; are comments.
// A name or a card's text comes last on its line, so nothing is ever quoted.
package format

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"hhr/internal/text/cp437"
	"hhr/internal/text/textfile"
)

// Version is the version of the formats that this package writes.
const Version = 1

// A reader goes through the lines of one file.
type reader struct {
	name  string
	lines []string
	at    int            // the number of the line last returned
	seen  map[string]int // the line of each entry that may appear only once
}

// open decodes a file, and checks that its first line is "TURF BARON <format> 1".
func open(name string, data []byte, format string) (*reader, error) {
	text, err := textfile.Decode(name, data, textfile.Auto)
	if err != nil {
		return nil, err
	}
	r := &reader{name: name, lines: strings.Split(strings.TrimRight(text, "\n"), "\n"), seen: map[string]int{}}
	first, _ := r.next()
	want := "TURF BARON " + format
	number, found := strings.CutPrefix(strings.ToUpper(strings.Join(strings.Fields(first), " ")), want+" ")
	switch version, err := strconv.Atoi(number); {
	case !found || err != nil || version < 1:
		return nil, r.fail(fmt.Errorf("the file should begin with %s %d", want, Version))
	case version > Version:
		return nil, r.fail(fmt.Errorf("this is format %d, from a newer version of the game", version))
	}
	return r, nil
}

// next returns the next line that says something.
func (r *reader) next() (string, bool) {
	for r.at < len(r.lines) {
		line := strings.TrimSpace(cp437.Fold(r.lines[r.at]))
		r.at++
		if line != "" && line[0] != '#' && line[0] != ';' {
			return line, true
		}
	}
	return "", false
}

func (r *reader) fail(err error) error { return r.failAt(r.at, err) }

func (r *reader) failAt(line int, err error) error {
	return &textfile.Error{File: r.name, Line: line, Err: err}
}

var errCutShort = errors.New("the file stops before its end line; it may have been cut short")

// An entry describes one kind of line, for reading and writing alike.
type entry struct {
	keyword string
	// An entry with a count is numbered from first, after its keyword.
	first, count int
	// present, if set, makes the line optional, and says when it is written.
	present func(i int) bool
	code    func(f *fields, i int)
	comment string // written above the entry's lines
}

func (e entry) id(i int) string {
	if e.count == 0 {
		return e.keyword
	}
	return fmt.Sprintf("%s %d", e.keyword, e.first+i)
}

// read takes entries in any order, up to the keyword stop or, if that is empty,
// the end of the file.
func (r *reader) read(entries []entry, stop string) error {
	for {
		line, ok := r.next()
		if !ok && stop != "" {
			return r.fail(errCutShort)
		}
		if !ok || strings.EqualFold(line, stop) {
			break
		}
		if err := r.readLine(entries, &fields{rest: line}); err != nil {
			return r.fail(err)
		}
	}
	for _, e := range entries {
		for i := range max(e.count, 1) {
			if e.present == nil && r.seen[e.id(i)] == 0 {
				return r.fail(fmt.Errorf("there is no line for %s", e.id(i)))
			}
		}
	}
	return nil
}

func (r *reader) readLine(entries []entry, f *fields) error {
	keyword := f.take("a keyword")
	for _, e := range entries {
		if !strings.EqualFold(keyword, e.keyword) {
			continue
		}
		n := e.first
		if e.count > 0 {
			number(f, &n, "the "+e.keyword+" number", e.first, e.first+e.count-1)
		}
		id := e.id(n - e.first)
		if earlier := r.seen[id]; earlier > 0 && f.err == nil {
			return fmt.Errorf("%s is on line %d already", id, earlier)
		}
		r.seen[id] = r.at
		if f.err == nil {
			e.code(f, n-e.first)
		}
		return f.finish()
	}
	return fmt.Errorf("no line begins with %.20q", keyword)
}

// finish refuses anything after a file's end line.
func (r *reader) finish() error {
	if _, more := r.next(); more {
		return r.fail(errors.New("there is more after the end line"))
	}
	return nil
}

// A writer gathers the lines of one file.
type writer struct{ text []byte }

func create(format string) *writer {
	w := new(writer)
	w.line(fmt.Sprintf("TURF BARON %s %d", format, Version))
	return w
}

func (w *writer) line(text string) {
	w.text = append(append(w.text, strings.TrimRight(text, " ")...), "\r\n"...)
}

func (w *writer) write(entries []entry) {
	for _, e := range entries {
		if e.comment != "" {
			w.line("")
			for line := range strings.SplitSeq(e.comment, "\n") {
				w.line("# " + line)
			}
		}
		for i := range max(e.count, 1) {
			if e.present == nil || e.present(i) {
				f := fields{writing: true, rest: e.id(i)}
				e.code(&f, i)
				w.line(f.rest)
			}
		}
	}
}

// A fields is the words of one line, being read or being written. Each method
// does either, so that a line's layout is stated once. After an error they do
// nothing.
type fields struct {
	writing bool
	rest    string // what is left to read, or what has been written
	err     error
}

func (f *fields) failf(format string, args ...any) { f.check(fmt.Errorf(format, args...)) }

func (f *fields) check(err error) { f.err = cmp.Or(f.err, err) }

func (f *fields) finish() error {
	if f.rest != "" {
		f.failf("%.20q is more than this line takes", f.rest)
	}
	return f.err
}

func (f *fields) put(word string) { f.rest += " " + word }

func (f *fields) take(what string) string {
	word, rest, _ := strings.Cut(f.rest, " ")
	if f.rest = strings.TrimLeft(rest, " "); word == "" {
		f.failf("%s is missing", what)
	}
	return word
}
