// Package savefile reads and writes a saved game as lines of text. A game
// describes its save once, as a function that names each row and the limits of
// each field, and the same function serves both ways:
//
//	func (g *Game) layout(s *sheet.Sheet) {
//		s.Row("race", sheet.Int(&g.Race, 1, 20))
//		sheet.List(s, "players", &g.Players, 1, 8, func(p *Player) {
//			s.Row("player", sheet.Text(&p.Name, 12), sheet.Int(&p.Age, 0, 120))
//		})
//	}
//
// A row is a line: its name, then its fields, with tabs between. Like the
// track's other files, a save is CP437 text with CR LF.
package savefile

import (
	"fmt"
	"math"
	"strings"

	"hhr/internal/text/cp437"
)

// A Sheet is a save that is being read or written. After the first fault in
// reading, it reads no more.
type Sheet struct {
	reading bool
	out     []byte
	rest    string
	line    int
	err     error
}

// Write returns a file: a line that names the format and its version, and then
// the rows that layout describes.
func Write(format string, version int, layout func(*Sheet)) []byte {
	var s Sheet
	s.Row(format, Int(&version, 1, math.MaxInt32))
	layout(&s)
	s.Row("end")
	return cp437.Encode(string(s.out))
}

// Read fills in the fields that layout describes. It refuses a newer version,
// and otherwise names the line at fault.
func Read(file []byte, format string, version int, layout func(*Sheet)) error {
	s := Sheet{reading: true, rest: cp437.Decode(file)}
	var found int
	if s.Row(format, Int(&found, 1, math.MaxInt32)); found > version {
		return fmt.Errorf("it is in format %d, from a newer version of the game; this one reads format %d", found, version)
	}
	layout(&s)
	s.Row("end")
	s.Require(strings.TrimSpace(s.rest) == "", "there is more after the end")
	return s.err
}

// Row reads or writes one line.
func (s *Sheet) Row(name string, fields ...Field) {
	if !s.reading {
		s.out = append(s.out, name...)
		for _, f := range fields {
			s.out = f.write(append(s.out, '\t'))
		}
		s.out = append(s.out, "\r\n"...)
		return
	}
	if s.err != nil {
		return
	}
	var line string
	line, s.rest, _ = strings.Cut(s.rest, "\n")
	s.line++
	words := strings.Split(strings.TrimSuffix(line, "\r"), "\t")
	if words[0] != name || len(words) != 1+len(fields) {
		s.err = fmt.Errorf("line %d: expected the row %q with %d fields", s.line, name, len(fields))
		return
	}
	for i, f := range fields {
		if err := f.read(words[1+i]); err != nil {
			s.err = fmt.Errorf("line %d: %s: %w", s.line, name, err)
			return
		}
	}
}

// Require makes it a fault, at the line last read, that ok is false.
func (s *Sheet) Require(ok bool, fault string) {
	if s.reading && s.err == nil && !ok {
		s.err = fmt.Errorf("line %d: %s", s.line, fault)
	}
}

// List reads or writes a row that counts the items, from least to most, and
// then the rows of each item.
func List[T any](s *Sheet, name string, items *[]T, least, most int, each func(*T)) {
	n := len(*items)
	s.Row(name, Int(&n, least, most))
	if s.reading {
		*items = nil
		if n > 0 && s.err == nil {
			*items = make([]T, n)
		}
	}
	for i := range *items {
		each(&(*items)[i])
	}
}
