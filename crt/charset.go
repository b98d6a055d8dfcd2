package crt

import "hhr/internal/text/cp437"

// A Charset is how glyphs are sent to a terminal, and keys come from it.
type Charset uint8

// The character sets.
const (
	UTF8 Charset = iota
	CP437
	ASCII
	charsets
)

// String returns the character set's usual name.
func (cs Charset) String() string { return [...]string{"UTF-8", "CP437", "ASCII"}[cs%charsets] }

// glyphs holds what is sent for each cell code. None of it is a control, which
// is why a CP437 terminal gets stand-ins for the pictures below the space.
var glyphs = func() (t [charsets][256]string) {
	for code := range 256 {
		r := cp437.Rune(byte(code))
		t[UTF8][code] = string(r)
		t[CP437][code] = string(cp437.Encode(string(r)))
		t[ASCII][code] = string(cp437.Plain(byte(code)))
	}
	return t
}()
