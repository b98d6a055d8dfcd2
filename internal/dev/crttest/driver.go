package crttest

import (
	"sync"
	"time"

	"hhr/crt"
)

// Epoch is the time at which every session's clock starts.
var Epoch = time.Date(1989, time.May, 6, 13, 0, 0, 0, time.UTC)

// A driver is a display in memory, and a console's clock and speaker.
type driver struct {
	look   crt.Look
	events chan crt.Event // the zero Event asks for an answer on idle
	idle   chan bool
	shown  chan struct{} // signalled whenever the screen comes to wait
	gone   chan struct{}
	hangup func()

	mu      sync.Mutex
	screen  crt.Screen
	bells   int
	tunes   []string
	playing string
	fault   error // the first that checkKeys found
	now     time.Time
	due     time.Time
	alarm   chan time.Time // rings at due; nil if nothing waits for it
}

func newDriver(look crt.Look) *driver {
	d := &driver{
		look: look, now: Epoch,
		events: make(chan crt.Event), idle: make(chan bool),
		shown: make(chan struct{}, 1), gone: make(chan struct{}),
	}
	d.hangup = sync.OnceFunc(func() { close(d.gone) })
	return d
}

func (d *driver) Look() crt.Look { return d.look }

func (d *driver) Drain() {}

// Show copies only the changed cells, so that every test checks the diff too.
func (d *driver) Show(f *crt.Frame) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	for _, s := range f.Changed {
		d.screen.Copy(f.Screen, crt.Area(int(s.X), int(s.Y), int(s.N), 1))
	}
	return nil
}

func (d *driver) Ready() bool { return true }

func (d *driver) Beep() {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.bells++
}

func (d *driver) Play(t crt.Tune) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if len(t.Notes) > 0 {
		d.tunes = append(d.tunes, t.Name)
	}
	if t.Bell {
		d.bells++
	}
	if !t.Background {
		d.playing = t.Name
	}
}

func (d *driver) Read(news <-chan struct{}, alarm <-chan time.Time) (crt.Event, error) {
	defer func() {
		d.mu.Lock()
		defer d.mu.Unlock()
		d.alarm = nil
	}()
	d.checkShown()
	select {
	case d.shown <- struct{}{}:
	default:
	}
	for {
		select {
		case <-d.gone:
			return crt.Event{}, crt.ErrHangup
		case <-news:
			return crt.Event{Key: crt.News}, nil
		case <-alarm:
			return crt.Event{Key: crt.Timeout}, nil
		case ev := <-d.events:
			if ev.Key != 0 {
				return ev, nil
			}
			d.idle <- len(news) == 0 && len(alarm) == 0
		}
	}
}

func (d *driver) snapshot() *crt.Screen {
	d.mu.Lock()
	defer d.mu.Unlock()
	screen := d.screen
	return &screen
}

func (d *driver) Now() time.Time {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.now
}

func (d *driver) After(wait time.Duration) <-chan time.Time {
	d.mu.Lock()
	defer d.mu.Unlock()
	alarm := make(chan time.Time, 1)
	if wait <= 0 {
		alarm <- d.now
	} else {
		d.alarm, d.due = alarm, d.now.Add(wait)
	}
	return alarm
}

// advance moves the clock towards end, and reports whether an alarm stopped it.
func (d *driver) advance(end time.Time) bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.alarm == nil || d.due.After(end) {
		d.now = end
		return false
	}
	d.ring()
	return true
}

// skip moves the clock to the alarm, and reports whether one was set.
func (d *driver) skip() bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	set := d.alarm != nil
	if set {
		d.ring()
	}
	return set
}

func (d *driver) ring() {
	d.now = d.due
	d.alarm <- d.now
	d.alarm = nil
}
