package office

import (
	"runtime"
	"slices"
	"sync"
	"time"
)

// A routine change costs every subscriber a redraw, so a large crowd is woken for
// one less often: every two seconds at 10,000. A small one is woken at once.
const (
	restEach   = 200 * time.Microsecond
	smallCrowd = 50
)

// wave is how many subscribers are woken before the notifier lets them run. Waking
// ten thousand at once would put the Marshall's next key at the back of them all.
const wave = 32

// The notifier wakes the subscribers, on a goroutine of its own so that the worker need not.
type notifier struct {
	urgent, routine chan struct{}

	mu          sync.Mutex
	subscribers []chan struct{} // in order of arrival, which keeps a round in step with memory
	round       []chan struct{} // the run goroutine's copy of them
}

func newNotifier() *notifier {
	return &notifier{urgent: make(chan struct{}, 1), routine: make(chan struct{}, 1)}
}

// signal leaves a signal in a channel that holds one, unless one is there already.
func signal(ch chan<- struct{}) {
	select {
	case ch <- struct{}{}:
	default:
	}
}

func (n *notifier) announce(routine bool) {
	if routine {
		signal(n.routine)
	} else {
		signal(n.urgent)
	}
}

func (n *notifier) run(clock Clock, done <-chan struct{}) {
	routine := n.routine
	var rested <-chan time.Time
	for {
		select {
		case <-n.urgent:
		case <-routine:
		case <-rested:
			routine, rested = n.routine, nil
			continue
		case <-done:
			n.wake()
			return
		}
		select {
		case <-n.routine: // this round covers it too
		default:
		}
		if woken := n.wake(); woken > smallCrowd {
			routine, rested = nil, clock.After(time.Duration(woken)*restEach)
		}
	}
}

func (n *notifier) wake() (woken int) {
	n.mu.Lock()
	n.round = append(n.round[:0], n.subscribers...)
	n.mu.Unlock()
	for i, ch := range n.round {
		signal(ch)
		if i%wave == wave-1 {
			runtime.Gosched()
		}
	}
	return len(n.round)
}

func (n *notifier) subscribe() (<-chan struct{}, func()) {
	ch := make(chan struct{}, 1)
	n.mu.Lock()
	defer n.mu.Unlock()
	n.subscribers = append(n.subscribers, ch)
	return ch, func() {
		n.mu.Lock()
		defer n.mu.Unlock()
		if i := slices.Index(n.subscribers, ch); i >= 0 {
			n.subscribers = slices.Delete(n.subscribers, i, i+1)
		}
	}
}
