package textfile

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// guess chooses between Windows-1252 and CP437. Each puts its accented letters
// where the other has symbols, so the wrong one mostly reads as nonsense.
func guess(data []byte) (string, *Error) {
	if bytes.IndexByte(data, 0) >= 0 {
		return "", &Error{Err: errors.New("this is not a text file")}
	}
	first := invalidAt(data)
	if hasUTF8Letter(data) {
		return "", &Error{Line: lineAt(data, first), Err: errors.New(
			"the file is partly UTF-8, but this line is not; save it again as UTF-8, or choose with --encoding")}
	}
	windows, dos := oddities(charmap.Windows1252, data), oddities(charmap.CodePage437, data)
	switch {
	case windows < dos:
		return convert(charmap.Windows1252, data)
	case dos < windows:
		return convert(charmap.CodePage437, data)
	}
	word := wordAt(data, first)
	return "", &Error{Line: lineAt(data, first), Err: fmt.Errorf(
		"cannot tell the character set: say --encoding windows-1252 for %q, or --encoding cp437 for %q",
		spell(charmap.Windows1252, word), spell(charmap.CodePage437, word))}
}

// hasUTF8Letter looks for the UTF-8 form of an accented letter or a curly
// quote, which nobody would write in the older sets ("Ã©", "├⌐").
func hasUTF8Letter(data []byte) bool {
	for i, b := range data[:len(data)-1] {
		if b == 0xC3 && !utf8.RuneStart(data[i+1]) || b == 0xE2 && data[i+1] == 0x80 {
			return true
		}
	}
	return false
}

// oddities counts the characters that are unlikely beside their neighbours.
func oddities(set *charmap.Charmap, data []byte) (count int) {
	at := func(i int) rune {
		if i < 0 || i >= len(data) {
			return ' '
		}
		return set.DecodeByte(data[i])
	}
	for i, b := range data {
		if b >= utf8.RuneSelf && !likely(at(i-1), at(i), at(i+1)) {
			count++
		}
	}
	return count
}

func likely(before, r, after rune) bool {
	switch {
	case r == 'ß':
		return strings.ContainsRune("aeiouäöü", unicode.ToLower(before))
	case r == 'ƒ' || r == 'ª' || r == 'º':
		return false
	case unicode.Is(unicode.Latin, r) && unicode.IsUpper(r):
		return !unicode.IsLower(before) && (unicode.IsLetter(before) || unicode.IsLetter(after))
	case unicode.Is(unicode.Latin, r):
		return unicode.IsLetter(before) || unicode.IsLower(after)
	case r == '’':
		return true
	case strings.ContainsRune("€£¥¢", r):
		return !unicode.IsLetter(before) && !unicode.IsLetter(after)
	case strings.ContainsRune("‘“«¡¿", r):
		return !unicode.IsLetter(before)
	case strings.ContainsRune("”»…™®©°½¼", r):
		return !unicode.IsLetter(after)
	case strings.ContainsRune("–—•·\u00A0", r):
		return !unicode.IsLetter(before) || !unicode.IsLower(after)
	case r >= '─' && r <= '▓':
		return !unicode.IsLetter(before) && !unicode.IsLetter(after)
	}
	return false
}

// wordAt returns the stretch of a cell that surrounds an offset.
func wordAt(data []byte, offset int) []byte {
	const reach = 12
	breaks := []byte(",;\t\r\n\"")
	from, to := offset, offset
	for from > max(0, offset-reach) && !slices.Contains(breaks, data[from-1]) {
		from--
	}
	for to < min(len(data), offset+reach) && !slices.Contains(breaks, data[to]) {
		to++
	}
	return data[from:to]
}

func spell(set *charmap.Charmap, data []byte) string {
	var s strings.Builder
	for _, b := range data {
		s.WriteRune(set.DecodeByte(b))
	}
	return s.String()
}
