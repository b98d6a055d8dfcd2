package crt

import (
	"slices"
	"sync"
	"time"
)

const (
	// maxAhead is how many keys may be typed ahead. Any more are lost.
	maxAhead = 1024
	// A held key starts to repeat within repeatDelay, and goes on with gaps
	// shorter than repeatGap.
	repeatDelay = 700 * time.Millisecond
	repeatGap   = 110 * time.Millisecond
	// heldRepeats is how many quick repeats show that a key is being held.
	heldRepeats = 6
)

// A keyboard queues the input of a real terminal for its console. Feeding it
// never blocks, so the terminal is always read and Ctrl-C always seen.
type keyboard struct {
	ready chan struct{} // signalled when poll may have something

	mu     sync.Mutex
	room   sync.Cond // signalled when awaitRoom may be over
	parser parser
	timer  *time.Timer // runs expire
	due    time.Time   // when the parser stops waiting for the rest of a sequence
	window window
	queue  []Event
	full   bool // keys were lost, and so are any more until the queue empties
	redraw bool
	err    error // returned once the queue is empty

	last    Key // the latest key
	lastAt  time.Time
	repeats int // how often it has come again quickly
	state   keyState
}

// A keyState says whether the latest key may have been held down since before
// a Drain. Terminals report no releases, so only timing can tell.
type keyState uint8

const (
	released  keyState = iota
	maybeHeld          // it was pressed just before the Drain
	pending            // it came again, and is held back in case it is an auto-repeat
	held               // it is repeating, and is dropped
)

func newKeyboard(w window) *keyboard {
	k := &keyboard{ready: make(chan struct{}, 1), window: w}
	k.parser.emit = k.push
	k.room.L = &k.mu
	return k
}

// change runs f under the lock, and wakes a read that is waiting.
func (k *keyboard) change(f func()) {
	k.mu.Lock()
	f()
	k.mu.Unlock()
	k.room.Signal()
	select {
	case k.ready <- struct{}{}:
	default:
	}
}

func (k *keyboard) feed(data []byte) {
	k.change(func() {
		k.parser.feed(data)
		k.due = time.Now().Add(k.parser.timeout())
		k.setTimer()
	})
}

// setTimer arranges for expire, if anything is waiting on time.
func (k *keyboard) setTimer() {
	var when time.Time
	if k.parser.timeout() > 0 {
		when = k.due
	}
	if k.state == pending {
		when = earlier(when, k.lastAt.Add(repeatGap))
	}
	switch {
	case when.IsZero():
	case k.timer == nil:
		k.timer = time.AfterFunc(time.Until(when), func() { k.change(k.expire) })
	default:
		k.timer.Reset(time.Until(when))
	}
}

func (k *keyboard) expire() {
	if time.Since(k.due) >= 0 {
		k.parser.expire()
	}
	if k.state == pending && time.Since(k.lastAt) >= repeatGap {
		k.release()
	}
	k.setTimer()
}

// release delivers a key that was held back in case it was an auto-repeat.
func (k *keyboard) release() {
	if k.state == pending {
		k.queue = append(k.queue, Event{Key: k.last})
	}
	k.state = released
}

// push takes an event from the parser.
func (k *keyboard) push(ev Event) {
	switch {
	case k.err != nil:
		return
	case k.parser.lines:
		k.queue = append(k.queue, ev) // awaitRoom keeps it short
		return
	case ev.Key == Ctrl('C'):
		k.err = ErrInterrupt
		return
	case !k.window.fits() && ev.Key != Ctrl('Z'):
		return // nobody can see what it would do
	case ev.Key == Ctrl('L'):
		k.redraw = true
		return
	case k.isRepeat(ev.Key):
		return
	case ev.Key >= Click && ev.Key <= WheelDown:
		x, y := k.window.origin()
		ev.X, ev.Y = ev.X-x, ev.Y-y
		if !Rows(0, Height).Contains(ev.X, ev.Y) {
			return
		}
	}
	k.full = k.full || len(k.queue) >= maxAhead
	if !k.full {
		k.queue = append(k.queue, ev)
	}
}

// isRepeat notes a key, and reports whether it is to be held back or dropped.
func (k *keyboard) isRepeat(key Key) bool {
	gap, same := time.Since(k.lastAt), key == k.last && key < Click
	quick := same && gap < repeatGap
	switch {
	case k.state >= pending && quick:
		k.state = held
	case k.state == maybeHeld && same && gap < repeatDelay:
		k.state = pending
	default:
		k.release()
	}
	k.repeats++
	if !quick {
		k.repeats = 0
	}
	k.last, k.lastAt = key, time.Now()
	return k.state != released
}

func (k *keyboard) drain() {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.queue, k.full = nil, false
	if k.state == held || k.repeats >= heldRepeats {
		k.state = held
	} else {
		k.state = maybeHeld
	}
}

// stop makes read fail with err once the keys already typed have been read.
func (k *keyboard) stop(err error) {
	k.change(func() {
		if k.err == nil {
			k.parser.expire()
			k.err = err
		}
	})
}

// resize notes the size of the window, and asks for a Redraw.
func (k *keyboard) resize(w window) { k.change(func() { k.window, k.redraw = w, true }) }

func (k *keyboard) read(news <-chan struct{}, alarm <-chan time.Time) (Event, error) {
	return k.readBefore(nil, news, alarm)
}

// readBefore is read, but gives up with the zero Event when limit delivers.
func (k *keyboard) readBefore(limit <-chan time.Time, news <-chan struct{}, alarm <-chan time.Time) (Event, error) {
	for {
		if ev, err := k.poll(); ev.Key != 0 || err != nil {
			return ev, err
		}
		select {
		case <-k.ready:
		case <-limit:
			return Event{}, nil
		case <-news:
			return Event{Key: News}, nil
		case <-alarm:
			return Event{Key: Timeout}, nil
		}
	}
}

func (k *keyboard) poll() (Event, error) {
	k.mu.Lock()
	defer k.mu.Unlock()
	switch {
	case k.redraw:
		k.redraw = false
		return Event{Key: Redraw}, nil
	case len(k.queue) == 0:
		return Event{}, k.err
	}
	ev := k.queue[0]
	k.queue = slices.Delete(k.queue, 0, 1)
	k.room.Signal()
	if len(k.queue) == 0 {
		k.queue, k.full = nil, false
	}
	return ev, nil
}
