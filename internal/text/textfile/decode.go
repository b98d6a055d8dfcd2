// Package textfile turns the bytes of a file into text, and names the file and
// line of a fault.
package textfile

import (
	"bytes"
	"cmp"
	"errors"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/ianaindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode returns the text of a file in the given encoding, which a byte-order
// mark overrides. Its lines end in "\n", and it has no mark and no closing
// Ctrl-Z. The name is for messages.
func Decode(name string, data []byte, enc encoding.Encoding) (string, error) {
	if isArchive(data) {
		return "", Errorf(name, 0, "this is a workbook or an archive, not text; save it as CSV or plain text")
	}
	data, _, err := transform.Bytes(unicode.BOMOverride(enc.NewDecoder()), data)
	if err != nil {
		return "", &Error{File: name, Err: err}
	}
	if i := invalidAt(data); i >= 0 { // BOMOverride lets marked UTF-8 through unchecked
		return "", Errorf(name, lineAfter(string(data[:i])), "byte 0x%02X is not UTF-8", data[i])
	}
	text := tidy(string(data))
	if before, _, found := strings.Cut(text, "\x00"); found {
		return "", Errorf(name, lineAfter(before), "this is not text: it has a zero byte")
	}
	return text, nil
}

func isArchive(data []byte) bool {
	const zip, oldOffice = "PK\x03\x04", "\xD0\xCF\x11\xE0"
	return hasPrefix(data, zip) || hasPrefix(data, oldOffice)
}

func hasPrefix(data []byte, prefix string) bool { return bytes.HasPrefix(data, []byte(prefix)) }

// invalidAt returns the offset of the first byte that is not UTF-8, or -1.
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

func tidy(text string) string {
	text = strings.ReplaceAll(text, "\uFEFF", "") // files joined end to end have a mark in the middle too
	if body, tail, found := strings.Cut(text, "\x1A"); found && strings.Trim(tail, "\x1A\x00\r\n ") == "" {
		text = body
	}
	return unifyLineEnds(text)
}

// unifyLineEnds makes "\n" of them all, even the doubled CR that a text-mode copy leaves.
func unifyLineEnds(text string) string {
	text = strings.ReplaceAll(text, "\r\r\n", "\r\n")
	text = strings.ReplaceAll(text, "\r\n", "\n")
	return strings.ReplaceAll(text, "\r", "\n")
}

// lineAfter returns the number of the line on which the start of a file ends.
func lineAfter(start string) int { return 1 + strings.Count(unifyLineEnds(start), "\n") }

// EncodingNames says what [Encoding.Set] takes, for help text.
const EncodingNames = "utf-8, utf-16, windows-1252, cp437 or another IANA name"

// An Encoding is the value of an --encoding flag. The zero value is "auto".
type Encoding struct {
	name   string
	decode decoder
}

type decoder func(name string, data []byte) (string, error)

func (e Encoding) String() string { return cmp.Or(e.name, "auto") }

// Type names the flag's value.
func (Encoding) Type() string { return "NAME" }

// Set chooses an encoding by a name from IANA's list or the HTML standard's.
func (e *Encoding) Set(name string) error {
	if legacyName(name) == "auto" {
		*e = Encoding{}
		return nil
	}
	if decode := legacyDecoder(name); decode != nil {
		*e = Encoding{name, decode}
		return nil
	}
	enc, _ := ianaindex.IANA.Encoding(name) // nil too for a name that is listed but not implemented
	if enc == nil {
		enc, _ = htmlindex.Get(name)
	}
	if enc == nil {
		return errors.New("no such encoding is known; choose " + EncodingNames)
	}
	*e = Encoding{name, func(file string, data []byte) (string, error) {
		text, err := Decode(file, data, enc)
		if before, _, found := strings.Cut(text, "\uFFFD"); found { // what x/text puts for a byte it cannot read
			return "", Errorf(file, lineAfter(before), "this line is not %s; choose another --encoding", name)
		}
		return text, err
	}}
	return nil
}

// Decode is the function [Decode] in the chosen encoding. If none was chosen
// and one had to be guessed, it also returns the guess.
func (e Encoding) Decode(name string, data []byte) (string, *Guess, error) {
	if e.decode != nil {
		text, err := e.decode(name, data)
		return text, nil, err
	}
	text, err := GuessOrRefuse(name, data)
	return text, GuessMade(name, data, text), err
}
