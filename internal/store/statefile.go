package store

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"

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

// writeState writes STATE a line at a time. The name is for messages.
func writeState(w io.Writer, name string, end stateEnd, state *game.State) (err error) {
	w = &limitedWriter{w: w, name: name, limit: maxStateSize}
	if _, err := w.Write(end.line(stateFile)); err != nil {
		return err
	}
	var text, line []byte
	number := int64(1)
	for part := range state.Records() {
		text, err = game.AppendEvent(text[:0], part)
		if err != nil {
			return err
		}
		line = appendChecked(line[:0], number, text)
		if len(line) > maxLineSize {
			return fmt.Errorf("a line of %s would be %w", name, errLongLine)
		}
		if _, err := w.Write(line); err != nil {
			return err
		}
		number++
	}
	_, err = w.Write(appendChecked(nil, number, end.text()))
	return err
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
