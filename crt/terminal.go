package crt

import (
	"cmp"
	"io"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/uniseg"
)

// closeWait is how long a terminal that has stopped reading can delay an exit.
const closeWait = 2 * time.Second

// A terminal is the Driver for the process's own terminal, on tcell.
type terminal struct {
	tty       tcell.Tty
	keys      *keyboard
	depth     depth
	charset   Charset
	sound     Sound
	noSuspend bool
	stopping  atomic.Bool // tcell is ending the read, so its failure is no hang-up

	mu     sync.Mutex
	screen tcell.Screen // nil once closed
	away   bool         // the shell has the terminal, so nothing may be drawn
	window window
	erased bool // the window has been cleared since the last Redraw
}

func openTerminal(o Options) (*terminal, error) {
	if err := awaitForeground(); err != nil {
		return nil, err
	}
	tty, err := openTty()
	if err != nil {
		return nil, err
	}
	info, err := lookUpTerminal()
	if err != nil {
		return nil, err
	}
	t := &terminal{tty: tty, keys: newKeyboard(newWindow(0, 0)), noSuspend: o.NoSuspend || !hasShell()}
	t.keys.parser.dialect = dialectOf(os.Getenv("TERM"))
	tcell.SetEncodingFallback(tcell.EncodingFallbackASCII)
	// Every glyph fills one cell. With RUNEWIDTH_EASTASIAN set, tcell would give two to each box line.
	uniseg.EastAsianAmbiguousWidth = 1
	t.screen, err = tcell.NewTerminfoScreenFromTtyTerminfo(divertedTty{tty, t}, info)
	if err != nil {
		return nil, err
	}
	if err := t.screen.Init(); err != nil {
		return nil, err
	}
	t.screen.EnableMouse(tcell.MouseButtonEvents)
	t.screen.EnablePaste()
	if !o.Mono {
		t.depth = depthWith(t.screen.Colors())
	}
	if o.ASCII || !takesUTF8() {
		t.charset = ASCII
	}
	t.sound = cmp.Or(o.Sound, SoundOf(os.Getenv))
	if t.sound == SoundAuto {
		_, _ = io.WriteString(tty, questionFor(os.Getenv("TERM"))) // with no answer, it has the bell
	}
	t.repaint()
	t.keys.change(func() { t.keys.redraw = false }) // the first frame is whole, and a second would flicker
	screen := t.screen
	Go(func() {
		// All that tcell has to report is resizes, which the tty reports too.
		for screen.PollEvent() != nil {
			continue
		}
	})
	return t, nil
}

// A divertedTty gives its input to our keyboard instead of to tcell; see parser.
// Also, tcell cannot close while its queue is full of unread keys.
type divertedTty struct {
	tcell.Tty
	t *terminal
}

func (d divertedTty) Read(buf []byte) (int, error) {
	n, err := d.Tty.Read(buf)
	d.t.keys.feed(buf[:n])
	if err != nil && !d.t.stopping.Load() {
		d.t.keys.stop(ErrHangup)
	}
	return 0, err
}

func (d divertedTty) Start() error {
	d.t.stopping.Store(false)
	return d.Tty.Start()
}

func (d divertedTty) Drain() error {
	d.t.stopping.Store(true)
	return d.Tty.Drain()
}

func (d divertedTty) NotifyResize(notify func()) {
	if notify != nil {
		notify = d.t.repaint
	}
	d.Tty.NotifyResize(notify)
}

// repaint asks the console for every cell, to suit the window as it now is.
func (t *terminal) repaint() {
	if size, err := t.tty.WindowSize(); err == nil {
		t.keys.resize(newWindow(size.Width, size.Height))
	}
}

func (t *terminal) Look() Look { return lookOf(t.depth, t.charset) }

func (t *terminal) Sound() Sound { return t.keys.sound(t.sound) }

func (t *terminal) Drain() { t.keys.drain() }

func (t *terminal) Read(news <-chan struct{}, alarm <-chan time.Time) (Event, error) {
	for {
		ev, err := t.keys.read(news, alarm)
		t.erased = t.erased && ev.Key != Redraw
		if ev.Key != Ctrl('Z') {
			return ev, err
		}
		if !t.noSuspend {
			t.suspend()
		}
	}
}

func (t *terminal) write(data []byte) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.away {
		return errAway
	}
	_, err := t.tty.Write(data)
	return err
}

// close puts the terminal back. It may be called twice, from any goroutine.
// It does not end the console: after a panic elsewhere, the program would then
// return, and might exit before the panic had been printed.
func (t *terminal) close() {
	done := make(chan struct{})
	go func() {
		defer close(done)
		t.mu.Lock()
		defer t.mu.Unlock()
		if t.screen != nil {
			t.screen.Fini()
			t.screen = nil
		}
	}()
	select {
	case <-done:
	case <-time.After(closeWait):
	}
}

func (t *terminal) Show(f *Frame) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.screen == nil || t.away {
		return nil // the process is on its way out, or will draw every cell on its return
	}
	if !t.erased {
		t.erase()
	}
	t.screen.HideCursor()
	if t.window.fits() {
		t.put(f)
	}
	t.screen.Show()
	if len(f.music) > 0 {
		_, _ = t.tty.Write(f.music) // as with the cells, it is the reader that finds a hang-up
	}
	if f.Bell {
		return t.screen.Beep()
	}
	return nil
}

// erase takes the window's new size, and blanks it.
func (t *terminal) erase() {
	plain := t.style(LightGray)
	t.screen.SetStyle(plain)
	t.screen.Fill(' ', plain)
	t.screen.Sync()
	t.window, t.erased = newWindow(t.screen.Size()), true
	if !t.window.fits() {
		for y, line := range t.window.tooSmallText() {
			t.screen.PutStrStyled(0, y, line, plain)
		}
	}
}

func (t *terminal) put(f *Frame) {
	left, top := t.window.origin()
	for _, span := range f.Changed {
		for x, y := int(span.X), int(span.Y); x < int(span.X+span.N); x++ {
			cell := f.Screen.cells[y][x]
			t.screen.Put(left+x, top+y, glyphs[t.charset][cell.code], t.style(cell.Attr()))
		}
	}
	if f.Cursor.Visible {
		t.screen.ShowCursor(left+f.Cursor.X, top+f.Cursor.Y)
	}
}

func (t *terminal) style(a Attr) tcell.Style {
	p := t.depth.pen(a)
	style := tcell.StyleDefault.Bold(p.bold).Reverse(p.reverse).Blink(p.blink)
	switch t.depth {
	case depthMono:
		return style
	case depthRGB:
		return style.Foreground(tcell.NewHexColor(p.fg)).Background(tcell.NewHexColor(p.bg))
	}
	return style.Foreground(tcell.PaletteColor(int(p.fg))).Background(tcell.PaletteColor(int(p.bg)))
}
