package keyed

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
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

// EncodeLine returns the words that code describes.
func EncodeLine(code func(*Line)) string {
	l := Line{writing: true}
	code(&l)
	return strings.TrimPrefix(l.text, " ")
}

// DecodeLine reads the words that code describes, which must be all of text.
func DecodeLine(text string, code func(*Line)) error {
	l := Line{text: strings.TrimSpace(text)}
	code(&l)
	if l.text != "" {
		l.Failf("%.20q is more than this line takes", l.text)
	}
	return l.err
}

// Word reads or writes one word. What names it, in case it is missing or wrong.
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
	err := f.Parse(word)
	if wrong, ok := errors.AsType[*savefile.WordError](err); ok {
		l.Failf("%s should be %s, not %.20q", what, wrong.Want, word)
	}
	l.Check(err)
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

var wholeDollars = regexp.MustCompile(`^\$?(\d+|\d{1,3}(,\d{3})+)(\.00)?$`)

// Number is [savefile.Int] for a number that people may write as $1,500.00.
func Number[T ~int | ~int64](p *T, least, most T) savefile.Field {
	field := savefile.Int(p, least, most)
	return savefile.Field{String: field.String, Parse: func(word string) error {
		digits := word
		if m := wholeDollars.FindStringSubmatch(word); m != nil {
			digits = strings.ReplaceAll(m[1], ",", "")
		}
		if field.Parse(digits) != nil {
			return savefile.Refuse(word, "a whole number from %d to %d", least, most)
		}
		return nil
	}}
}
