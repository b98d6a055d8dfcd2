package crt

import (
	"slices"
	"time"
)

// A Ration limits what a [Stream] sends, for a line of known speed.
type Ration struct {
	// Next returns how many bytes the next Write may have, and the earliest time for it.
	Next func() (bytes int, at time.Time)
	// Thrifty leaves out the mouse, and saves bytes with at most 16 colours and, in UTF-8, boxes of ASCII.
	Thrifty bool
}

// SetRation makes the stream send a frame in pieces, while its console waits, or with nil ends that.
// The console is never held up, and each piece is cut from the latest frame, so nothing stale is sent.
//
// What a key has changed goes first. Then come the cursor's row and the last five, where prompts and
// keys are shown, then numbers that change, such as a countdown, and then whatever has waited longest.
//
// Only the console's goroutine may call SetRation.
func (s *Stream) SetRation(r *Ration) {
	switch {
	case r == nil:
		s.rationed = nil
		s.repaint() // to be given the whole frame
	case s.rationed == nil:
		s.rationed = &rationed{Ration: *r}
	default:
		s.rationed.Ration = *r
	}
	s.out, s.erased = s.newEncoder(), false
}

// rationed is what a stream with a Ration has yet to send.
type rationed struct {
	Ration
	backlog
	cursor Cursor
	bell   bool
	music  []byte
	owed   bool // there may be something to send
}

func (s *Stream) thrifty() bool { return s.rationed != nil && s.rationed.Thrifty }

func (e *encoder) economize() {
	e.depth = min(e.depth, depth16)
	if e.charset == UTF8 {
		e.glyphs = &thriftyGlyphs
	}
}

// showRationed takes a frame in place of the last, and sends a piece of it if the line is free.
func (s *Stream) showRationed(f *Frame) error {
	r := s.rationed
	r.take(f.Screen, time.Now())
	r.cursor, r.bell, r.owed = f.Cursor, r.bell || f.Bell, true
	r.music = append(r.music, f.music...)
	return s.sendPiece()
}

// readRationed sends what is owed while it waits.
func (s *Stream) readRationed(news <-chan struct{}, alarm <-chan time.Time) (Event, error) {
	r := s.rationed
	r.keyed = false
	for {
		var lineFree <-chan time.Time
		if r.owed {
			_, at := r.Next()
			lineFree = time.After(time.Until(at))
		}
		ev, err := s.keys.readBefore(lineFree, news, alarm)
		if ev.Key != 0 || err != nil {
			r.keyed = ev.Key != News && ev.Key != Timeout && ev.Key != Redraw
			return ev, err
		}
		if err := s.sendPiece(); err != nil {
			return Event{}, err
		}
	}
}

func (s *Stream) sendPiece() error {
	r := s.rationed
	limit, at := r.Next()
	if time.Now().Before(at) {
		return nil
	}
	if r.worthErasing(limit) {
		s.erased = false
	}
	if !s.erased {
		r.erase(time.Now())
	}
	last := &Frame{Cursor: r.cursor, Bell: r.bell}
	b, whole := s.appendOwed(s.prepare(nil), limit, last)
	b = append(s.out.frame(b, last), r.music...)
	r.bell, r.music, r.owed = false, nil, !whole
	return s.write(b)
}

// appendOwed appends the most urgent cells, as long as last could still follow within the
// limit. It reports whether that was all of them.
func (s *Stream) appendOwed(b []byte, limit int, last *Frame) (_ []byte, whole bool) {
	r := s.rationed
	if !s.out.window.fits() {
		return b, true
	}
	for _, y := range r.rowsByUrgency(min(Height, s.out.window.rows), r.cursor) {
		want, have := &r.want.cells[y], &r.have.cells[y]
		for x := firstChange(want, have); x < Width; x = firstChange(want, have) {
			trial := s.out
			more, end := trial.mend(b, want, have, x, y)
			ending := trial
			if len(b) > 0 && len(ending.frame(more, last)) > limit {
				return b, false
			}
			b, s.out = more, trial
			copy(have[x:end], want[x:end])
		}
		r.rows[y] = staleRow{}
	}
	return b, true
}

// mend sends a few cells of a row from column x, and returns the column after them.
func (e *encoder) mend(b []byte, want, have *[Width]Cell, x, y int) (_ []byte, end int) {
	const eraseLine = "\x1b[K"
	if !slices.ContainsFunc(want[x:], Cell.shows) && countChanges(want[x:], have[x:]) > len(eraseLine) {
		b = e.moveTo(b, x, y)
		p := e.penFor(want[x])
		if p != e.pen {
			b = e.setPen(b, p)
		}
		return append(b, eraseLine...), Width
	}
	const maxRun = 4
	end = x + 1
	for end < min(x+maxRun, Width) && want[end] != have[end] {
		end++
	}
	return e.span(b, want, Span{uint8(x), uint8(y), uint8(end - x)}), end
}
