// Package ratelimit limits how often each of many parties may do something.
package ratelimit

import (
	"maps"
	"sync"
	"time"
)

// A Ration lets each party take a burst of turns at once, and gives one back at
// a steady interval. Parties with all their turns in hand use no memory. It is
// safe for concurrent use.
type Ration[Party comparable] struct {
	burst    int
	interval time.Duration

	mu    sync.Mutex
	whole map[Party]time.Time // when each party will have all its turns back
	sweep int                 // the size at which to forget those that have
}

// New returns a ration of so many turns in a period.
func New[Party comparable](turns int, period time.Duration) *Ration[Party] {
	return &Ration[Party]{burst: turns, interval: period / time.Duration(max(turns, 1)), whole: map[Party]time.Time{}}
}

// Take takes a turn and returns 0, or returns how long p must wait for one.
func (r *Ration[Party]) Take(p Party) time.Duration {
	now := time.Now()
	r.mu.Lock()
	defer r.mu.Unlock()
	owed := max(r.whole[p].Sub(now), 0) + r.interval
	if wait := owed - time.Duration(r.burst)*r.interval; wait > 0 {
		return wait
	}
	if len(r.whole) >= r.sweep {
		maps.DeleteFunc(r.whole, func(_ Party, t time.Time) bool { return t.Before(now) })
		r.sweep = 2*len(r.whole) + 64
	}
	r.whole[p] = now.Add(owed)
	return 0
}

// Return gives back a turn that should not have counted.
func (r *Ration[Party]) Return(p Party) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if t, ok := r.whole[p]; ok {
		r.whole[p] = t.Add(-r.interval)
	}
}
