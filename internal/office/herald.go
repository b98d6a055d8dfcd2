package office

import (
	"runtime"
	"slices"
	"sync"
	"time"
)

// Routine news costs every subscriber a redraw, so a large crowd hears it less
// often: every two seconds at 10,000. A small one hears everything at once.
const (
	restEach   = 200 * time.Microsecond
	smallCrowd = 50
)

// wave is how many subscribers are woken before the herald lets them run. Waking
// ten thousand at once would put the Marshall's next key at the back of them all.
const wave = 32

// The herald wakes the subscribers, on a goroutine of its own so that the clerk need not.
type herald struct {
	urgent, routine chan struct{}

	mu          sync.Mutex
	subscribers []chan struct{} // as they came, which is how they lie in memory, and so the quickest way round
	round       []chan struct{} // the run goroutine's copy of them
}

func newHerald() *herald {
	return &herald{urgent: make(chan struct{}, 1), routine: make(chan struct{}, 1)}
}

func signal(slot chan<- struct{}) {
	select {
	case slot <- struct{}{}:
	default:
	}
}

func (h *herald) announce(routine bool) {
	if routine {
		signal(h.routine)
	} else {
		signal(h.urgent)
	}
}

func (h *herald) run(clock Clock, done <-chan struct{}) {
	routine := h.routine
	var rested <-chan time.Time
	for {
		select {
		case <-h.urgent:
		case <-routine:
		case <-rested:
			routine, rested = h.routine, nil
			continue
		case <-done:
			h.wake()
			return
		}
		select {
		case <-h.routine: // this round will tell it too
		default:
		}
		if n := h.wake(); n > smallCrowd {
			routine, rested = nil, clock.After(time.Duration(n)*restEach)
		}
	}
}

func (h *herald) wake() (woken int) {
	h.mu.Lock()
	h.round = append(h.round[:0], h.subscribers...)
	h.mu.Unlock()
	for i, slot := range h.round {
		if signal(slot); i%wave == wave-1 {
			runtime.Gosched()
		}
	}
	return len(h.round)
}

func (h *herald) subscribe() (<-chan struct{}, func()) {
	slot := make(chan struct{}, 1)
	h.mu.Lock()
	defer h.mu.Unlock()
	h.subscribers = append(h.subscribers, slot)
	return slot, func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		if i := slices.Index(h.subscribers, slot); i >= 0 {
			h.subscribers = slices.Delete(h.subscribers, i, i+1)
		}
	}
}
