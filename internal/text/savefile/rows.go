package savefile

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/charmap"

	"hhr/internal/text/cp437"
	"hhr/internal/text/textfile"
)

// A Codec reads or writes a file of rows in a fixed order. A game describes its
// save once, as a function that names each row and the limits of each field,
// and the same function serves both ways:
//
//	func (g *Game) layout(c *savefile.Codec) {
//		c.Row("race", savefile.Int(&g.Race, 1, 20))
//		savefile.List(c, "players", &g.Players, 1, 8, func(p *Player) {
//			c.Row("player", savefile.Text(&p.Name, 12), savefile.Int(&p.Age, 0, 120))
//		})
//	}
//
// A row is a line of CP437: its name, then its fields, with tabs between. A row
// or field that the function does not describe is a fault, and after the first
// fault no more is read.
type Codec struct {
	// Version is that of the file, so that a layout can skip rows that an older one lacks.
	Version int

	in  *Scanner // nil when writing
	out strings.Builder
	err error
}

// Encode returns a file of the rows that layout describes.
func (f Format) Encode(layout func(*Codec)) []byte {
	c := Codec{Version: f.Version}
	c.out.WriteString(f.Name + "\t" + strconv.Itoa(f.Version) + LineEnd)
	layout(&c)
	c.Row("end")
	return cp437.Encode(c.out.String())
}

// Decode fills in the fields that layout describes, or names the line at fault.
func (f Format) Decode(file []byte, layout func(*Codec)) error {
	text, err := textfile.Decode("", file, charmap.CodePage437)
	if err != nil {
		return errors.Unwrap(err) // the caller names the file
	}
	c := Codec{in: NewScanner("", []byte(text))}
	c.Version, c.err = c.in.Header(f)
	if newer, ok := errors.AsType[*NewerError](c.err); ok {
		return fmt.Errorf("%w; this one reads format %d", newer, f.Version)
	}
	layout(&c)
	c.Row("end")
	c.Require(!c.in.Scan(), "there is more after the end")
	return c.err
}

// Row reads or writes one line.
func (c *Codec) Row(name string, fields ...Field) {
	switch {
	case c.in == nil:
		c.out.WriteString(name)
		for _, f := range fields {
			c.out.WriteString("\t" + f.String())
		}
		c.out.WriteString(LineEnd)
	case c.err == nil:
		if !c.in.Scan() {
			c.in.line++ // the fault is the line that is missing
		}
		c.err = c.in.Fault(parseRow(strings.TrimRight(string(c.in.raw), LineEnd), name, fields))
	}
}

func parseRow(line, name string, fields []Field) error {
	words := strings.Split(line, "\t")
	if words[0] != name || len(words) != 1+len(fields) {
		return fmt.Errorf("expected the row %q with %d fields", name, len(fields))
	}
	for i, f := range fields {
		if err := f.Parse(words[1+i]); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	return nil
}

// Require makes it a fault, at the line last read, that ok is false.
func (c *Codec) Require(ok bool, fault string) {
	if c.in != nil && c.err == nil && !ok {
		c.err = c.in.Fault(errors.New(fault))
	}
}

// List reads or writes a row that counts the items, from least to most, and
// then the rows of each item.
func List[T any](c *Codec, name string, items *[]T, least, most int, each func(*T)) {
	n := len(*items)
	c.Row(name, Int(&n, least, most))
	if c.in != nil {
		*items = nil
		if n > 0 && c.err == nil {
			*items = make([]T, n)
		}
	}
	for i := range *items {
		each(&(*items)[i])
	}
}
