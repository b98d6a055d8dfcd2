package port

import "time"

const (
	// slowPrinter is how many bytes an old printer prints in DefaultTimeout, at 120 a second.
	slowPrinter = 3600
	// maxBacklog, in timeouts, is the longest that a full print server is taken to be printing.
	maxBacklog = 20
)

// A Backlog estimates how long a print server needs to print what it has taken. Until then
// it may take no more, or refuse the next job, with nothing wrong. The zero value is an idle server.
type Backlog struct {
	until time.Time
}

// add notes that the server has taken n more bytes.
func (b *Backlog) add(n int, timeout time.Duration) {
	left := b.left() + time.Duration(n)*timeout/slowPrinter
	b.until = time.Now().Add(min(left, maxBacklog*timeout))
}

func (b *Backlog) left() time.Duration { return max(0, time.Until(b.until)) }
