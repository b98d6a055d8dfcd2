package crt

import (
	"cmp"
	"fmt"
	"io"
	"sync"
	"time"
)

// StreamOptions describe the terminal at the far end of a Stream.
type StreamOptions struct {
	Term       string // its TERM, which chooses among a few fixed sets of colours and keys
	Cols, Rows int    // 0 if unknown; at most 1,000 count
	Charset    Charset
	Mono       bool
	Sound      Sound // see SoundOf; SoundAuto goes by Term, and by asking the terminal
	Lines      bool  // begin as after SetLines(true), so that no key is read for a screen first
}

// A Stream is a Driver for an ANSI terminal at the other end of a connection.
// It is small and quick enough to serve thousands at once.
//
// Each frame is one Write, unless there is a [Ration]. While that blocks, only its own console waits, and
// then draws the latest state: a slow terminal skips frames. Closing the
// connection is what frees a console whose terminal has stopped reading.
type Stream struct {
	w        io.Writer
	keys     *keyboard
	question string // asked of the terminal with the first frame

	mu      sync.Mutex
	options StreamOptions

	// The rest belongs to the console's goroutine.
	out    encoder
	begun  bool
	erased bool // the terminal has been cleared since the last Redraw
	clicks bool // it has been asked to report them

	rationed *rationed // nil unless there is a Ration
}

// NewStream returns a driver on rw, and reads from rw until that fails. It
// writes nothing before the first frame.
func NewStream(rw io.ReadWriter, o StreamOptions) *Stream {
	s := &Stream{w: rw, keys: newKeyboard(newWindow(o.Cols, o.Rows)), options: o}
	s.keys.parser.cp437 = o.Charset == CP437
	s.keys.parser.dialect = dialectOf(o.Term)
	s.keys.parser.lines = o.Lines
	s.question = questionFor(o.Term)
	s.out = s.newEncoder()
	go s.listen(rw)
	return s
}

func (s *Stream) listen(r io.Reader) {
	defer s.keys.stop(ErrHangup)
	buf := make([]byte, 256)
	for {
		n, err := r.Read(buf)
		s.keys.feed(buf[:n])
		if err != nil {
			return
		}
		s.keys.awaitRoom()
	}
}

// Resize tells the stream the terminal's new size. Like the Set methods and
// Stop, it may be called from any goroutine.
func (s *Stream) Resize(cols, rows int) {
	s.set(func(o *StreamOptions) { o.Cols, o.Rows = cols, rows })
}

// SetCharset changes the character set.
func (s *Stream) SetCharset(cs Charset) { s.set(func(o *StreamOptions) { o.Charset = cs }) }

// SetMono turns colour off, or back to what the terminal's name allows.
func (s *Stream) SetMono(mono bool) { s.set(func(o *StreamOptions) { o.Mono = mono }) }

// SetSound changes how the terminal is made to sound.
func (s *Stream) SetSound(sound Sound) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.options.Sound = sound
}

// Sound returns how the terminal is made to sound, which is never SoundAuto.
func (s *Stream) Sound() Sound {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.keys.sound(cmp.Or(s.options.Sound, soundOfTerm(s.options.Term)))
}

func (s *Stream) set(change func(*StreamOptions)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	change(&s.options)
	s.keys.change(func() { s.keys.parser.cp437 = s.options.Charset == CP437 })
	s.keys.resize(newWindow(s.options.Cols, s.options.Rows))
}

// Stop ends the console: its waits fail with err, which should wrap ErrHangup
// or ErrInterrupt.
func (s *Stream) Stop(err error) {
	s.keys.drain()
	s.keys.stop(err)
}

func (s *Stream) newEncoder() encoder {
	s.mu.Lock()
	defer s.mu.Unlock()
	o := s.options
	e := encoder{window: newWindow(o.Cols, o.Rows), depth: depthOf(o.Term), charset: o.Charset % charsets}
	e.glyphs = &glyphs[e.charset]
	if s.thrifty() {
		e.economize()
	}
	if o.Mono {
		e.depth = depthMono
	}
	return e
}

// Look implements Driver.
func (s *Stream) Look() Look { return lookOf(s.out.depth, s.out.charset) }

// Drain implements Driver.
func (s *Stream) Drain() { s.keys.drain() }

// Read implements Driver.
func (s *Stream) Read(news <-chan struct{}, alarm <-chan time.Time) (Event, error) {
	read := s.keys.read
	if s.rationed != nil {
		read = s.readRationed
	}
	ev, err := read(news, alarm)
	if ev.Key == Redraw {
		s.out, s.erased = s.newEncoder(), false
	}
	return ev, err
}

// The alternate screen, no wrapping, a numeric keypad, and marked pastes; clicks; and back.
const (
	enterScreen = "\x1b[?1049h\x1b[?7l\x1b>\x1b[?2004h"
	askClicks   = "\x1b[?1000h\x1b[?1006h"
	leaveScreen = "\x1b[0m\x1b[2J\x1b[H\x1b[?2004l\x1b[?1006l\x1b[?1000l\x1b[?7h\x1b[?25h\x1b[?1049l"
)

// frameBuffers are shared, so that an idle console holds none.
var frameBuffers = sync.Pool{New: func() any { return new([]byte) }}

// Show implements Driver.
func (s *Stream) Show(f *Frame) error {
	if s.rationed != nil {
		return s.showRationed(f)
	}
	buf := frameBuffers.Get().(*[]byte)
	defer frameBuffers.Put(buf)
	*buf = append(s.out.frame(s.prepare((*buf)[:0]), f), f.music...)
	return s.write(*buf)
}

// prepare appends whatever the terminal needs before any cells.
func (s *Stream) prepare(b []byte) []byte {
	if !s.begun {
		b = append(b, enterScreen...)
		b = append(b, s.question...)
	}
	if !s.clicks && !s.thrifty() {
		b, s.clicks = append(b, askClicks...), true
	}
	if !s.erased {
		b = s.out.erase(b)
	}
	s.begun, s.erased = true, true
	return b
}

func (s *Stream) write(b []byte) error {
	if len(b) == 0 {
		return nil
	}
	if _, err := s.w.Write(b); err != nil {
		return fmt.Errorf("%w: %w", ErrHangup, err)
	}
	return nil
}

// Close puts the terminal back as it was, after which plain text may follow.
// Call it when the console's screens have returned. The connection stays open.
func (s *Stream) Close() error {
	s.Stop(ErrHangup)
	return s.leave()
}

func (s *Stream) leave() error {
	if !s.begun {
		return nil
	}
	s.begun, s.erased, s.clicks = false, false, false
	return s.write([]byte(leaveScreen))
}

func (s *Stream) repaint() { s.set(func(*StreamOptions) {}) }
