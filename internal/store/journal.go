package store

import (
	"bytes"
	"errors"
	"fmt"

	"hhr/internal/game"
)

// A Record is all that one command did. It is saved whole or not at all.
type Record struct {
	Number int64 // from 1, over the life of the track
	Events []game.Event
}

// eventBreak parts the events of a record. JSON never has a bare tab.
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
			if text, err = game.AppendEvent(text, event); err != nil {
				return nil, err
			}
		}
		file = appendSealed(file, after+int64(i)+1, text)
	}
	return file, nil
}

// A journal reads records in order. Its position is always just after the last good one.
type journal struct {
	lines *lines
	position
	record Record
	err    error
}

// A position is how far a journal's good records go.
type position struct {
	start   header
	last    int64 // the number of the last of them
	size    int64 // and the bytes up to its end
	unended bool  // its line end is missing
	ragged  bool  // there are bytes beyond it, which are to be cut off
}

func openJournal(name string, data []byte) (*journal, error) {
	j := &journal{lines: newLines(name, data)}
	var err error
	j.start, err = j.lines.header(journalFile)
	j.accept(j.start.record)
	return j, err
}

func (j *journal) accept(number int64) {
	l := j.lines
	j.last, j.size = number, int64(l.end)
	if j.unended = !bytes.HasSuffix(l.raw, []byte("\n")); j.unended {
		j.size -= int64(len(l.raw) - len(l.text))
	}
	j.ragged = j.size < int64(len(l.data))
}

// next reads a record. It reports false at the end, at a torn last record, and
// at damage, which it leaves in err.
func (j *journal) next() bool {
	if !j.lines.next() {
		return false
	}
	number, text, err := unseal(j.lines.text)
	switch {
	case err != nil && j.torn():
		return false
	case err == nil && number != j.last+1:
		err = fmt.Errorf("record %d stands where record %d should", number, j.last+1)
	case err == nil:
		j.record.Number = number
		j.record.Events, err = parseEvents(text)
	}
	if err != nil {
		j.err = j.lines.fault(err)
		return false
	}
	j.accept(number)
	return true
}

// torn reports whether the bad line at hand is a last record that was never
// finished. One that has its line end was once whole, and may have been confirmed.
func (j *journal) torn() bool {
	return !bytes.HasSuffix(j.lines.raw, []byte("\n")) && !bytes.ContainsRune(j.lines.text, '\r')
}

func parseEvents(text []byte) (events []game.Event, err error) {
	for part := range bytes.SplitSeq(text, []byte{eventBreak}) {
		event, err := game.ParseEvent(part)
		if err != nil {
			return nil, err
		}
		events = append(events, event)
	}
	return events, nil
}
