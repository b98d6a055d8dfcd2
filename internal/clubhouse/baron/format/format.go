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

// read reads a file's entries, up to the line stop or, if that is empty, the end.
func read(f keyed.Format, name string, data []byte, entries []keyed.Entry, stop string) (*keyed.Reader, error) {
	text, err := textfile.GuessOrRefuse(name, data)
	if err != nil {
		return nil, err
	}
	r, err := f.NewReader(name, text)
	if err != nil {
		return nil, err
	}
	if err := r.Read(entries, stop); err != nil {
		return nil, err
	}
	return r, r.Require(entries)
}
