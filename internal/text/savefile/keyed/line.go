package keyed

import (
	"cmp"
	"fmt"
	"strings"

	"hhr/internal/text/savefile"
)

// A Line is some words that are being read or being written. Each method does
// either, so that their layout is stated once. It keeps only its first error.
type Line struct {
	writing bool
	text    string // what is left to read, or what has been written
	err     error
}

// Encode returns the words that code describes.
func Encode(code func(*Line)) string {
	l := Line{writing: true}
	code(&l)
	return strings.TrimPrefix(l.text, " ")
}

// Decode reads the words that code describes, which must be all of text.
func Decode(text string, code func(*Line)) error {
	l := Line{text: strings.TrimSpace(text)}
	code(&l)
	if l.text != "" {
		l.Failf("%.20q is more than this line takes", l.text)
	}
	return l.err
}

// Word reads or writes one word. What names it, in case it is missing.
func (l *Line) Word(what string, f savefile.Field) {
	if l.writing {
		l.text += " " + f.String()
		return
	}
	word, rest, _ := strings.Cut(l.text, " ")
	l.text = strings.TrimLeft(rest, " ")
	if word == "" {
		l.Failf("%s is missing", what)
	}
	l.Check(f.Parse(word))
}

// Rest reads or writes the rest of the line, which may be empty.
func (l *Line) Rest(f savefile.Field) {
	if l.writing {
		l.text += " " + f.String()
		return
	}
	l.Check(f.Parse(l.text))
	l.text = ""
}

// More reports whether an optional word is there to be read or, in writing, is wanted.
func (l *Line) More(wanted bool) bool {
	if l.writing {
		return wanted
	}
	return l.text != ""
}

// Check makes err the line's error, unless it has one already.
func (l *Line) Check(err error) { l.err = cmp.Or(l.err, err) }

// Failf is Check for a new error.
func (l *Line) Failf(format string, args ...any) { l.Check(fmt.Errorf(format, args...)) }
