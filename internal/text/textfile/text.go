package textfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

// An Encoding is a character set. A pointer to one serves as a command-line flag.
type Encoding int

// The character sets. A byte-order mark outranks any of them.
const (
	Auto Encoding = iota // work it out, and refuse if in doubt
	UTF8
	UTF16
	Windows1252
	CP437
	// UnicodeOrCP437 is for the game's own files: CP437, unless an editor has saved them as Unicode.
	UnicodeOrCP437
)

// EncodingNames lists what [Encoding.Set] takes, for help text.
const EncodingNames = "utf-8, utf-16, windows-1252 or cp437"

func (e Encoding) String() string {
	return [...]string{"auto", "utf-8", "utf-16", "windows-1252", "cp437", "auto"}[e]
}

// Type names the flag's value.
func (Encoding) Type() string { return "NAME" }

// Set chooses a character set by any of its usual names.
func (e *Encoding) Set(name string) error {
	switch strings.NewReplacer("-", "", "_", "", " ", "").Replace(strings.ToLower(name)) {
	case "auto":
		*e = Auto
	case "utf8", "utf8bom", "utf8sig", "ascii":
		*e = UTF8
	case "utf16", "utf16le", "utf16be", "unicode":
		*e = UTF16
	case "windows1252", "cp1252", "1252", "windows", "ansi", "latin1", "iso88591":
		*e = Windows1252
	case "cp437", "ibm437", "437", "dos", "oem":
		*e = CP437
	default:
		return errors.New("choose " + EncodingNames)
	}
	return nil
}

// ReadText reads and decodes the named file, which may be at most limit bytes long.
func ReadText(path string, limit int64, enc Encoding) (string, error) {
	f, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer func() { _ = f.Close() }() // only read from
	if info, err := f.Stat(); err == nil && info.Size() > limit {
		return "", TooLarge(path, limit)
	}
	return ReadTextFrom(path, f, limit, enc)
}

// ReadTextFrom is [ReadText] for a stream. The name is for messages.
func ReadTextFrom(name string, r io.Reader, limit int64, enc Encoding) (string, error) {
	data, err := io.ReadAll(io.LimitReader(r, limit+1))
	if err != nil {
		return "", err
	}
	if int64(len(data)) > limit {
		return "", TooLarge(name, limit)
	}
	return Decode(name, data, enc)
}

// ErrOverLimit marks a file that is too long to be read.
var ErrOverLimit = errors.New("larger than the limit")

// TooLarge returns the refusal of a file longer than limit bytes.
func TooLarge(name string, limit int64) error {
	size, unit := limit, "bytes"
	for _, larger := range []string{"KB", "MB", "GB"} {
		if size >= 1024 && size%1024 == 0 {
			size, unit = size/1024, larger
		}
	}
	return &Error{name, 0, fmt.Errorf("%w of %d %s", ErrOverLimit, size, unit)}
}

// unifyLineEnds makes "\n" of them all, even the doubled CR that a text-mode copy leaves.
func unifyLineEnds(text string) string {
	text = strings.ReplaceAll(text, "\r\r\n", "\r\n")
	text = strings.ReplaceAll(text, "\r\n", "\n")
	return strings.ReplaceAll(text, "\r", "\n")
}

// Decode turns a text file's bytes into a string whose lines end in "\n",
// without a byte-order mark or a closing Ctrl-Z. The name is for messages.
func Decode(name string, data []byte, enc Encoding) (string, error) {
	if bytes.HasPrefix(data, []byte("PK\x03\x04")) || bytes.HasPrefix(data, []byte("\xD0\xCF\x11\xE0")) {
		return "", &Error{name, 0, errors.New("this is a workbook or an archive, not text; save it as CSV or plain text")}
	}
	text, fault := decode(data, enc)
	if fault != nil {
		fault.File = name
		return "", fault
	}
	// Files joined end to end have a mark in the middle too.
	text = strings.ReplaceAll(text, "\uFEFF", "")
	if body, tail, found := strings.Cut(text, "\x1A"); found && strings.Trim(tail, "\x1A\x00\r\n ") == "" {
		text = body
	}
	text = unifyLineEnds(text)
	if i := strings.IndexByte(text, 0); i >= 0 {
		return "", &Error{name, 1 + strings.Count(text[:i], "\n"), errors.New("this is not text: it has a zero byte")}
	}
	return text, nil
}

func decode(data []byte, enc Encoding) (string, *Error) {
	if wide, unit := wideEncoding(data, enc); wide != nil {
		if len(data)%unit == 1 && data[len(data)-1] == 0x1A {
			data = data[:len(data)-1] // COPY adds its Ctrl-Z as one byte
		}
		if len(data)%unit != 0 {
			return "", &Error{Err: errors.New("it stops in the middle of a character; it may have been cut short")}
		}
		return convert(wide, data)
	}
	switch {
	case enc == UTF8 || bytes.HasPrefix(data, []byte("\uFEFF")):
		if i := invalidAt(data); i >= 0 {
			return "", &Error{Line: lineAt(data, i), Err: fmt.Errorf("byte 0x%02X is not UTF-8", data[i])}
		}
		return string(data), nil
	case enc == Windows1252:
		return convert(charmap.Windows1252, data)
	case enc != CP437 && utf8.Valid(data):
		return string(data), nil
	case enc == Auto:
		return guess(data)
	}
	return convert(charmap.CodePage437, data)
}

func convert(enc encoding.Encoding, data []byte) (string, *Error) {
	text, err := enc.NewDecoder().Bytes(data)
	if err != nil {
		return "", &Error{Err: err}
	}
	return string(text), nil
}

// wideEncoding recognises UTF-16 and UTF-32, and gives the size of their units.
// With no mark, UTF-16 shows in the zero half of every Latin letter.
func wideEncoding(data []byte, enc Encoding) (encoding.Encoding, int) {
	var zeros [2]int
	head := data[:min(len(data), 256)]
	for i, b := range head {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch {
	case bytes.HasPrefix(data, []byte("\xFF\xFE\x00\x00")), bytes.HasPrefix(data, []byte("\x00\x00\xFE\xFF")):
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM), 4
	case bytes.HasPrefix(data, []byte("\xFE\xFF")), zeros[0] > len(head)/4:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM), 2
	case bytes.HasPrefix(data, []byte("\xFF\xFE")), zeros[1] > len(head)/4, enc == UTF16:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), 2
	}
	return nil, 0
}

func invalidAt(data []byte) int {
	for i := 0; i < len(data); {
		r, size := utf8.DecodeRune(data[i:])
		if r == utf8.RuneError && size == 1 {
			return i
		}
		i += size
	}
	return -1
}

func lineAt(data []byte, offset int) int {
	return 1 + strings.Count(unifyLineEnds(string(data[:offset])), "\n")
}
