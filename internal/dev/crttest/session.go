// Package crttest plays screens on a console in memory, with a clock that
// moves only when told to.
//
//	s := crttest.Start(t, window) // window is a func(*crt.Console) error
//	s.Type("bOmaha\r")
//	s.Want("Two dollars on Omaha.")
//	s.Golden("sold") // testdata/sold.golden; go test -update writes it
//	s.Press(crt.Enter, crt.Esc)
//	err := s.Result()
//
// Every call returns once the screen is waiting again or has ended, so there
// is nothing to sleep for, and no key counts as typed ahead.
//
// Every screen that a test reaches must show its keys once, on the strip, and
// leave row 23 blank. One that does not fails the test.
package crttest

import (
	"strings"
	"testing"
	"time"

	"hhr/crt"
)

// maxWait is how long, in real time, a screen may take to reach its next wait.
const maxWait = 30 * time.Second

// A Session is a screen being played.
type Session struct {
	t      testing.TB
	driver *driver
	done   chan struct{}
	err    error
}

// Start runs screen on a new console until it first waits. When the test ends
// the console hangs up.
func Start(t testing.TB, screen func(*crt.Console) error) *Session {
	t.Helper()
	return StartWith(t, crt.Look{}, screen)
}

// StartWith is Start on a display that lacks what look says.
func StartWith(t testing.TB, look crt.Look, screen func(*crt.Console) error) *Session {
	t.Helper()
	s := &Session{t: t, driver: newDriver(look), done: make(chan struct{})}
	c := crt.New(s.driver)
	c.Clock, c.Speaker = s.driver, s.driver
	c.MuteKey(crt.F9, nil)
	go func() {
		defer close(s.done)
		s.err = screen(c)
		c.Flush()
	}()
	t.Cleanup(s.reportKeys)
	t.Cleanup(s.Hangup)
	s.settle()
	return s
}

// settle waits until the screen waits with no news pending, or has ended.
func (s *Session) settle() {
	s.t.Helper()
	for s.send(crt.Event{}) && !<-s.driver.idle {
		continue
	}
}

// send delivers ev, and reports false if the screen has ended.
func (s *Session) send(ev crt.Event) bool {
	s.t.Helper()
	select {
	case s.driver.events <- ev:
		return true
	case <-s.done:
	case <-time.After(maxWait):
		s.t.Fatalf("the screen never waited; it shows:\n%s", s.driver.snapshot())
	}
	return false
}

// Send delivers one event.
func (s *Session) Send(ev crt.Event) {
	s.t.Helper()
	s.settle()
	if !s.send(ev) {
		s.t.Fatalf("the screen ended (error: %v) before %v; it shows:\n%s", s.err, ev.Key, s.Text())
	}
	s.settle()
}

// Press presses keys, one after another.
func (s *Session) Press(keys ...crt.Key) {
	s.t.Helper()
	for _, k := range keys {
		s.Send(crt.Event{Key: k})
	}
}

// Type types text, in which \r or \n is Enter and \x1b is Esc.
func (s *Session) Type(text string) {
	s.t.Helper()
	for _, r := range strings.ReplaceAll(text, "\n", "\r") {
		s.Press(crt.Key(r))
	}
}

// Click clicks the left button at x, y.
func (s *Session) Click(x, y int) {
	s.t.Helper()
	s.Send(crt.Event{Key: crt.Click, X: x, Y: y})
}

// ClickOn clicks on the first place that shows text.
func (s *Session) ClickOn(text string) {
	s.t.Helper()
	s.Click(s.Find(text))
}

// Advance moves the clock on by d, stopping for every wait that ends meanwhile.
func (s *Session) Advance(d time.Duration) {
	s.t.Helper()
	s.settle()
	for end := s.driver.Now().Add(d); s.driver.advance(end); {
		s.settle()
	}
}

// Until lets time pass until the screen shows text: the console's time while
// the screen waits for that, and real time for news from other goroutines.
func (s *Session) Until(text string) {
	s.t.Helper()
	for start := time.Now(); !s.Has(text); {
		if s.Ended() || time.Since(start) > maxWait {
			s.Want(text)
			return
		}
		if !s.driver.skip() {
			select {
			case <-s.driver.shown:
			case <-s.done:
			case <-time.After(maxWait):
			}
		}
	}
}

// Screen returns a copy of what is on show.
func (s *Session) Screen() *crt.Screen {
	s.t.Helper()
	s.settle()
	return s.driver.snapshot()
}

// Text returns what is on show, a line a row.
func (s *Session) Text() string {
	s.t.Helper()
	return s.Screen().String()
}

// Has reports whether text is on show.
func (s *Session) Has(text string) bool {
	s.t.Helper()
	return strings.Contains(s.Text(), text)
}

// Find returns the first place that shows text, or fails the test.
func (s *Session) Find(text string) (x, y int) {
	s.t.Helper()
	all := s.Text()
	before, _, found := strings.Cut(all, text)
	if !found {
		s.t.Fatalf("the screen lacks %q; it shows:\n%s", text, all)
	}
	return len([]rune(before[strings.LastIndexByte(before, '\n')+1:])), strings.Count(before, "\n")
}

// Want fails the test unless every text is on show.
func (s *Session) Want(texts ...string) {
	s.t.Helper()
	for _, text := range texts {
		s.Find(text)
	}
}

// WantNot fails the test if any of the texts is on show.
func (s *Session) WantNot(texts ...string) {
	s.t.Helper()
	for _, text := range texts {
		if s.Has(text) {
			s.t.Fatalf("the screen should not show %q:\n%s", text, s.Text())
		}
	}
}

// Golden compares what is on show with a file; see [Golden].
func (s *Session) Golden(name string) {
	s.t.Helper()
	Golden(s.t, name, s.Screen())
}

// Ended reports whether the screen has returned.
func (s *Session) Ended() bool {
	s.settle()
	select {
	case <-s.done:
		return true
	default:
		return false
	}
}

// Result returns the screen's error, and fails the test if it is still waiting.
func (s *Session) Result() error {
	s.t.Helper()
	if !s.Ended() {
		s.t.Fatalf("the screen has not ended; it shows:\n%s", s.Text())
	}
	return s.err
}

// Hangup takes the terminal away, and waits for the screen to return.
func (s *Session) Hangup() {
	s.t.Helper()
	s.driver.hangup()
	select {
	case <-s.done:
	case <-time.After(maxWait):
		s.t.Errorf("the screen did not return after a hang-up; it shows:\n%s", s.driver.snapshot())
	}
}
