package remote

import (
	"net"
	"runtime"
	"time"
)

const (
	maxTurns = 32
	// turnLimit is when a turn ends by itself, so that no slow screen holds the others up.
	turnLimit = 100 * time.Millisecond
)

// The sessions take turns at being busy, and each turn that is taken fills a slot.
// Go has no priorities, so with thousands of goroutines ready to run, the
// Marshall's key would wait behind them all. Waiting for a turn allocates
// nothing, which keeps it cheap while the garbage collector is at work.
type turns chan struct{}

func (ts turns) enter() {
	select {
	case ts <- struct{}{}:
	default:
		ts <- struct{}{}
		// Go runs a goroutine that has just been woken ahead of the others, so
		// without this, sessions that wake each other would starve the rest.
		runtime.Gosched()
	}
}

func (ts turns) leave() { <-ts }

// A turn is one screen's hold on a slot, which it takes and gives back many times.
type turn struct {
	turns turns
	limit *time.Timer // running while the turn is held
}

func (ts turns) share() turn {
	limit := time.AfterFunc(time.Hour, ts.leave)
	limit.Stop()
	return turn{ts, limit}
}

func (t turn) take() {
	t.turns.enter()
	t.limit.Reset(turnLimit)
}

// giveBack does nothing if the turn is not held.
func (t turn) giveBack() {
	if t.limit.Stop() {
		t.turns.leave()
	}
}

// A pacedListener's connections wait for a turn before they pass on what they
// have read, for it wakes several goroutines on its way to a screen.
type pacedListener struct {
	net.Listener
	turns turns
}

func (l pacedListener) Accept() (net.Conn, error) {
	c, err := l.Listener.Accept()
	if tcp, ok := c.(*net.TCPConn); ok {
		c = pacedConn{tcp, l.turns}
	}
	return c, err
}

type pacedConn struct {
	*net.TCPConn
	turns turns
}

func (c pacedConn) Read(p []byte) (int, error) {
	n, err := c.TCPConn.Read(p)
	c.turns.enter()
	c.turns.leave()
	return n, err
}
