package store

import (
	"bytes"

	"hhr/internal/text/textfile"
)

// lines steps through the lines of STATE or a journal that are not blank.
type lines struct {
	name string
	data []byte

	raw, text []byte // the current line, with its end and without
	number    int
	end       int // the offset after it
}

func newLines(name string, data []byte) *lines { return &lines{name: name, data: data} }

func (l *lines) next() bool {
	for l.end < len(l.data) {
		l.raw = l.data[l.end:]
		if i := bytes.IndexByte(l.raw, '\n'); i >= 0 {
			l.raw = l.raw[:i+1]
		}
		l.end += len(l.raw)
		l.number++
		if l.text = bytes.TrimRight(l.raw, "\r\n\x1A "); len(l.text) > 0 {
			return true
		}
	}
	return false
}

// header reads the first line.
func (l *lines) header(kind string) (header, error) {
	l.next()
	h, err := parseHeader(kind, string(bytes.TrimPrefix(l.text, []byte("\uFEFF"))))
	if err != nil {
		return h, l.fault(err)
	}
	return h, nil
}

// fault names the current line.
func (l *lines) fault(err error) error {
	return &textfile.Error{File: l.name, Line: l.number, Err: err}
}
