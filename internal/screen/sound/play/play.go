// Package play reads music in the language of GW-BASIC's PLAY statement.
//
//	A to G   a note; then # or + (sharp) or - (flat), a length and dots, each if wanted
//	N n      a note by number, from 1 (O0 C) to 84, or 0 for a rest; then dots
//	P n      a rest of length n; then dots
//	L n      the length of notes that give none, from 1 (a whole note) to 64; at first 4
//	O n < >  the octave, from 0 to 6, or one down or up; at first 4, and O3 C is middle C
//	T n      quarter notes a minute, from 32 to 255; at first 120
//	MN MS ML notes sound for 7/8 (as at first), 3/4 or all of their length
//	MF MB    nothing, since no tune is waited for
//
// Each dot makes a note half as long again. Case does not matter, and spaces
// and semicolons may stand between commands.
package play

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"hhr/crt"
)

// The limits of one tune.
const (
	MaxText = 4096 // bytes
	MaxTime = time.Minute
	MaxDots = 3 // after one note
)

const (
	lowC      = 24 // the pitch of O0 C
	octave    = 12
	topOctave = 6
	topNumber = (topOctave + 1) * octave
	maxLength = 64
)

var (
	semitones = map[byte]int{'C': 0, 'D': 2, 'E': 4, 'F': 5, 'G': 7, 'A': 9, 'B': 11}
	eighths   = map[byte]int{'S': 6, 'N': 7, 'L': 8} // of a note that sound, after each M
)

// A reader is part of the way through a tune.
type reader struct {
	rest                           string
	octave, length, tempo, eighths int
	notes                          []crt.Note
	time                           time.Duration
}

// Parse returns the notes of a tune. The silence at the end of a note is a rest of its own.
func Parse(text string) ([]crt.Note, error) {
	if len(text) > MaxText {
		return nil, fmt.Errorf("the tune has %d bytes, and the most is %d", len(text), MaxText)
	}
	r := reader{rest: text, octave: 4, length: 4, tempo: 120, eighths: eighths['N']}
	for r.rest != "" {
		start := len(text) - len(r.rest)
		if err := r.command(); err != nil {
			return nil, fmt.Errorf("column %d, %q: %w", start+1, text[start:len(text)-len(r.rest)], err)
		}
	}
	return r.notes, nil
}

func (r *reader) command() (err error) {
	letter := r.letter()
	switch letter {
	case ' ', ';':
	case 'A', 'B', 'C', 'D', 'E', 'F', 'G':
		err = r.namedNote(letter)
	case 'N':
		err = r.numberedNote()
	case 'P':
		err = r.pause()
	case 'L':
		r.length, err = r.number("a length", 1, maxLength)
	case 'T':
		r.tempo, err = r.number("a tempo", 32, 255)
	case 'O':
		r.octave, err = r.number("an octave", 0, topOctave)
	case '<':
		r.octave = max(r.octave-1, 0)
	case '>':
		r.octave = min(r.octave+1, topOctave)
	case 'M':
		err = r.mode()
	default:
		err = errors.New("a command is one of A to G, N, P, L, O, <, >, T and M")
	}
	return err
}

func (r *reader) mode() error {
	letter := r.letter()
	switch letter {
	case 'N', 'S', 'L':
		r.eighths = eighths[letter]
	case 'F', 'B':
	default:
		return errors.New("a mode is one of MN, MS, ML, MF and MB")
	}
	return nil
}

func (r *reader) namedNote(letter byte) (err error) {
	pitch := lowC + r.octave*octave + semitones[letter]
	if r.skip("#") || r.skip("+") {
		pitch++
	} else if r.skip("-") {
		pitch--
	}
	length := r.length
	if r.digits() != "" {
		length, err = r.number("a length", 1, maxLength)
	}
	if err != nil {
		return err
	}
	return r.add(pitch, length)
}

func (r *reader) numberedNote() error {
	n, err := r.number("a note's number", 0, topNumber)
	switch {
	case err != nil:
		return err
	case n == 0:
		return r.add(0, r.length)
	}
	return r.add(lowC+n-1, r.length)
}

func (r *reader) pause() error {
	length, err := r.number("a length", 1, maxLength)
	if err != nil {
		return err
	}
	return r.add(0, length)
}

// add reads a note's dots, and adds it to the tune.
func (r *reader) add(pitch, length int) error {
	whole := 4 * time.Minute / time.Duration(r.tempo*length)
	for dots := 1; r.skip("."); dots++ {
		if dots > MaxDots {
			return fmt.Errorf("a note has at most %d dots", MaxDots)
		}
		whole += whole / 2
	}
	r.time += whole
	if r.time > MaxTime {
		return fmt.Errorf("a tune lasts at most %.0f seconds", MaxTime.Seconds())
	}
	sounded := time.Duration(0)
	if pitch > 0 {
		sounded = whole * time.Duration(r.eighths) / 8
		r.notes = append(r.notes, crt.Note{Pitch: pitch, Length: sounded})
	}
	if sounded < whole {
		r.notes = append(r.notes, crt.Note{Length: whole - sounded})
	}
	return nil
}

// letter takes the next byte, in upper case. At the end it returns 0.
func (r *reader) letter() byte {
	if r.rest == "" {
		return 0
	}
	first := strings.ToUpper(r.rest[:1])
	r.rest = r.rest[1:]
	return first[0]
}

// skip takes prefix if it comes next, and reports whether it did.
func (r *reader) skip(prefix string) (found bool) {
	r.rest, found = strings.CutPrefix(r.rest, prefix)
	return found
}

// digits returns the digits that come next, without taking them.
func (r *reader) digits() string {
	return strings.TrimSuffix(r.rest, strings.TrimLeft(r.rest, "0123456789"))
}

func (r *reader) number(what string, least, most int) (int, error) {
	digits := r.digits()
	r.skip(digits)
	n, err := strconv.Atoi(digits)
	if err != nil || n < least || n > most {
		return 0, fmt.Errorf("%s is from %d to %d", what, least, most)
	}
	return n, nil
}
