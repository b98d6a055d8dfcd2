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
	// repeatRun is how many quick repeats show that a key is being held.
	repeatRun = 6
)

// A keyboard queues the input of a real terminal for its console. Feeding it
// never blocks, so the terminal is always read and Ctrl-C always seen.
type keyboard struct {
	ready chan struct{} // signalled when poll may have something

	mu     sync.Mutex
	parser parser
	timer  *time.Timer // runs expire
	due    time.Time   // when the parser's patience ends
	window window
	queue  []Event
	full   bool // keys were lost, and so are any more until the queue empties
	redraw bool
	err    error // follows the queue

	last   Key // the latest key, when it came, and how often it has repeated
	lastAt time.Time
	run    int
	watch  watch
}

// A watch is what Drain suspects of the last key.
type watch uint8

const (
	released  watch = iota
	maybeHeld       // it was pressed just before the Drain
	onTrial         // it came again, and is kept back to see whether more follow
	held            // it is repeating
)

func newKeyboard(w window) *keyboard {
	k := &keyboard{ready: make(chan struct{}, 1), window: w}
	k.parser.emit = k.push
	return k
}

// change runs f under the lock, and lets the console look again.
func (k *keyboard) change(f func()) {
	k.mu.Lock()
	f()
	k.mu.Unlock()
	select {
	case k.ready <- struct{}{}:
	default:
	}
}

func (k *keyboard) feed(data []byte) {
	k.change(func() {
		k.parser.feed(data)
		k.due = time.Now().Add(k.parser.patience())
		k.setTimer()
	})
}

// setTimer arranges for expire, if anything is waiting on time.
func (k *keyboard) setTimer() {
	var when time.Time
	if k.parser.patience() > 0 {
		when = k.due
	}
	if k.watch == onTrial {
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
	if k.watch == onTrial && time.Since(k.lastAt) >= repeatGap {
		k.acquit()
	}
	k.setTimer()
}

// acquit ends the watch, and delivers a key that was on trial.
func (k *keyboard) acquit() {
	if k.watch == onTrial {
		k.queue = append(k.queue, Event{Key: k.last})
	}
	k.watch = released
}

// push takes an event from the parser.
func (k *keyboard) push(ev Event) {
	switch {
	case k.err != nil:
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
		if ev.X, ev.Y = ev.X-x, ev.Y-y; !Rows(0, Height).Contains(ev.X, ev.Y) {
			return
		}
	}
	if k.full = k.full || len(k.queue) >= maxAhead; !k.full {
		k.queue = append(k.queue, ev)
	}
}

// isRepeat notes a key, and reports whether it must be kept back because it
// may have been held down since before a Drain. Terminals report no releases.
func (k *keyboard) isRepeat(key Key) bool {
	gap, same := time.Since(k.lastAt), key == k.last && key < Click
	quick := same && gap < repeatGap
	switch {
	case k.watch >= onTrial && quick:
		k.watch = held
	case k.watch == maybeHeld && same && gap < repeatDelay:
		k.watch = onTrial
	default:
		k.acquit()
	}
	if k.run++; !quick {
		k.run = 0
	}
	k.last, k.lastAt = key, time.Now()
	return k.watch != released
}

func (k *keyboard) drain() {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.queue, k.full = nil, false
	if k.watch == held || k.run >= repeatRun {
		k.watch = held
	} else {
		k.watch = maybeHeld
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
	for {
		if ev, err := k.poll(); ev.Key != 0 || err != nil {
			return ev, err
		}
		select {
		case <-k.ready:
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
	if k.queue = slices.Delete(k.queue, 0, 1); len(k.queue) == 0 {
		k.queue, k.full = nil, false
	}
	return ev, nil
}
