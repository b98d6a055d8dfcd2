// Package cp437 keeps text within the character set of the IBM PC.
//
// Text stays in ordinary Go strings. [Fold] is called once, where text comes
// in; from then on every rune is one column wide, has a byte in code page 437,
// and means nothing special to a terminal or a printer.
package cp437

import (
	"unicode"

	"golang.org/x/text/encoding/charmap"
)

// glyphs is the PC's character ROM, with its pictures for 01-1F and 7F.
var glyphs = [256]rune([]rune("" +
	" ☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼" +
	" !\"#$%&'()*+,-./0123456789:;<=>?" +
	"@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_" +
	"`abcdefghijklmnopqrstuvwxyz{|}~⌂" +
	"ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒ" +
	"áíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐" +
	"└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀" +
	"αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0"))

// plain holds one ASCII stand-in for each glyph, row for row.
const plain = "" +
	" @@HDCS*#o#MFdd*><|!PS=|^v><L-^v" +
	" !\"#$%&'()*+,-./0123456789:;<=>?" +
	"@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_" +
	"`abcdefghijklmnopqrstuvwxyz{|}~^" +
	"CueaaaaceeeiiiAAEaAooouuyOUcLYPf" +
	"aiounNao?--++!<>.:#|++++++|+++++" +
	"++++-++++++++=+++++++++++++#_||\"" +
	"asGpSsutFTOd8fen=+><()/~o..vn2# "

// codes finds a glyph's byte by its rune; all of them are below U+2700.
var codes = func() (t [0x2700]byte) {
	for b, r := range glyphs {
		t[r] = byte(b)
	}
	return t
}()

// capitals has an ASCII stand-in for the capital of each of the PC's letters. It has ë, for one, but no Ë.
var capitals = func() map[rune]byte {
	t := map[rune]byte{}
	for b, r := range glyphs {
		t[unicode.ToUpper(r)] = byte(unicode.ToUpper(rune(plain[b])))
	}
	return t
}()

// Rune returns the glyph that a PC shows for b. It is never a control.
func Rune(b byte) rune { return glyphs[b] }

// Byte returns the code of the glyph r, or '?' and false if the PC has none.
// The capital of a letter that the PC has loses its accent instead, so that any name can go in capitals.
func Byte(r rune) (byte, bool) {
	if uint32(r) < uint32(len(codes)) && codes[r] != 0 {
		return codes[r], true
	}
	if b, ok := capitals[r]; ok {
		return b, false
	}
	return '?', false
}

// Plain returns a single ASCII character that can stand in for the glyph b.
func Plain(b byte) byte { return plain[b] }

// isPicture reports whether b is a glyph only on a screen: files and printers
// take it as a control.
func isPicture(b byte) bool { return b < ' ' || b == 0x7f }

// Encode returns text as CP437 bytes for a file or a printer, a byte a rune.
// Tab, CR, LF and form feed pass through. Other controls, and runes that the
// PC lacks, become '?', and pictures such as ← (ESC) their ASCII stand-ins.
func Encode(text string) []byte {
	out := make([]byte, 0, len(text))
	for _, r := range text {
		b, _ := Byte(r)
		switch {
		case r == '\t' || r == '\r' || r == '\n' || r == '\f':
			b = byte(r)
		case isPicture(b):
			b = Plain(b)
		}
		out = append(out, b)
	}
	return out
}

// Decode returns the text of a CP437 file. Bytes below 80 hex are ASCII,
// controls included, so that lines can be split before they are folded.
func Decode(data []byte) string {
	text, _ := charmap.CodePage437.NewDecoder().Bytes(data) // every byte has a character
	return string(text)
}
