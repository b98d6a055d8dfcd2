package office

import (
	"sync"
	"time"
)

// Routine news costs every subscriber a redraw, so a large crowd hears it less
// often: four times a second at 10,000. A small one hears everything at once.
const (
	restEach   = 25 * time.Microsecond
	smallCrowd = 50
)

// The herald wakes the subscribers, on a goroutine of its own so that the clerk need not.
type herald struct {
	urgent, routine chan struct{}

	mu          sync.Mutex
	subscribers map[chan struct{}]bool
}

func newHerald() *herald {
	return &herald{urgent: make(chan struct{}, 1), routine: make(chan struct{}, 1), subscribers: map[chan struct{}]bool{}}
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
		if n := h.wake(); n > smallCrowd {
			routine, rested = nil, clock.After(time.Duration(n)*restEach)
		}
	}
}

func (h *herald) wake() (woken int) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for slot := range h.subscribers {
		signal(slot)
	}
	return len(h.subscribers)
}

func (h *herald) subscribe() (<-chan struct{}, func()) {
	slot := make(chan struct{}, 1)
	h.mu.Lock()
	defer h.mu.Unlock()
	h.subscribers[slot] = true
	return slot, func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		delete(h.subscribers, slot)
	}
}
