package line

import (
	"sync"
	"time"
)

// What SSH itself sends, in bytes.
const (
	packetCost    = 40 // with each write: the lengths, the padding and the MAC
	keepAliveCost = 60
)

const (
	// A piece is a quarter of a second's worth, and minPiece more so that packetCost does not fill a slow line.
	piecesPerSecond = 4
	minPiece        = 60
	// keepAliveShare is one over the most of a line that keep-alives may take.
	keepAliveShare = 50
)

// A Pacer is a Client that is sent no more than a line of some speed carries. It writes in small
// pieces, each once the one before has had time to arrive. It is safe for concurrent use.
type Pacer struct {
	Client

	mu       sync.Mutex
	baud     Baud
	free     time.Time // when the line will have carried all that was sent
	answered time.Time // when a keep-alive last was
}

// NewPacer returns a pacer on c that holds nothing back, until SetBaud gives it a speed.
func NewPacer(c Client) *Pacer { return &Pacer{Client: c} }

// Baud returns the speed that is kept to.
func (p *Pacer) Baud() Baud {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.baud
}

// SetBaud changes the speed.
func (p *Pacer) SetBaud(baud Baud) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.baud = baud
}

// Next returns how many bytes Write can take without waiting, and from when.
func (p *Pacer) Next() (bytes int, at time.Time) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return minPiece + p.baud.Bytes()/piecesPerSecond, p.free
}

// Write implements io.Writer.
func (p *Pacer) Write(b []byte) (written int, err error) {
	baud := p.Baud()
	if baud == Automatic {
		return p.Client.Write(b)
	}
	for written < len(b) && err == nil {
		limit, _ := p.Next()
		piece := b[written:min(written+limit, len(b))]
		p.occupy(baud.timeFor(len(piece) + packetCost))
		var n int
		n, err = p.Client.Write(piece)
		written += n
	}
	return written, err
}

// Answers implements Client. A slow line is asked seldom, and the time that it needs is not held against it.
func (p *Pacer) Answers(within time.Duration) bool {
	p.mu.Lock()
	baud, answered := p.baud, p.answered
	p.mu.Unlock()
	if baud == Automatic {
		return p.Client.Answers(within)
	}
	needs := baud.timeFor(keepAliveCost)
	if time.Since(answered) < keepAliveShare*needs {
		return true
	}
	p.occupy(needs)
	if !p.Client.Answers(min(within, forever) + needs) {
		return false
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.answered = time.Now()
	return true
}

// occupy waits until the line is free, and has it for a time from then.
func (p *Pacer) occupy(d time.Duration) {
	p.mu.Lock()
	wait := max(time.Until(p.free), 0)
	p.free = time.Now().Add(wait + d)
	p.mu.Unlock()
	time.Sleep(wait)
}
