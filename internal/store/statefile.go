package store

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"

	"hhr/internal/disk"
	"hhr/internal/game"
)

// A stateEnd is the last line of STATE. It shows that the file is whole, and
// it tells the REGISTER that was written with it from one that has been edited.
type stateEnd struct {
	header
	register checksum
}

func (e stateEnd) text() []byte {
	return fmt.Appendf(nil, "%sRECORD %d MEET %d REGISTER %s", stateEndWord, e.record, e.meet, e.register)
}

func encodeState(end stateEnd, state *game.State) (file []byte, err error) {
	file = end.line(stateFile)
	var text []byte
	var number int64
	for part := range state.Records() {
		text, err = game.AppendEvent(text[:0], part)
		if err != nil {
			return nil, err
		}
		number++
		file = appendChecked(file, number, text)
	}
	return appendChecked(file, number+1, end.text()), nil
}

const stateEndWord = "END "

var errCutShort = errors.New("the file has been cut short")

// checkState checks every line of STATE, and parses only the first and the last.
func checkState(name string, file disk.File) (end stateEnd, err error) {
	lines := scanChecked(name, file.First(file.Size()))
	end.header, err = readHeader(lines, stateFile)
	if err != nil {
		return end, err
	}
	for due := int64(1); lines.Scan(); due++ {
		number, text, err := parseLine(lines)
		if err == nil && number != due {
			err = fmt.Errorf("part %d stands where part %d should", number, due)
		}
		if err != nil {
			return end, lines.Fault(err)
		}
		if !bytes.HasPrefix(text, []byte(stateEndWord)) {
			continue
		}
		copy(end.register[:], text[max(0, len(text)-len(end.register)):])
		if !bytes.Equal(text, end.text()) {
			return end, lines.Fault(errors.New("the last line does not agree with the first"))
		}
		if lines.Scan() {
			return end, lines.Fault(errors.New("there is more after the END line"))
		}
		return end, lines.Err()
	}
	return end, cmp.Or(lines.Err(), lines.Fault(errCutShort))
}

// applyState applies the parts of a STATE that has passed checkState.
func applyState(name string, version int, file disk.File, state *game.State) error {
	lines := scanChecked(name, file.First(file.Size()))
	lines.Scan() // the header
	for lines.Scan() {
		_, text, err := parseLine(lines)
		if err != nil || bytes.HasPrefix(text, []byte(stateEndWord)) {
			return lines.Fault(err)
		}
		event, err := game.ParseEvent(text, version)
		if err == nil {
			err = state.Apply(event)
		}
		if err != nil {
			return lines.Fault(err)
		}
	}
	return cmp.Or(lines.Err(), lines.Fault(errCutShort))
}
