package crt

import "time"

// A Driver joins a Console to a display and a keyboard. The console calls it
// from one goroutine. Only this package's drivers play tunes: any other has the
// bell, unless the console is given a [Speaker].
type Driver interface {
	// Show brings the display up to date. It must not keep the frame.
	Show(*Frame) error
	// Read waits for input, and gives up with a News or Timeout event when one
	// of the channels delivers. An error ends the console.
	Read(news <-chan struct{}, alarm <-chan time.Time) (Event, error)
	// Drain drops keys typed ahead, and the repeats of one still held down.
	Drain()
	// Look says what the display cannot show.
	Look() Look
}

// A Frame is what has changed since the last one.
type Frame struct {
	Screen  *Screen // all the cells
	Changed []Span  // those that differ, in reading order
	Cursor  Cursor
	Bell    bool

	music []byte // for the terminal, after the cells
}

// A Span is N cells of row Y, from column X.
type Span struct{ X, Y, N uint8 }

// A Cursor is the place where typing shows.
type Cursor struct {
	X, Y    int
	Visible bool
}

// A Look is what a display lacks. Drivers make any screen readable without
// colour or in ASCII; a picture may do better by asking.
type Look struct {
	Mono, ASCII bool
	// FewColors is set for a terminal of 8 or 16 colours. There a bright background
	// may show as its dark form, and brown may be a dark yellow.
	FewColors bool
}

// A Clock tells a Console the time.
type Clock interface {
	Now() time.Time
	After(time.Duration) <-chan time.Time
}

type systemClock struct{}

func (systemClock) Now() time.Time                         { return time.Now() }
func (systemClock) After(d time.Duration) <-chan time.Time { return time.After(d) }
