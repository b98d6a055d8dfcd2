package remote

import (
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
