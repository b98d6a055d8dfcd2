// Package ratelimit limits how often each of many parties may do something.
package ratelimit

import (
	"maps"
	"sync"
	"time"
)

// A Limiter lets each party take a burst of turns at once, and gives one back at
// a steady interval. Parties with all their turns left use no memory. It is
// safe for concurrent use.
type Limiter[Party comparable] struct {
	burst    int
	interval time.Duration

	mu    sync.Mutex
	full  map[Party]time.Time // when each party will have all its turns back
	sweep int                 // the size at which to forget those that have
}

// New returns a limiter that allows so many turns in a period.
func New[Party comparable](turns int, period time.Duration) *Limiter[Party] {
	return &Limiter[Party]{burst: turns, interval: period / time.Duration(max(turns, 1)), full: map[Party]time.Time{}}
}

// Take takes a turn and returns 0, or returns how long p must wait for one.
func (r *Limiter[Party]) Take(p Party) time.Duration {
	now := time.Now()
	r.mu.Lock()
	defer r.mu.Unlock()
	owed := max(r.full[p].Sub(now), 0) + r.interval
	if wait := owed - time.Duration(r.burst)*r.interval; wait > 0 {
		return wait
	}
	if len(r.full) >= r.sweep {
		maps.DeleteFunc(r.full, func(_ Party, t time.Time) bool { return t.Before(now) })
		r.sweep = 2*len(r.full) + 64
	}
	r.full[p] = now.Add(owed)
	return 0
}

// Return gives back a turn that should not have counted.
func (r *Limiter[Party]) Return(p Party) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if t, ok := r.full[p]; ok {
		r.full[p] = t.Add(-r.interval)
	}
}
