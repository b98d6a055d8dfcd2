package store

import (
	"bytes"
	"errors"
	"fmt"
	"io"

	"hhr/internal/game"
	"hhr/internal/text/savefile"
)

// A Record is all that one command did. It is saved whole or not at all.
type Record struct {
	Number int64 // from 1, over the life of the track
	Events []game.Event
}

// eventBreak separates the events of a record. JSON never has a bare tab.
const eventBreak = '\t'

func appendRecords(file []byte, after int64, records [][]game.Event) (_ []byte, err error) {
	var text []byte
	for i, events := range records {
		if len(events) == 0 {
			return nil, errors.New("a record needs an event")
		}
		text = text[:0]
		for j, event := range events {
			if j > 0 {
				text = append(text, eventBreak)
			}
			text, err = game.AppendEvent(text, event)
			if err != nil {
				return nil, err
			}
		}
		start := len(file)
		file = appendChecked(file, after+int64(i)+1, text)
		if len(file)-start > maxLineSize {
			return nil, fmt.Errorf("its record would be %w; do it in smaller parts", errLongLine)
		}
	}
	return file, nil
}

// A journal reads records in order. Its position is always just after the last good one.
type journal struct {
	lines *savefile.Scanner
	position
	record Record
	torn   bool // it ends in a record that was never finished
	err    error
}

// A position is how far a journal's good records go.
type position struct {
	start   header
	last    int64 // the number of the last of them
	size    int64 // and the bytes up to its end
	unended bool  // its line end is missing
	excess  bool  // there are bytes beyond it, which are to be cut off
}

func openJournal(name string, r io.Reader) (*journal, error) {
	lines := scanChecked(name, r)
	start, err := readHeader(lines, journalFile)
	j := &journal{lines: lines, position: position{start: start}}
	j.accept(start.record)
	return j, err
}

// accept moves the position past the current line, which has the given record.
func (j *journal) accept(number int64) {
	j.last = number
	j.size = int64(j.lines.Offset())
	j.unended = !j.lines.Ended()
}

// next reads a record. It reports false at the end, at a torn last record, and
// at damage or a failure to read, which it leaves in err.
func (j *journal) next() bool {
	if !j.lines.Scan() {
		j.excess, j.err = j.size < int64(j.lines.Offset()), j.lines.Err()
		return false
	}
	number, text, err := parseLine(j.lines)
	switch {
	case err != nil && j.unfinished():
		j.excess, j.torn = true, true
		return false
	case err == nil && number != j.last+1:
		err = fmt.Errorf("record %d stands where record %d should", number, j.last+1)
	case err == nil:
		j.record.Number = number
		j.record.Events, err = parseEvents(text, j.start.version)
	}
	if err != nil {
		j.err = j.lines.Fault(err)
		return false
	}
	j.accept(number)
	return true
}

// unfinished reports whether the bad line at hand is a last record that was cut
// off. One that has its line end was once whole, and may have been confirmed.
func (j *journal) unfinished() bool {
	return !j.lines.TooLong() && !j.lines.Ended() && !bytes.ContainsRune(j.lines.Bytes(), '\r')
}

func parseEvents(text []byte, version int) (events []game.Event, err error) {
	for part := range bytes.SplitSeq(text, []byte{eventBreak}) {
		event, err := game.ParseEvent(part, version)
		if err != nil {
			return nil, err
		}
		events = append(events, event)
	}
	return events, nil
}
