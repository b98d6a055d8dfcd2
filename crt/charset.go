package crt

import (
	"cmp"

	"hhr/internal/text/cp437"
)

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

// standIns are the nearest glyphs that a CP437 terminal can be sent for the pictures below the
// space. Those that are not listed have their ASCII ones, so that a card's suit is its initial.
var standIns = map[rune]rune{
	'☺': 'ö', '☻': 'Ö', '•': '∙', '◘': '■', '◙': '■', '▬': '■', '♪': '⌡', '♫': '⌡', '►': '»', '◄': '«', '⌂': '∩',
}

// thriftyGlyphs are those of UTF-8, but with ASCII for the lines of boxes, which is a third as long.
var thriftyGlyphs = func() [256]string {
	const firstLine, lastLine = 0xb3, 0xda
	t := glyphs[UTF8]
	copy(t[firstLine:lastLine+1], glyphs[ASCII][firstLine:])
	return t
}()

// glyphs holds what is sent for each cell code. None of it is a control.
var glyphs = func() (t [charsets][256]string) {
	for code := range 256 {
		r := cp437.Rune(byte(code))
		t[UTF8][code] = string(r)
		t[CP437][code] = string(cp437.Encode(string(cmp.Or(standIns[r], r))))
		t[ASCII][code] = string(cp437.Plain(byte(code)))
	}
	return t
}()
