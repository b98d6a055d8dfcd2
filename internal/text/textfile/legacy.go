// This file holds every guess that the first release made at the encoding of a
// file. The files that it read must still read the same, so the guesses stay.
// It is never extended, and nothing new uses it: a new kind of file has one
// encoding, which its reader names.

package textfile

import (
	"bytes"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	utf16 "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"hhr/internal/text/cp437"
	"hhr/internal/text/english"
)

// GuessOrRefuse reads a CSV file or one of Turf Baron's. It is Unicode, or else
// Windows-1252 or CP437: each has its accented letters where the other has
// symbols, so the wrong one mostly reads as nonsense. A tie is refused.
func GuessOrRefuse(name string, data []byte) (string, error) {
	if isUnicode(data) || isArchive(data) {
		return unlessWide(encoding.Nop)(name, data)
	}
	if bytes.IndexByte(data, 0) >= 0 {
		return "", Errorf(name, 0, "this is not a text file")
	}
	first := invalidAt(data)
	line := lineAfter(string(data[:first]))
	if hasUTF8Letter(data) {
		return "", Errorf(name, line,
			"the file is partly UTF-8, but this line is not; save it again as UTF-8, or choose with --encoding")
	}
	windows, dos := oddities(charmap.Windows1252, data), oddities(charmap.CodePage437, data)
	switch {
	case windows < dos:
		return Decode(name, data, charmap.Windows1252)
	case dos < windows:
		return Decode(name, data, charmap.CodePage437)
	}
	word := wordAt(data, first)
	inWindows, _ := charmap.Windows1252.NewDecoder().Bytes(word) // it replaces what it cannot read
	return "", Errorf(name, line,
		"cannot tell the character set: say --encoding windows-1252 for %q, or --encoding cp437 for %q, or another",
		inWindows, cp437.Decode(word))
}

// GuessOrWindows reads a stable file of the stewards' game. A tie goes to
// Windows-1252, whose editors are the likelier to have saved the file.
func GuessOrWindows(name string, data []byte) (string, error) {
	if text, err := GuessOrRefuse(name, data); err == nil {
		return text, nil
	}
	return unlessWide(charmap.Windows1252)(name, data)
}

// GuessUnicodeOrCP437 reads a result file, the printer's settings or a list of
// keys. They are CP437, unless an editor has saved them as Unicode.
func GuessUnicodeOrCP437(name string, data []byte) (string, error) {
	if isUnicode(data) {
		return unlessWide(encoding.Nop)(name, data)
	}
	return Decode(name, data, charmap.CodePage437)
}

// AccentNote is a line in every REGISTER that was written with accents. It keeps
// the bytes from passing for UTF-8, and shows if an editor took them for Windows-1252.
const AccentNote = "; Code page 437: é"

// GuessRegister reads a REGISTER. In one without the [AccentNote], any accents
// were put in by an editor, and are judged by how they read.
func GuessRegister(name string, data []byte) (string, error) {
	const misreadNote = "; Code page 437: ‚"
	text, err := GuessUnicodeOrCP437(name, data)
	switch {
	case err != nil:
		return "", err
	case strings.Contains(text, misreadNote):
		return strings.Map(undoWindows, text), nil
	case !strings.Contains(text, AccentNote) && !utf8.Valid(data):
		if guessed, err := GuessOrRefuse(name, data); err == nil {
			return guessed, nil
		}
	}
	return text, nil
}

// undoWindows restores a CP437 character that an editor took for Windows-1252.
// Letters that were typed in that editor looked right there, and stay as they are.
func undoWindows(r rune) rune {
	const firstLatin1Letter = 0xC0
	b, ok := charmap.Windows1252.EncodeRune(r)
	if !ok && r < firstLatin1Letter {
		b, ok = byte(r), true // Windows passes its five unassigned bytes through
	}
	if !ok || b < utf8.RuneSelf || b >= firstLatin1Letter {
		return r
	}
	return cp437.Rune(b)
}

// legacyDecoder gives the first release's names for --encoding their first
// meanings, which are not all IANA's. It returns nil for any other name.
func legacyDecoder(name string) decoder {
	switch legacyName(name) {
	case "utf8", "utf8bom", "utf8sig", "ascii":
		return unlessWide(encoding.Nop)
	case "utf16", "utf16le", "utf16be", "unicode":
		return decodeWide
	case "windows1252", "cp1252", "1252", "windows", "ansi", "latin1", "iso88591":
		return unlessWide(charmap.Windows1252)
	case "cp437", "ibm437", "437", "dos", "oem":
		return unlessWide(charmap.CodePage437)
	}
	return nil
}

// legacyName keeps the letters and digits of a name, up to any bracket, in lower case.
func legacyName(name string) string {
	name, _, _ = strings.Cut(name, "(")
	return english.Key(name)
}

// unlessWide returns a decoder for enc that gives way to UTF-16 and UTF-32, marked or not.
func unlessWide(enc encoding.Encoding) decoder {
	return func(name string, data []byte) (string, error) {
		if _, _, found := findWide(data); found {
			return decodeWide(name, data)
		}
		return Decode(name, data, enc)
	}
}

func decodeWide(name string, data []byte) (string, error) {
	enc, unit, _ := findWide(data)
	if len(data)%unit == 1 && data[len(data)-1] == 0x1A {
		data = data[:len(data)-1] // COPY adds its Ctrl-Z as one byte
	}
	switch {
	case isArchive(data): // Decode refuses it
	case len(data)%unit != 0:
		return "", Errorf(name, 0, "it stops in the middle of a character; it may have been cut short")
	default:
		// Not left to Decode, which would take the mark of UTF-32 for that of UTF-16.
		data, _ = enc.NewDecoder().Bytes(data) // it replaces what it cannot read
	}
	return Decode(name, data, encoding.Nop)
}

func isUnicode(data []byte) bool {
	_, _, wide := findWide(data)
	return wide || hasPrefix(data, "\uFEFF") || utf8.Valid(data)
}

// findWide returns the likeliest form of UTF-16 or UTF-32, the size of its units,
// and whether there is any sign of it. With no mark, UTF-16 shows in the zero
// half of every Latin letter.
func findWide(data []byte) (enc encoding.Encoding, unit int, found bool) {
	var zeros [2]int
	head := data[:min(len(data), 256)]
	for i, b := range head {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch {
	case hasPrefix(data, "\xFF\xFE\x00\x00"), hasPrefix(data, "\x00\x00\xFE\xFF"):
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM), 4, true
	case hasPrefix(data, "\xFE\xFF"), zeros[0] > len(head)/4:
		return utf16.UTF16(utf16.BigEndian, utf16.UseBOM), 2, true
	}
	found = hasPrefix(data, "\xFF\xFE") || zeros[1] > len(head)/4
	return utf16.UTF16(utf16.LittleEndian, utf16.UseBOM), 2, found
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
