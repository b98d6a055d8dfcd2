package remote

import (
	"net"
	"runtime"
	"time"

	"hhr/crt"
	"hhr/internal/office/presence"
)

// A key costs a redraw, so one client's flood of them is slowed to a rate that no
// typist reaches. Whatever overflows the keyboard's queue meanwhile is lost.
const (
	keyInterval = 10 * time.Millisecond
	keyBurst    = 2 * time.Second // how far ahead of that rate a client may get
)

// A throttle limits the rate of one client's keys. The zero throttle is ready.
type throttle struct {
	due time.Time // when the last key would have come, at the steady rate
}

// wait counts a key, and sleeps if the client is too far ahead.
func (t *throttle) wait() {
	ahead := max(time.Until(t.due), 0) + keyInterval
	t.due = time.Now().Add(ahead)
	time.Sleep(ahead - keyBurst)
}

// spreadEach is how much later than it asked a screen may be woken, for each
// player who is connected. Otherwise every countdown would tick in the same instant.
const spreadEach = 80 * time.Microsecond

// A spreadClock is a console's clock that runs a little late in a large crowd.
type spreadClock struct {
	crt.Clock
	people *presence.Tracker
	place  float64 // in the crowd, from 0 to 1
}

func (c spreadClock) After(d time.Duration) <-chan time.Time {
	if d > 0 {
		present, _ := c.people.Attendance()
		d += time.Duration(c.place*float64(present)) * spreadEach
	}
	return c.Clock.After(d)
}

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
