package store

import (
	"bytes"
	"errors"
	"fmt"

	"hhr/internal/game"
	"hhr/internal/text/textfile"
)

// A stateEnd is the last line of STATE. It shows that the file is whole, and
// it tells the REGISTER that was written with it from one that has been edited.
type stateEnd struct {
	header
	register [8]byte // that REGISTER's checksum
}

func (e stateEnd) text() []byte {
	return fmt.Appendf(nil, "END RECORD %d MEET %d REGISTER %s", e.record, e.meet, e.register)
}

func encodeState(end stateEnd, state *game.State) (file []byte, err error) {
	file = end.line(stateFile)
	var text []byte
	var number int64
	for part := range state.Records() {
		if text, err = game.AppendEvent(text[:0], part); err != nil {
			return nil, err
		}
		number++
		file = appendSealed(file, number, text)
	}
	return appendSealed(file, number+1, end.text()), nil
}

// decodeState checks every line of STATE, and returns the parts still as text.
func decodeState(name string, data []byte) (end stateEnd, parts []statePart, err error) {
	lines := newLines(name, data)
	if end.header, err = lines.header(stateFile); err != nil {
		return end, nil, err
	}
	for lines.next() {
		number, text, err := unseal(lines.text)
		if due := int64(len(parts) + 1); err == nil && number != due {
			err = fmt.Errorf("part %d stands where part %d should", number, due)
		}
		if err != nil {
			return end, nil, lines.fault(err)
		}
		if !bytes.HasPrefix(text, []byte("END ")) {
			parts = append(parts, statePart{lines.number, text})
			continue
		}
		copy(end.register[:], text[max(0, len(text)-len(end.register)):])
		if !bytes.Equal(text, end.text()) {
			return end, nil, lines.fault(errors.New("the last line does not agree with the first"))
		}
		if lines.next() {
			return end, nil, lines.fault(errors.New("there is more after the END line"))
		}
		return end, parts, nil
	}
	return end, nil, lines.fault(errors.New("the file has been cut short"))
}

type statePart struct {
	line int
	text []byte
}

func applyParts(name string, parts []statePart, state *game.State) error {
	for _, part := range parts {
		event, err := game.ParseEvent(part.text)
		if err == nil {
			err = state.Apply(event)
		}
		if err != nil {
			return &textfile.Error{File: name, Line: part.line, Err: err}
		}
	}
	return nil
}
