// Package keyed is [savefile.Codec] for files that people may edit. Each row
// begins with a key, so rows can come in any order, and in any case, with any
// blanks between their words. Lines that begin with # or ; are comments.
//
// As there, one function describes a file, and serves both ways:
//
//	func (g *Game) layout(c *keyed.Codec) {
//		c.Word("race", "the race", keyed.Number(&g.Race, 1, 20))
//		c.If(g.Bet > 0).Row("bet", func(l *keyed.Line) {
//			l.Word("the stake", keyed.Number(&g.Bet, 1, 500))
//			l.Rest(savefile.Text(&g.Horse, 24))
//		})
//	}
//
// In reading, the function only lists the rows. They are filled in afterwards,
// in the file's order. A key or a word that it does not describe is a fault.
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

// A Codec reads or writes the rows of one file.
type Codec struct {
	// Version is that of the file, so that a layout can skip rows that an older one lacks.
	Version int

	in    *Reader // nil when writing
	out   *strings.Builder
	colon bool

	optional, omitted bool // see If
	found             bool // one of its rows has been read
}

// Encode returns a file, in UTF-8, of the rows that layout describes.
func (f Format) Encode(layout func(*Codec)) []byte {
	c := Codec{Version: f.Version, out: new(strings.Builder), colon: f.Colon}
	c.Print(f.String())
	layout(&c)
	return []byte(c.out.String())
}

// If returns a codec for rows that are written only if they are wanted. A file
// must have all of them, or none.
func (c *Codec) If(wanted bool) *Codec {
	some := *c
	some.optional, some.omitted = true, c.omitted || !wanted
	return &some
}

// Row reads or writes a row: a key, in lower case, and the words that code describes.
func (c *Codec) Row(key string, code func(*Line)) { c.add(row{key: key, id: key, code: code}) }

// Numbered is Row for one of several that share a key, and have a number after
// it. The numbers must follow on from one another.
func (c *Codec) Numbered(key string, n int, code func(*Line)) {
	c.add(row{key: key, number: n, id: key + " " + strconv.Itoa(n), code: code})
}

// Word is a Row that is one [Line.Word].
func (c *Codec) Word(key, what string, f savefile.Field) {
	c.Row(key, func(l *Line) { l.Word(what, f) })
}

// Rest is a Row that is one [Line.Rest].
func (c *Codec) Rest(key string, f savefile.Field) {
	c.Row(key, func(l *Line) { l.Rest(f) })
}

func (c *Codec) add(r row) {
	switch {
	case c.in != nil:
		r.codec = c
		c.in.rows = append(c.in.rows, &r)
		c.in.byKey[r.key] = append(c.in.byKey[r.key], &r)
	case c.omitted:
	case c.colon:
		c.Print(r.id + ": " + EncodeLine(r.code))
	default:
		c.Print(r.id + " " + EncodeLine(r.code))
	}
}

// Stop reads or writes the line that ends the rows. Without one, they go on to
// the end of the file.
func (c *Codec) Stop(line string) {
	if c.in != nil {
		c.in.stop = line
	}
	c.Print(line)
}

// Comment writes a blank line and a comment.
func (c *Codec) Comment(text string) {
	c.Print("")
	for line := range strings.SplitSeq(text, "\n") {
		c.Print("# " + line)
	}
}

// Print writes a line that is not a row. In reading, it does nothing.
func (c *Codec) Print(line string) {
	if c.in == nil {
		c.out.WriteString(strings.TrimRight(line, " ") + savefile.LineEnd)
	}
}
