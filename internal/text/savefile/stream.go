package savefile

import (
	"bufio"
	"bytes"
	"errors"
	"io"
)

// NewStreamScanner returns a scanner that holds one line of r at a time, and at
// most longest bytes of that, its end included. See [Scanner.TooLong] and [Scanner.Err].
func NewStreamScanner(name string, r io.Reader, longest int) *Scanner {
	return &Scanner{name: name, stream: &stream{r: bufio.NewReaderSize(r, 32<<10), longest: longest}}
}

// TooLong reports whether the line is over a stream's limit, so that the scanner has only its start.
func (s *Scanner) TooLong() bool { return s.size > len(s.raw) }

// Err returns the failure to read a stream that made Scan stop, if any.
func (s *Scanner) Err() error {
	if s.stream == nil || errors.Is(s.stream.err, io.EOF) {
		return nil
	}
	return s.stream.err
}

type stream struct {
	r       *bufio.Reader
	longest int
	long    bytes.Buffer // for a line that does not fit in r's buffer
	err     error
}

// skipEmpty passes over the empty lines that are at hand, which is much quicker than taking each in turn.
func (s *stream) skipEmpty() (lines, size int) {
	ahead, _ := s.r.Peek(s.r.Buffered()) // what is buffered cannot fail
	ends := ahead[:len(ahead)-len(bytes.TrimLeft(ahead, LineEnd))]
	size, _ = s.r.Discard(bytes.LastIndexByte(ends, '\n') + 1)
	return bytes.Count(ends, []byte("\n")), size
}

// next returns what it keeps of a line, and the line's whole size, which is zero if there are no more.
func (s *stream) next() (line []byte, size int) {
	s.long.Reset()
	for s.err == nil {
		part, err := s.r.ReadSlice('\n')
		kept := part[:max(0, min(len(part), s.longest-size))]
		if err == nil && size == 0 {
			return kept, len(part)
		}
		s.long.Write(kept)
		size += len(part)
		switch {
		case err == nil:
			return s.long.Bytes(), size
		case errors.Is(err, io.EOF):
			s.err = err
			return s.long.Bytes(), size
		case !errors.Is(err, bufio.ErrBufferFull):
			s.err = err
		}
	}
	return nil, 0
}
