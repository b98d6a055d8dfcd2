package line

import (
	"io"
	"time"
)

const (
	// packetCost is what SSH adds to each write, in bytes: the lengths, the padding and the MAC.
	packetCost = 40
	// A piece is a quarter of a second's worth, and minPiece more so that packetCost does not fill a slow line.
	piecesPerSecond = 4
	minPiece        = 60
)

// A Pacer passes reads and writes on, and writes no faster than a line of some speed
// carries. It writes in small pieces, each once the one before has had time to arrive.
// One goroutine may read, while another calls the other methods.
type Pacer struct {
	io.ReadWriter
	baud Baud
	free time.Time // when the line will have carried the last piece
}

// NewPacer returns a pacer on rw. With Automatic, it holds nothing back.
func NewPacer(rw io.ReadWriter, baud Baud) *Pacer { return &Pacer{ReadWriter: rw, baud: baud} }

// Baud returns the speed that is kept to.
func (p *Pacer) Baud() Baud { return p.baud }

// SetBaud changes the speed.
func (p *Pacer) SetBaud(baud Baud) { p.baud = baud }

// Next returns how many bytes Write can take without waiting, and from when.
func (p *Pacer) Next() (bytes int, at time.Time) {
	return minPiece + p.baud.Bytes()/piecesPerSecond, p.free
}

// Write implements io.Writer.
func (p *Pacer) Write(b []byte) (written int, err error) {
	if p.baud == Automatic {
		return p.ReadWriter.Write(b)
	}
	for written < len(b) && err == nil {
		piece, at := p.Next()
		time.Sleep(time.Until(at))
		var n int
		n, err = p.ReadWriter.Write(b[written:min(written+piece, len(b))])
		written += n
		p.free = time.Now().Add(time.Duration(n+packetCost) * time.Second / time.Duration(p.baud.Bytes()))
	}
	return written, err
}
