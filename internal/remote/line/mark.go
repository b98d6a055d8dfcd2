package line

import (
	"io"
	"time"
)

// A VT100's device status report: the request, and the answer that all is well.
const (
	statusRequest = "\x1b[5n"
	statusReport  = "\x1b[0n"
)

// A terminal is what is known of its answers. It is never asked again while it owes one,
// so a terminal that does not know the request is sent it only once.
type terminal struct {
	owes    bool
	answers bool  // it has done
	matched uint8 // bytes of statusReport that the input ends in
}

// scan follows the input, and reports whether it brings an answer that was owed.
func (t *terminal) scan(input []byte) (answered bool) {
	for _, b := range input {
		if b != statusReport[t.matched] {
			t.matched = 0
		}
		if b == statusReport[t.matched] {
			t.matched++
		}
		if int(t.matched) == len(statusReport) {
			answered = answered || t.owes
			t.owes, t.answers, t.matched = false, true, 0
		}
	}
	return answered
}

// calibrate times the line while nothing is in it, to learn its latency, and finds out whether the terminal answers.
func (m *Meter) calibrate() error {
	first := &mark{sent: time.Now(), answered: make(chan struct{})}
	askTerminal := m.probe == AnyMarks
	m.mu.Lock()
	m.history, m.mark, m.terminal.owes = new(history), first, askTerminal
	m.mu.Unlock()

	go m.keepAlive()
	if err := m.ask(askTerminal); err != nil {
		return err
	}
	select {
	case <-first.answered:
	case <-time.After(maxLatency):
	}
	return nil
}

// beginMark counts a write of n bytes, and marks it if it is large and no mark is on its way.
func (m *Meter) beginMark(began time.Time, n int) (askTerminal bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.unmarked += n
	worthTiming := n >= minSample || m.eager && n >= minPiece
	if m.mark != nil || !worthTiming {
		return false
	}
	m.eager = false
	askTerminal = m.probe == AnyMarks && m.terminal.answers && !m.terminal.owes
	m.mark = &mark{sent: began, last: n, covers: m.unmarked, toTerminal: askTerminal, answered: make(chan struct{})}
	m.unmarked = 0
	if askTerminal {
		m.terminal.owes = true
	} else {
		go m.keepAlive()
	}
	return askTerminal
}

// ask requests the terminal's status, if that is wanted. It may block, so the lock must not be held.
func (m *Meter) ask(wanted bool) error {
	if !wanted {
		return nil
	}
	_, err := io.WriteString(m.client, statusRequest)
	return err
}

func (m *Meter) keepAlive() {
	m.client.Answers(forever) // if it does not, the session is over
	m.mu.Lock()
	defer m.mu.Unlock()
	m.endMark()
}

// endMark learns what it can from the answer to the mark. The lock must be held.
func (m *Meter) endMark() {
	now := time.Now()
	trip := max(now.Sub(m.mark.sent), time.Nanosecond)
	wait := trip - m.latency
	if m.latency == 0 || trip < m.latency {
		wait = trip // for all that is known
		m.latency = min(trip, maxLatency)
	}
	m.history.add(m.mark, wait, now)
	close(m.mark.answered)
	m.mark = nil
}
