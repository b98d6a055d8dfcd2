package cribbage

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"

	"hhr/internal/text/savefile"
	"hhr/internal/text/savefile/keyed"
	"hhr/internal/text/textfile"
)

var saveFormat = keyed.Format{Format: savefile.Format{Name: "HHR CRIBBAGE", Version: 1}, Colon: true}

const maxSave = 16 << 10

// Save is all that is kept for a player between visits.
type Save struct {
	Options Options // for the next game
	Sound   bool
	Record  Record
	Game    *Game // nil between games
}

// NewSave returns what a newcomer starts with.
func NewSave() *Save {
	return &Save{Options: Options{Target: LongGame, Level: Regular}, Sound: true}
}

// Encode writes the save as lines of "name: value". A finished game is left out.
func (s Save) Encode() []byte {
	w := saveFormat.NewWriter()
	w.Write(s.entries())
	if s.Game != nil && s.Game.phase != GameOver {
		g := *s.Game // Writing holds each number to its limit.
		w.Write(g.entries())
	}
	w.Line("end")
	return w.Bytes()
}

// Decode reads a save. It refuses one that is newer, damaged or over 16 KB.
func Decode(data []byte) (*Save, error) {
	if len(data) > maxSave {
		return nil, fmt.Errorf("it is over the limit of %d KB", maxSave>>10)
	}
	text, err := textfile.Decode("", data, unicode.UTF8)
	if err != nil {
		return nil, errors.New("it is not plain text: if it was edited, save it as ASCII or UTF-8")
	}
	r, err := saveFormat.NewReader("", strings.ToLower(text))
	if err != nil {
		return nil, err
	}
	s, g := new(Save), new(Game)
	entries := append(s.entries(), g.entries()...)
	if err := r.Read(entries, "end"); err != nil {
		return nil, err
	}
	if slices.ContainsFunc(g.entries(), func(e keyed.Entry) bool { return r.LineOf(e.Key) > 0 }) {
		s.Game = g
	} else {
		entries = s.entries()
	}
	if err := cmp.Or(r.Require(entries), r.End()); err != nil {
		return nil, err
	}
	if s.Game != nil {
		if err := g.check(); err != nil {
			return nil, fmt.Errorf("its game cannot be played: %w", err)
		}
	}
	return s, nil
}
