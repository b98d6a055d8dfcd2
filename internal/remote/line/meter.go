// Package line measures how fast a client takes its output.
//
// Writes tell nothing, for a client's buffers hide a slow line: OpenSSH's take
// two megabytes. Nor does the speed in a request for a terminal, which is 9600
// or 38400 on any pseudo-terminal. So a [Meter] sends a mark behind each large
// write, and times the answer. The mark is a request for the terminal's status,
// which passes through every buffer on the way. If the terminal does not answer
// those, it is a keep-alive, which gets only as far as the client program.
//
// Once a line's speed is known, a [Pacer] keeps to it.
package line

import (
	"io"
	"sync"
	"time"
)

const (
	// minSample is the least write that is worth timing, in bytes.
	minSample = 400
	// slack is how much output may be queued, in time, before the line is behind. It is
	// less than the time between two pictures, so a line that suddenly slows is left with few.
	slack = 25 * time.Millisecond
	// maxLatency is the most of a round trip that is put down to distance.
	maxLatency = 500 * time.Millisecond
	// overdue is when an unanswered mark shows that the line has all but stopped.
	overdue = 1500 * time.Millisecond
	// patience is how long a mark is waited for. Its answer may have been lost.
	patience = 10 * time.Second
	// forever outlasts any client that is still connected.
	forever = 24 * time.Hour
)

// A Client is the far end of a line.
type Client interface {
	io.ReadWriter
	// Answers reports whether the client answers a keep-alive in time.
	Answers(within time.Duration) bool
}

// A Probe says which marks may be sent.
type Probe uint8

// The probes.
const (
	NoMarks Probe = iota
	KeepAlives
	AnyMarks
)

// A Meter passes reads and writes on to a client, and measures the line to it.
// One goroutine may read, while another calls the other methods.
type Meter struct {
	client Client
	probe  Probe

	mu       sync.Mutex
	terminal terminal
	eager    bool          // the next write is to be marked even if it is small
	mark     *mark         // the one that is on its way, if any
	unmarked int           // bytes written since the last mark
	latency  time.Duration // the shortest round trip; 0 until there has been one
	history  *history      // nil until the first mark, so that a crowd costs no memory
}

// A mark is a question that follows some output down the line.
type mark struct {
	sent       time.Time // when the write before it began
	last       int       // bytes in that write
	covers     int       // bytes since the mark before
	toTerminal bool
	answered   chan struct{}
}

// NewMeter returns a meter that sends no marks until SetProbe allows them.
func NewMeter(c Client) *Meter { return &Meter{client: c} }

// SetProbe says which marks may be sent from now on.
func (m *Meter) SetProbe(p Probe) { m.probe = p }

// Recheck has the next piece of a [Pacer] timed, small as it is, if nothing has been for so long.
func (m *Meter) Recheck(after time.Duration) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.eager = m.history != nil && time.Since(m.history.lastAnswer) >= after
}

// Read implements io.Reader. The terminal's answers stay in the input, where they are no key.
func (m *Meter) Read(p []byte) (int, error) {
	n, err := m.client.Read(p)
	m.mu.Lock()
	defer m.mu.Unlock()
	answered := m.terminal.scan(p[:n])
	if (answered || err != nil) && m.mark != nil && m.mark.toTerminal {
		m.endMark()
	}
	return n, err
}

// Write implements io.Writer. The first that may be marked waits for one round trip.
func (m *Meter) Write(p []byte) (int, error) {
	if m.probe == NoMarks {
		return m.client.Write(p)
	}
	if m.history == nil {
		if err := m.calibrate(); err != nil {
			return 0, err
		}
	}
	began := time.Now()
	n, err := m.client.Write(p)
	if err != nil {
		return n, err
	}
	return n, m.ask(m.beginMark(began, n))
}

// Answers implements Client.
func (m *Meter) Answers(within time.Duration) bool { return m.client.Answers(within) }

// Speed returns the bytes a second that the line has lately been seen to carry. It is 0 if that is not known.
func (m *Meter) Speed() int {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.history == nil || m.mark != nil && time.Since(m.mark.sent) > overdue {
		return 0
	}
	return m.history.speed()
}

// Unanswered returns how long the mark that is on its way has been so, or 0 if there is none.
func (m *Meter) Unanswered() time.Duration {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.mark == nil {
		return 0
	}
	return time.Since(m.mark.sent)
}

// Behind returns nil if the line can take more. Otherwise it returns a channel that is closed
// when the line has caught up, and how long that is worth waiting for.
func (m *Meter) Behind() (caughtUp <-chan struct{}, limit time.Duration) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.mark == nil || m.latency == 0 {
		return nil, 0
	}
	age := time.Since(m.mark.sent)
	late := age > m.latency+slack
	// One mark is out at a time, so even a clear line has two round trips' output unconfirmed.
	full := m.history.timeFor(m.mark.covers+m.unmarked) > 2*m.latency+slack
	if age >= patience || !late && !full {
		return nil, 0
	}
	return m.mark.answered, patience - age
}

// Finish waits for an answer that the terminal still owes, which would otherwise be typed at the user's shell.
func (m *Meter) Finish() {
	m.mu.Lock()
	last := m.mark
	m.mu.Unlock()
	if last == nil || !last.toTerminal {
		return
	}
	select {
	case <-last.answered:
	case <-time.After(patience - time.Since(last.sent)):
	}
}
