// Package keyed reads and writes files that people may edit. Each line begins
// with a key, so lines can come in any order, and in any case, with any blanks
// between their words. Those that begin with # or ; are comments.
//
// A file is described once, as a list of entries that serves both ways:
//
//	entries := []keyed.Entry{{Key: "age", Code: func(l *keyed.Line, _ int) {
//		l.Word("the age", savefile.Int(&age, 0, 120))
//	}}}
//
// A key or a word that no entry describes is an error.
package keyed

import (
	"strconv"
	"strings"

	"hhr/internal/text/savefile"
)

// A Format is a kind of keyed file.
type Format struct {
	savefile.Format
	// Colon says that a key ends at a colon, and so may have several words.
	Colon bool
}

// An Entry describes one kind of line.
type Entry struct {
	Key string
	// An entry with a Count has that many lines, each with its number after the key.
	First, Count int
	// Present, if set, makes the line optional, and says when it is written.
	Present func(i int) bool
	// Code reads or writes the rest of line i, which counts from 0.
	Code    func(l *Line, i int)
	Comment string // written above the entry's lines
}

// id returns the key of line i, with its number if it has one.
func (e Entry) id(i int) string {
	if e.Count == 0 {
		return e.Key
	}
	return e.Key + " " + strconv.Itoa(e.First+i)
}

// A Writer gathers the lines of one file.
type Writer struct {
	format Format
	text   []byte
}

// NewWriter returns a writer that has written the first line.
func (f Format) NewWriter() *Writer {
	w := &Writer{format: f}
	w.Line(f.String())
	return w
}

// Bytes returns the file, in UTF-8.
func (w *Writer) Bytes() []byte { return w.text }

// Line writes one line.
func (w *Writer) Line(text string) {
	w.text = append(w.text, strings.TrimRight(text, " ")+savefile.LineEnd...)
}

// Write writes the lines of some entries.
func (w *Writer) Write(entries []Entry) {
	for _, e := range entries {
		if e.Comment != "" {
			w.Line("")
			for line := range strings.SplitSeq(e.Comment, "\n") {
				w.Line("# " + line)
			}
		}
		for i := range max(e.Count, 1) {
			if e.Present != nil && !e.Present(i) {
				continue
			}
			key := e.id(i)
			if w.format.Colon {
				key += ":"
			}
			w.Line(key + " " + Encode(func(l *Line) { e.Code(l, i) }))
		}
	}
}
