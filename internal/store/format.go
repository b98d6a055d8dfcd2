package store

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"hhr/internal/game/chart"
)

// The files of a track.
const (
	registerFile = "REGISTER"
	stateFile    = "STATE"
	journalFile  = "JOURNAL"
	archiveDir   = "ARCHIVE"

	fresh = ".NEW" // written, and not yet in its place
	spare = ".BAK" // a second copy, in case the first is damaged
)

// The most that each kind of file may hold, in bytes.
const (
	MaxRegisterSize = 64 << 20
	MaxStateSize    = 256 << 20
	MaxJournalSize  = 1 << 30
	MaxResultSize   = chart.MaxSize
)

// version is the format that this package writes, and the newest that it reads.
const version = 1

const lineEnd = "\r\n"

// ErrNewer marks a file whose format is newer than this program.
var ErrNewer = errors.New("it was written by a newer version of the game")

// A header is a file's first line, such as "HHR STATE 1 RECORD 4071 MEET 12".
type header struct {
	record int64 // the last journal record that REGISTER and STATE take in; a JOURNAL goes on from there
	meet   int   // the meet at that time
}

func (h header) line(kind string) []byte {
	return fmt.Appendf(nil, "HHR %s %d RECORD %d MEET %d%s", kind, version, h.record, h.meet, lineEnd)
}

func parseHeader(kind, line string) (h header, err error) {
	const longest = 200
	words := strings.Fields(line[:min(len(line), longest)])
	if len(words) >= 3 && words[0] == "HHR" && words[1] == kind {
		format, err := strconv.Atoi(words[2])
		if err == nil && format > version {
			return h, fmt.Errorf("%w (format %d; this one reads %d)", ErrNewer, format, version)
		}
		_, err = fmt.Sscanf(strings.Join(words[3:], " ")+"\n", "RECORD %d MEET %d\n", &h.record, &h.meet)
		if err == nil && format == version && h.record >= 0 && h.meet >= 0 {
			return h, nil
		}
	}
	return header{}, fmt.Errorf("the first line should be like \"HHR %s %d RECORD 0 MEET 1\"", kind, version)
}

// appendSealed adds a line of STATE or JOURNAL: a checksum, a number and the
// text. The text is JSON but for a few plain words, so what is not ASCII can
// be escaped, and then no editor or code page can mistake it.
func appendSealed(file []byte, number int64, text []byte) []byte {
	start := len(file)
	file = append(strconv.AppendInt(append(file, "00000000 "...), number, 10), ' ')
	for len(text) > 0 {
		plain := 0
		for plain < len(text) && text[plain] < utf8.RuneSelf {
			plain++
		}
		file, text = append(file, text[:plain]...), text[plain:]
		if r, size := utf8.DecodeRune(text); size > 0 {
			for _, unit := range utf16.AppendRune(nil, r) {
				file = fmt.Appendf(file, `\u%04x`, unit)
			}
			text = text[size:]
		}
	}
	sum := checksum(file[start+len("00000000 "):])
	copy(file[start:], sum[:])
	return append(file, lineEnd...)
}

var errChecksum = errors.New("the line does not match its checksum")

// unseal checks a line, which is without its line end, and takes it apart.
func unseal(line []byte) (number int64, text []byte, err error) {
	claimed, rest, _ := bytes.Cut(line, []byte(" "))
	if sum := checksum(rest); !bytes.Equal(claimed, sum[:]) {
		return 0, nil, errChecksum
	}
	digits, text, _ := bytes.Cut(rest, []byte(" "))
	if number, err = strconv.ParseInt(string(digits), 10, 64); err != nil {
		return 0, nil, errors.New("the line has no number")
	}
	return number, text, nil
}

func checksum(data []byte) (hex [8]byte) {
	sum := crc32.ChecksumIEEE(data)
	for i := range hex {
		hex[i] = "0123456789abcdef"[sum>>(28-4*i)&15]
	}
	return hex
}
