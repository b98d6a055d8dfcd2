package savefile

import (
	"bytes"
	"fmt"

	"hhr/internal/text/textfile"
)

// Padding is what an editor or a copy may leave at the end of a line, Ctrl-Z included.
const Padding = "\r\n\x1A "

// A Scanner steps through the lines of a file that are not blank.
type Scanner struct {
	// Comments is for a file that people edit. It allows lines to be indented,
	// and skips those that begin with ; or #.
	Comments bool

	name   string
	data   []byte  // what is left to scan,
	stream *stream // or else where it comes from

	raw, text       []byte
	line, size, end int
}

// NewScanner returns a scanner of data. The name is for messages, and may be empty.
func NewScanner(name string, data []byte) *Scanner { return &Scanner{name: name, data: data} }

// Scan moves to the next line, and reports whether there is one.
func (s *Scanner) Scan() bool {
	for s.advance() {
		s.end += s.size
		s.line++
		s.text = bytes.TrimRight(s.raw, Padding)
		if s.Comments {
			s.text = bytes.TrimSpace(s.text)
		}
		if s.TooLong() || len(s.text) > 0 && !s.atComment() {
			return true
		}
	}
	s.raw, s.text = nil, nil
	return false
}

// advance takes the next line, blank or not, and reports whether there was one.
func (s *Scanner) advance() bool {
	if s.stream != nil {
		lines, size := s.stream.skipEmpty()
		s.line, s.end = s.line+lines, s.end+size
		s.raw, s.size = s.stream.next()
		return s.size > 0
	}
	s.size = bytes.IndexByte(s.data, '\n') + 1
	if s.size == 0 {
		s.size = len(s.data)
	}
	s.raw, s.data = s.data[:s.size], s.data[s.size:]
	return s.size > 0
}

func (s *Scanner) atComment() bool { return s.Comments && (s.text[0] == ';' || s.text[0] == '#') }

// Header moves to the first line, checks it, and returns the file's version.
func (s *Scanner) Header(f Format) (version int, err error) {
	s.Scan()
	version, err = f.Check(s.Text())
	return version, s.Fault(err)
}

// Bytes returns the line, without its padding. Of a stream, it lasts only until the next Scan.
func (s *Scanner) Bytes() []byte { return s.text }

// Text is Bytes as a string.
func (s *Scanner) Text() string { return string(s.text) }

// Line returns the line's number, from 1.
func (s *Scanner) Line() int { return s.line }

// Ended reports whether the line has its line end. In a file that is appended
// to, a line without one may have been cut off by a crash.
func (s *Scanner) Ended() bool { return bytes.HasSuffix(s.raw, []byte("\n")) }

// Offset returns where the line stops: after its line end or, if it has none, before its padding.
func (s *Scanner) Offset() int {
	if s.Ended() {
		return s.end
	}
	return s.end - len(s.raw) + len(bytes.TrimRight(s.raw, Padding))
}

// Fault adds the file's name and the line's number to err, unless that is nil.
func (s *Scanner) Fault(err error) error {
	switch {
	case err == nil:
		return nil
	case s.name == "":
		return fmt.Errorf("line %d: %w", max(s.line, 1), err)
	}
	return &textfile.Error{File: s.name, Line: s.line, Err: err}
}
