package crt

import (
	"slices"
	"time"
)

// Wait shows the screen, and waits for a key, the mouse, a paste or news.
// It answers F1 and ? itself if the screen has help, and then reports News.
func (c *Console) Wait() (Event, error) { return c.wait(time.Time{}, nil) }

// WaitUntil is Wait that gives up at t, with a Timeout event. The zero time
// never comes.
func (c *Console) WaitUntil(t time.Time) (Event, error) { return c.wait(t, nil) }

// WaitFor is Wait that gives up after d, with a Timeout event. With 0 it only
// looks for a key that is already there.
func (c *Console) WaitFor(d time.Duration) (Event, error) { return c.wait(c.Now().Add(d), nil) }

// Key waits for any key, or a click.
func (c *Console) Key() (Key, error) { return c.keyBy(time.Time{}) }

// Pause waits for d, or until any key or a click, which it returns. If there
// was none it returns Timeout.
func (c *Console) Pause(d time.Duration) (Key, error) { return c.keyBy(c.Now().Add(d)) }

func (c *Console) keyBy(t time.Time) (Key, error) {
	for {
		ev, err := c.WaitUntil(t)
		if err != nil || ev.Key.Pressed() || ev.Key == Timeout {
			return ev.Key, err
		}
	}
}

// Choose waits for one of the keys, or Esc, and returns it. A letter may be
// typed in either case, unless both are among the keys.
func (c *Console) Choose(keys ...Key) (Key, error) {
	for {
		k, err := c.Key()
		if err != nil || k == Esc {
			return k, err
		}
		if i := match(keys, k); i >= 0 {
			return keys[i], nil
		}
	}
}

// match returns the index of k in keys, in its own case if possible, or -1.
func match(keys []Key, k Key) int {
	if i := slices.Index(keys, k); i >= 0 {
		return i
	}
	return slices.IndexFunc(keys, func(key Key) bool { return key.Upper() == k.Upper() })
}

// Drain drops what was typed ahead, and the repeats of a key that is still
// held down. Call it before a question that must not be answered by accident.
// An open [Console.Aside] keeps its keys.
func (c *Console) Drain() {
	c.unread = nil
	if c.aside == nil {
		c.driver.Drain()
	}
}

// Unread makes ev the result of the next wait, ahead of any that were unread before.
func (c *Console) Unread(ev Event) {
	if ev.Key != 0 {
		c.unread = append(c.unread, ev)
	}
}

// A taker is a widget that needs characters which would otherwise call for help or open an Aside.
type taker interface{ takes(Key) bool }

// wait implements every kind of wait. The widget may be nil.
func (c *Console) wait(until time.Time, widget taker) (Event, error) {
	c.typist.letter = Event{}
	ev, err := c.next(until)
	atCursor := c.cursor.Visible
	c.cursor = Cursor{}
	switch {
	case err != nil:
		c.interruptTypist()
		return Event{}, err
	case ev.Key == Timeout:
		return ev, nil
	case ev.Key == News:
		return c.takeNews()
	case c.aside != nil:
		return c.routeToAside(ev)
	}
	ev, err = c.route(ev, widget)
	c.typist.inText = atCursor && (ev.Key.Printable() || ev.Key == Enter)
	return ev, err
}

func (c *Console) takeNews() (Event, error) {
	if err := c.check(); err != nil {
		c.interruptTypist()
		return Event{}, err
	}
	c.refresh()
	return Event{Key: News}, nil
}

// route decides who gets some input. The screen sees what it does not get as News.
func (c *Console) route(ev Event, widget taker) (Event, error) {
	if ev.Key == Click {
		ev.Key = c.clicked(ev.X, ev.Y)
	}
	switch {
	case c.drops(ev.Key):
	case widget != nil && ev.Key.Printable() && widget.takes(ev.Key):
		return ev, nil
	case c.interceptor.wants(ev.Key):
		return Event{Key: News}, c.intercept(ev.Key)
	case c.asksForHelp(ev.Key):
		return Event{Key: News}, c.showHelp()
	case !c.openAside(ev.Key):
		return ev, nil
	}
	return Event{Key: News}, nil
}

func (c *Console) routeToAside(ev Event) (Event, error) {
	if c.asksForHelp(ev.Key) && (ev.Key == F1 || !c.aside.takes(ev.Key)) {
		return Event{Key: News}, c.showHelp()
	}
	if !ev.Key.Printable() && c.interceptor.wants(ev.Key) {
		return Event{Key: News}, c.intercept(ev.Key)
	}
	if c.aside.Scrollback != nil && (ev.Key == PgUp || ev.Key == Up) {
		return Event{Key: News}, c.showScrollback()
	}
	c.editAside(ev)
	return Event{Key: News}, nil
}

func (c *Console) asksForHelp(key Key) bool { return c.helpText != "" && (key == F1 || key == '?') }

// next shows the screen and returns the next event that a screen may see.
func (c *Console) next(until time.Time) (Event, error) {
	for {
		if err := c.check(); err != nil {
			return Event{}, err
		}
		c.flush(until)
		if c.err != nil {
			return Event{}, c.err
		}
		if last := len(c.unread) - 1; last >= 0 {
			ev := c.unread[last]
			c.unread = c.unread[:last]
			return ev, nil
		}
		var alarm <-chan time.Time
		end := c.endOfWait(until)
		first := earlier(earlier(end, c.noteUntil), earlier(c.soundDue(), c.mute.noticeUntil))
		if !first.IsZero() {
			alarm = c.Clock.After(first.Sub(c.Now()))
		}
		c.typist.waited = true
		ev, err := c.driver.Read(c.news, alarm)
		switch {
		case err != nil:
			c.err = err
		case ev.Key == Ctrl('C'):
			c.err = ErrInterrupt
		case ev.Key == Redraw:
			c.stale = true
		case ev.Key == c.mute.key && ev.Key != 0:
			c.toggleMute()
		case ev.Key != Timeout:
			return ev, nil
		case !first.Equal(end):
			// The alarm was for the sound, its notice or the title's note, which the next flush sees to.
		case first.Equal(c.deadline):
			return Event{}, ErrDeadline
		case first.Equal(c.wake):
			c.wake = time.Time{}
			return Event{Key: News}, nil
		default:
			return ev, nil
		}
	}
}

// endOfWait returns when time will end a wait that was to last until the given time.
func (c *Console) endOfWait(until time.Time) time.Time {
	return earlier(until, earlier(c.wake, c.deadline))
}

// earlier returns the first of two times, where the zero time means never.
func earlier(a, b time.Time) time.Time {
	if a.IsZero() || !b.IsZero() && b.Before(a) {
		return b
	}
	return a
}
