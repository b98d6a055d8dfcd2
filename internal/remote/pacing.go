package remote

import (
	"runtime"
	"sync"
	"time"

	"hhr/crt"
	"hhr/internal/hall"
)

// A key costs a redraw, so one client's flood of them is slowed to a rate that no
// typist reaches. Whatever overflows the keyboard's queue meanwhile is lost.
const (
	keyInterval = 10 * time.Millisecond
	keyCredit   = 2 * time.Second
)

// All the clients' keys together are let in a little slower than the processors
// can answer them. Go looks for input only when it has nothing else to run, so
// with no time to spare, the Marshall's key would wait behind every one of theirs.
const (
	keyWork    = 100 * time.Microsecond // of one processor
	enterWork  = 500 * time.Microsecond // for it is likely to give a command
	workCredit = 10 * time.Millisecond
)

// A meter spaces work out in time. The zero meter is ready, and is safe for concurrent use.
type meter struct {
	mu     sync.Mutex
	rested time.Time // when the work so far will have been paid for
}

// pay waits until the meter owes no more than credit, with cost added.
func (m *meter) pay(cost, credit time.Duration) {
	m.mu.Lock()
	owed := max(time.Until(m.rested), 0) + cost
	m.rested = time.Now().Add(owed)
	m.mu.Unlock()
	time.Sleep(owed - credit)
}

// Read implements crt.Driver.
func (t *terminal) Read(news <-chan struct{}, alarm <-chan time.Time) (crt.Event, error) {
	ev, err := t.Stream.Read(news, alarm)
	if err != nil || ev.Key == crt.News || ev.Key == crt.Timeout {
		return ev, err
	}
	work := keyWork
	if ev.Key == crt.Enter {
		work = enterWork
	}
	t.own.pay(keyInterval, keyCredit)
	t.all.pay(work/time.Duration(runtime.GOMAXPROCS(0)), workCredit)
	return ev, nil
}

// spreadEach is how much later than it asked a screen may be woken, for each
// player who is connected. Otherwise every countdown would tick in the same instant.
const spreadEach = 80 * time.Microsecond

// A crowdClock is a console's clock that runs a little late in a large crowd.
type crowdClock struct {
	crt.Clock
	hall  *hall.Hall
	place float64 // in the crowd, from 0 to 1
}

func (c crowdClock) After(d time.Duration) <-chan time.Time {
	if d > 0 {
		present, _ := c.hall.Attendance()
		d += time.Duration(c.place*float64(present)) * spreadEach
	}
	return c.Clock.After(d)
}
