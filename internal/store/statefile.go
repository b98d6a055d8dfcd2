package store

import (
	"bytes"
	"errors"
	"fmt"

	"hhr/internal/game"
	"hhr/internal/text/savefile"
	"hhr/internal/text/textfile"
)

// A stateEnd is the last line of STATE. It shows that the file is whole, and
// it tells the REGISTER that was written with it from one that has been edited.
type stateEnd struct {
	header
	register checksum
}

func (e stateEnd) text() []byte {
	return fmt.Appendf(nil, "END RECORD %d MEET %d REGISTER %s", e.record, e.meet, e.register)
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

// A statePart is a line of STATE that has been checked, but not parsed.
type statePart struct {
	line int
	text []byte
}

// decodeState checks every line of STATE.
func decodeState(name string, data []byte) (end stateEnd, parts []statePart, err error) {
	lines := savefile.NewScanner(name, data)
	end.header, err = readHeader(lines, stateFile)
	if err != nil {
		return end, nil, err
	}
	for lines.Scan() {
		number, text, err := parseChecked(lines.Bytes())
		if due := int64(len(parts) + 1); err == nil && number != due {
			err = fmt.Errorf("part %d stands where part %d should", number, due)
		}
		if err != nil {
			return end, nil, lines.Fault(err)
		}
		if !bytes.HasPrefix(text, []byte("END ")) {
			parts = append(parts, statePart{lines.Line(), text})
			continue
		}
		copy(end.register[:], text[max(0, len(text)-len(end.register)):])
		if !bytes.Equal(text, end.text()) {
			return end, nil, lines.Fault(errors.New("the last line does not agree with the first"))
		}
		if lines.Scan() {
			return end, nil, lines.Fault(errors.New("there is more after the END line"))
		}
		return end, parts, nil
	}
	return end, nil, lines.Fault(errors.New("the file has been cut short"))
}

func applyParts(name string, version int, parts []statePart, state *game.State) error {
	for _, part := range parts {
		event, err := game.ParseEvent(part.text, version)
		if err == nil {
			err = state.Apply(event)
		}
		if err != nil {
			return &textfile.Error{File: name, Line: part.line, Err: err}
		}
	}
	return nil
}
