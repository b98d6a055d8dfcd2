package store

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"strconv"
	"strings"

	"hhr/internal/game"
	"hhr/internal/text/savefile"
)

// A header is a file's first line, such as "HHR STATE 2 RECORD 4071 MEET 12".
type header struct {
	version int
	record  int64 // the last journal record that REGISTER and STATE take in; a JOURNAL goes on from there
	meet    int   // the meet at that time
}

func (h header) line(file string) []byte {
	return fmt.Appendf(nil, "HHR %s %d RECORD %d MEET %d%s", file, h.version, h.record, h.meet, savefile.LineEnd)
}

// readHeader reads the first line of a REGISTER, STATE or JOURNAL, in any released version.
func readHeader(lines *savefile.Scanner, file string) (header, error) {
	if !lines.Scan() && lines.Err() != nil {
		return header{}, lines.Err()
	}
	const longest = 1000 // so that junk is not copied whole
	first := lines.Bytes()
	format := savefile.Format{Name: "HHR " + file, Version: game.Format}
	version, rest, err := format.Parse(string(first[:min(len(first), longest)]))
	if newer, ok := errors.AsType[*savefile.NewerError](err); ok {
		return header{}, lines.Fault(newerTrack{newer})
	}
	h := header{version: version}
	_, err = fmt.Sscanf(strings.ToUpper(rest)+"\n", "RECORD %d MEET %d\n", &h.record, &h.meet)
	if err != nil || lines.TooLong() || h.record < 0 || h.meet < 0 {
		return header{}, lines.Fault(fmt.Errorf(`the first line should be like "%v RECORD 0 MEET 1"`, format))
	}
	return h, nil
}

// newerTrack words a newer version's error for a track's own files.
type newerTrack struct{ *savefile.NewerError }

func (e newerTrack) Error() string {
	return fmt.Sprintf("%s (format %d; this one reads %d)", writtenByNewer, e.Version, game.Format)
}

func (e newerTrack) Unwrap() error { return e.NewerError }

const writtenByNewer = "it was written by a newer version of the game"

// A checksum is a CRC-32 in hex.
type checksum [8]byte

func checksumOf(data []byte) (hex checksum) {
	sum := crc32.ChecksumIEEE(data)
	for i := range hex {
		hex[i] = "0123456789abcdef"[sum>>(28-4*i)&15]
	}
	return hex
}

// appendChecked adds a line of STATE or JOURNAL: a checksum, a number and the text.
func appendChecked(file []byte, number int64, text []byte) []byte {
	const blankSum = "00000000 "
	start := len(file)
	file = fmt.Appendf(file, "%s%d ", blankSum, number)
	file = savefile.AppendASCII(file, text)
	sum := checksumOf(file[start+len(blankSum):])
	copy(file[start:], sum[:])
	return append(file, savefile.LineEnd...)
}

var errLongLine = fmt.Errorf("longer than the limit of %d MB", maxLineSize>>20)

// scanChecked returns a scanner of STATE or a journal.
func scanChecked(name string, r io.Reader) *savefile.Scanner {
	return savefile.NewStreamScanner(name, r, maxLineSize)
}

// parseLine is parseChecked for a scanner's line.
func parseLine(lines *savefile.Scanner) (number int64, text []byte, err error) {
	if lines.TooLong() {
		return 0, nil, fmt.Errorf("the line is %w", errLongLine)
	}
	return parseChecked(lines.Bytes())
}

// parseChecked checks a line, which is without its line end, and takes it apart.
func parseChecked(line []byte) (number int64, text []byte, err error) {
	claimed, rest, _ := bytes.Cut(line, []byte(" "))
	if sum := checksumOf(rest); !bytes.Equal(claimed, sum[:]) {
		return 0, nil, errors.New("the line does not match its checksum")
	}
	digits, text, _ := bytes.Cut(rest, []byte(" "))
	number, err = strconv.ParseInt(string(digits), 10, 64)
	if err != nil {
		return 0, nil, errors.New("the line has no number")
	}
	return number, text, nil
}
