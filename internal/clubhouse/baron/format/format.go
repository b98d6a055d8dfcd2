// Package format reads and writes Turf Baron's files: boards, saved games, logs
// and kept options.
//
// All are [keyed] files. A name or a card's text comes last on its line, so
// nothing is ever quoted.
package format

import (
	"hhr/internal/text/savefile"
	"hhr/internal/text/savefile/keyed"
	"hhr/internal/text/textfile"
)

var (
	boardFormat   = keyed.Format{Format: savefile.Format{Name: "TURF BARON BOARD", Version: 1}}
	gameFormat    = keyed.Format{Format: savefile.Format{Name: "TURF BARON GAME", Version: 1}}
	logFormat     = keyed.Format{Format: savefile.Format{Name: "TURF BARON LOG", Version: 1}}
	optionsFormat = keyed.Format{Format: savefile.Format{Name: "TURF BARON OPTIONS", Version: 1}}
)

// read fills in the rows of a file, whichever encoding an editor has left it in.
func read(f keyed.Format, name string, data []byte, layout func(*keyed.Codec)) (*keyed.Reader, error) {
	text, err := textfile.GuessOrRefuse(name, data)
	if err != nil {
		return nil, err
	}
	return f.Decode(name, text, layout)
}

// Guess says which character set is taken for a file, if that has to be guessed.
func Guess(name string, data []byte) *textfile.Guess {
	text, _ := textfile.GuessOrRefuse(name, data) // reading it names any fault
	return textfile.GuessMade(name, data, text)
}
