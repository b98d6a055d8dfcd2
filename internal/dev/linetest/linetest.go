// Package linetest is a line of any speed to a terminal, for tests in a [testing/synctest] bubble.
// Like a real client it takes any amount of output at once, and so hides how far behind it is.
package linetest

import (
	"bytes"
	"io"
	"slices"
	"sync"
	"testing"
	"time"
)

// Options describe a line.
type Options struct {
	Speed   int           // in bytes a second
	Latency time.Duration // of a round trip
	// Deaf is for a terminal that does not answer a request for its status.
	Deaf bool
	// SlowTerminal puts the slow part after the client program, so that keep-alives do not pass through it.
	SlowTerminal bool
	// Overhead is the bytes that the line adds to each write, as SSH does.
	Overhead int
}

// A Line is the server's end. It is safe for concurrent use.
type Line struct {
	input  chan []byte
	closed <-chan struct{}

	mu      sync.Mutex
	options Options
	free    time.Time // when all that has been written will have been carried
	output  bytes.Buffer
	writes  []Write
}

// A Write is what the server wrote in one call.
type Write struct {
	Text          string
	Sent, Arrives time.Time // the second is for its last byte
}

// New returns a line that hangs up when the test ends.
func New(t *testing.T, o Options) *Line {
	const maxUnread = 64
	return &Line{input: make(chan []byte, maxUnread), closed: t.Context().Done(), options: o}
}

// SetSpeed changes the speed for what is written from now on.
func (l *Line) SetSpeed(speed int) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.options.Speed = speed
}

// Backlog returns how long the line needs for what has been written.
func (l *Line) Backlog() time.Duration {
	l.mu.Lock()
	defer l.mu.Unlock()
	return max(time.Until(l.free), 0)
}

// Output returns all that has been written.
func (l *Line) Output() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.output.String()
}

// Writes returns all so far.
func (l *Line) Writes() []Write {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.Clone(l.writes)
}

// Type sends input, which arrives in one read.
func (l *Line) Type(text string) { l.input <- []byte(text) }

// Read implements io.Reader.
func (l *Line) Read(p []byte) (int, error) {
	select {
	case text := <-l.input:
		return copy(p, text), nil
	case <-l.closed:
		return 0, io.EOF
	}
}

// Write implements io.Writer. It never blocks.
func (l *Line) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	needs := time.Duration(len(p)+l.options.Overhead) * time.Second / time.Duration(l.options.Speed)
	backlog := max(time.Until(l.free), 0) + needs
	l.free = time.Now().Add(backlog)
	l.writes = append(l.writes, Write{string(p), time.Now(), l.free.Add(l.options.Latency / 2)})
	if !l.options.Deaf && bytes.Contains(p, []byte("\x1b[5n")) {
		time.AfterFunc(backlog+l.options.Latency, func() { l.Type("\x1b[0n") })
	}
	return l.output.Write(p)
}

// Answers is a keep-alive. It is answered unless the line hangs up first.
func (l *Line) Answers(time.Duration) bool {
	trip := l.options.Latency
	if !l.options.SlowTerminal {
		trip += l.Backlog()
	}
	select {
	case <-time.After(trip):
		return true
	case <-l.closed:
		return false
	}
}
