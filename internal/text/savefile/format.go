// Package savefile reads and writes the lines of the game's own files.
//
// Every such file begins with a line that names its [Format] and version, and
// a [Scanner] goes through the lines after it. A file of fixed rows needs no
// more than a function that describes each [Field] to a [Codec]. Package keyed
// has the same for a file whose rows may come in any order.
package savefile

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"
)

// LineEnd ends every line that the game writes.
const LineEnd = "\r\n"

// AppendASCII adds JSON to a line with its other characters escaped, so that no
// editor or code page can mistake them.
func AppendASCII(line, json []byte) []byte {
	line = slices.Grow(line, len(json)) // at once, for an import's record may be megabytes long
	for _, r := range string(json) {
		if r <= '~' {
			line = append(line, byte(r))
			continue
		}
		for _, unit := range utf16.AppendRune(nil, r) {
			line = fmt.Appendf(line, `\u%04x`, unit)
		}
	}
	return line
}

// A Format is a kind of file, such as {"HHR PRINTER", 1}.
type Format struct {
	Name    string
	Version int // the one that is written, and the newest that can be read
}

// String returns the first line of a file, without its end.
func (f Format) String() string { return f.Name + " " + strconv.Itoa(f.Version) }

// FormatOf returns the format that a first line names, or the zero Format.
func FormatOf(line string) Format {
	f, _ := splitHeader(line)
	return f
}

// splitHeader parts a first line at its first number.
func splitHeader(line string) (f Format, rest string) {
	const longest = 200
	line = strings.TrimPrefix(line, "\uFEFF")
	words := strings.Fields(line[:min(len(line), longest)])
	for i, word := range words {
		if version, err := strconv.Atoi(word); err == nil && i > 0 {
			return Format{strings.Join(words[:i], " "), version}, strings.Join(words[i+1:], " ")
		}
	}
	return Format{}, ""
}

// Parse reads a first line, in any case and with any blanks between its words.
// It returns the file's version, and the words after that. For a version
// beyond f's, the error is a [*NewerError].
func (f Format) Parse(line string) (version int, rest string, err error) {
	found, rest := splitHeader(line)
	switch {
	case !strings.EqualFold(found.Name, f.Name) || found.Version < 1:
		return 0, "", f.mismatch()
	case found.Version > f.Version:
		return 0, "", &NewerError{found.Version}
	}
	return found.Version, rest, nil
}

// Check is Parse for a first line that ends at the version.
func (f Format) Check(line string) (version int, err error) {
	version, rest, err := f.Parse(line)
	if rest != "" {
		return 0, f.mismatch()
	}
	return version, err
}

func (f Format) mismatch() error { return fmt.Errorf("the file should begin with %v", f) }

// A NewerError refuses a file that a later release has written.
type NewerError struct{ Version int }

func (e *NewerError) Error() string {
	return fmt.Sprintf("it is in format %d, from a newer version of the game", e.Version)
}

// IsNewer reports whether err is, or wraps, a [*NewerError].
func IsNewer(err error) bool {
	_, ok := errors.AsType[*NewerError](err)
	return ok
}
