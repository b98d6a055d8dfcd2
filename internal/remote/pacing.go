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
	keyCredit   = 2 * time.Second
)

// A meter spaces one client's work out in time. The zero meter is ready.
type meter struct {
	rested time.Time // when the work so far will have been paid for
}

// pay waits until the meter owes no more than credit, with cost added.
func (m *meter) pay(cost, credit time.Duration) {
	owed := max(time.Until(m.rested), 0) + cost
	m.rested = time.Now().Add(owed)
	time.Sleep(owed - credit)
}

// spreadEach is how much later than it asked a screen may be woken, for each
// player who is connected. Otherwise every countdown would tick in the same instant.
const spreadEach = 80 * time.Microsecond

// A crowdClock is a console's clock that runs a little late in a large crowd.
type crowdClock struct {
	crt.Clock
	hall  *presence.Hall
	place float64 // in the crowd, from 0 to 1
}

func (c crowdClock) After(d time.Duration) <-chan time.Time {
	if d > 0 {
		present, _ := c.hall.Attendance()
		d += time.Duration(c.place*float64(present)) * spreadEach
	}
	return c.Clock.After(d)
}
