package crt

import (
	"cmp"
	"errors"
	"slices"
	"time"
)

// Errors that end a wait. The first two are final.
var (
	ErrInterrupt = errors.New("interrupted")          // Ctrl-C, or a signal to stop
	ErrHangup    = errors.New("the terminal hung up") // nobody is there any more
	ErrDeadline  = errors.New("time is up")           // see Console.Deadline
	ErrEsc       = errors.New("cancelled")            // Esc at a prompt
)

// SkipEsc returns err, or nil if it only says that a prompt was cancelled.
func SkipEsc(err error) error {
	if errors.Is(err, ErrEsc) {
		return nil
	}
	return err
}

// Ended reports whether err says that the user has gone, by Ctrl-C or hang-up.
func Ended(err error) bool { return errors.Is(err, ErrInterrupt) || errors.Is(err, ErrHangup) }

// A Console is a Screen that someone is looking at, and their keyboard.
type Console struct {
	Screen
	Clock   Clock   // the system's, unless replaced before the first wait
	Silent  bool    // Bell and Play do nothing, and a tune stops
	Speaker Speaker // if not nil, sounds in place of the terminal

	driver Driver
	shown  Screen
	spare  *Screen // for Save to use again
	stale  bool    // the display has lost what was shown
	raised bool    // the strip was shown a row up
	frame  Frame
	cursor Cursor
	layer
	guards   []func() error
	news     <-chan struct{}
	wake     time.Time
	deadline time.Time
	unread   []Event // the next is the last
	aside    *field  // if one is open
	typist   typist
	sound    soundState
	mute     muteSwitch
	err      error

	interceptor interceptor
	note        TitleNote
	noteUntil   time.Time // when the note on show is to be drawn again; zero for never
}

// A layer is what belongs to the screen on show, besides its cells.
type layer struct {
	spots               []hotSpot
	hints, spareHints   []string // all that Strip was given, and those that did not fit
	helpTitle, helpText string
	moreHint            string
	more                func(*Console) error
	live                func()
	offer               *asideOffer
}

// New returns a console on d, with a black screen.
func New(d Driver) *Console {
	c := &Console{Clock: systemClock{}, driver: d, stale: true}
	c.Clear(LightGray)
	return c
}

// Look says what the display cannot show.
func (c *Console) Look() Look { return c.driver.Look() }

// Now returns the time on the console's clock.
func (c *Console) Now() time.Time { return c.Clock.Now() }

// Err returns the error that ended the console, or nil.
func (c *Console) Err() error { return c.err }

// Clear blanks the screen to a's background, and forgets its hot spots.
func (c *Console) Clear(a Attr) {
	c.Screen.Clear(a)
	c.spots = c.spots[:0]
	c.hints, c.spareHints = nil, nil
}

// ShowCursor shows the cursor at x, y until the next wait ends.
func (c *Console) ShowCursor(x, y int) {
	c.cursor = Cursor{x, y, Rows(0, Height).Contains(x, y)}
}

// Save begins a pop-up or an inner screen, and returns the function that ends
// it: defer c.Save()(). Meanwhile the old screen's hot spots and Live function
// are off. Afterwards they are back, with its cells and its help.
func (c *Console) Save() (restore func()) {
	// A copy on the stack would grow the stack of every session on a server, and
	// a new one each time would keep the garbage collector busy.
	screen, under := c.spare, c.layer
	c.spare = nil
	if screen == nil {
		screen = new(Screen)
	}
	*screen = c.Screen
	c.spots, c.live = nil, nil
	return func() {
		c.Screen = *screen
		c.layer, c.spare = under, screen
		c.refresh()
	}
}

// Flush shows what has been drawn. Every wait does so; call it only before
// slow work. A failure comes back from the next wait.
func (c *Console) Flush() { c.flush(time.Time{}) }

// flush is Flush before a wait that ends at until, at the latest.
func (c *Console) flush(until time.Time) {
	if c.aside != nil {
		defer c.drawAside()()
	} else if c.telling() > 0 {
		defer c.drawDropping()()
	}
	if c.raiseStrip() {
		defer c.swapLastRows()
	}
	c.noteUntil = time.Time{}
	if c.note != nil {
		defer c.drawNote()()
	}
	if c.showsMute() {
		defer c.drawMute()()
	}
	f := &c.frame
	c.addSound(f, c.endOfWait(until))
	f.Screen, f.Changed = &c.Screen, f.Changed[:0]
	for y := range c.cells {
		now, was := &c.cells[y], &c.shown.cells[y]
		if c.stale {
			f.Changed = append(f.Changed, Span{0, uint8(y), Width})
		} else if *now != *was {
			f.Changed = appendChanges(f.Changed, y, now, was)
		}
		*was = *now
	}
	if len(f.Changed) == 0 && !f.Bell && len(f.music) == 0 && f.Cursor == c.cursor {
		return
	}
	f.Cursor, c.stale = c.cursor, false
	c.err = cmp.Or(c.err, c.driver.Show(f))
	f.Bell, f.music = false, nil
}

// Repaint sends every cell again, for a display that has been garbled.
func (c *Console) Repaint() {
	if t, local := c.driver.(*terminal); local {
		t.repaint()
	}
	c.stale = true
}

func appendChanges(spans []Span, y int, now, was *[Width]Cell) []Span {
	for x := 0; x < Width; x++ {
		if now[x] == was[x] {
			continue
		}
		start := x
		for x < Width && now[x] != was[x] {
			x++
		}
		spans = append(spans, Span{uint8(start), uint8(y), uint8(x - start)})
	}
	return spans
}

// A hotSpot is a place where a click stands for a key.
type hotSpot struct {
	Rect
	key Key
}

// Hot makes a left click in r arrive as key, until Clear. A later spot covers
// an earlier one, and the key 0 only removes those that lie within r.
func (c *Console) Hot(r Rect, key Key) {
	c.spots = slices.DeleteFunc(c.spots, func(s hotSpot) bool {
		return r.Contains(s.X, s.Y) && r.Contains(s.X+s.W-1, s.Y+s.H-1)
	})
	if key != 0 && r.W > 0 && r.H > 0 {
		c.spots = append(c.spots, hotSpot{r, key})
	}
}

// clicked returns the key that a click at x, y stands for.
func (c *Console) clicked(x, y int) Key {
	for _, s := range slices.Backward(c.spots) {
		if s.Contains(x, c.drawnRow(y)) {
			return s.key
		}
	}
	return Click
}
