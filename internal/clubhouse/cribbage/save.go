package cribbage

import (
	"errors"
	"fmt"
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
	return saveFormat.Encode(func(c *keyed.Codec) {
		s.layout(c)
		if s.Game != nil && s.Game.phase != GameOver {
			g := *s.Game // Writing holds each number to its limit.
			g.layout(c)
		}
		c.Stop("end")
	})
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
	s, g := new(Save), new(Game)
	r, err := saveFormat.Decode("", strings.ToLower(text), func(c *keyed.Codec) {
		s.layout(c)
		g.layout(c.If(true)) // There may be no game.
		c.Stop("end")
	})
	if err != nil {
		return nil, err
	}
	if err := r.End(); err != nil {
		return nil, err
	}
	if r.LineOf("game phase") > 0 {
		if err := g.check(); err != nil {
			return nil, fmt.Errorf("its game cannot be played: %w", err)
		}
		s.Game = g
	}
	return s, nil
}
