package crt

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"runtime"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/charmbracelet/x/vt"

	"hhr/internal/dev/must"
)

type duplex struct {
	io.Reader
	io.Writer
}

// open returns a console on a stream that writes to w, and its keyboard.
func open(t testing.TB, w io.Writer, o StreamOptions) (*Console, *Stream, io.Writer) {
	keys, typist := io.Pipe()
	t.Cleanup(func() { _ = typist.Close() })
	s := NewStream(duplex{keys, w}, o)
	return New(s), s, typist
}

func scribble(c *Console, chance *rand.Rand) {
	for range 30 {
		a := Attr(chance.IntN(512))
		texts := []string{"x", " ", "a b", "╔═é▀", "\x1b[2J\n", "     "}
		c.Print(chance.IntN(90)-5, chance.IntN(27)-1, a, texts[chance.IntN(len(texts))])
	}
	c.ShowCursor(chance.IntN(160), chance.IntN(25))
}

// A run of diffs must leave a terminal looking as one whole frame would.
func TestDiffsAddUp(t *testing.T) {
	for _, o := range []StreamOptions{
		{Term: "xterm-direct", Cols: 80, Rows: 25}, {Term: "xterm-256color", Cols: 80, Rows: 24},
		{Term: "rxvt", Cols: 100, Rows: 31}, {Term: "linux", Cols: 81, Rows: 25, Charset: ASCII},
		{Term: "vt100", Cols: 80, Rows: 25},
	} {
		patched := vt.NewEmulator(o.Cols, o.Rows)
		c, s, _ := open(t, patched, o)
		chance := rand.New(rand.NewPCG(1, 2))
		for range 60 {
			scribble(c, chance)
			c.Flush()
		}
		compareWithWhole(t, c, patched, o)
		if err := s.Close(); err != nil || patched.IsAltScreen() || patched.CursorHidden() {
			t.Errorf("%s was not put back: %v", o.Term, err)
		}
	}
}

// compareWithWhole fails unless a terminal looks as it would after one whole frame of c.
func compareWithWhole(t *testing.T, c *Console, patched *vt.Emulator, o StreamOptions) {
	t.Helper()
	fresh := vt.NewEmulator(o.Cols, o.Rows)
	whole, s, _ := open(t, fresh, o)
	whole.Screen = c.Screen
	whole.Flush()
	left, top := s.out.window.origin()
	for i := range Width * min(Height, o.Rows) {
		x, y := i%Width, i/Width
		got, want := *patched.CellAt(left+x, top+y), *fresh.CellAt(left+x, top+y)
		if got.Content == " " { // nothing but the background shows
			const reverse = 1 << 5
			got.Style.Fg, got.Style.Attrs = nil, got.Style.Attrs&reverse
			want.Style.Fg, want.Style.Attrs = nil, want.Style.Attrs&reverse
		}
		if !got.Equal(&want) || got.Content != glyphs[o.Charset][c.Cell(x, y).code] {
			t.Fatalf("%s at %d,%d: got %+v, want %+v for %q", o.Term, x, y, got, want, c.Cell(x, y).Rune())
		}
	}
}

func TestOnlyChangesAreSent(t *testing.T) {
	var out bytes.Buffer
	c, _, _ := open(t, &out, StreamOptions{Term: "xterm-256color", Cols: 80, Rows: 25})
	c.Print(10, 2, Yellow, "5-2")
	c.Flush()
	out.Reset()
	c.Clear(White)
	c.Print(10, 2, Yellow, "7-1")
	c.Print(20, 2, Brown.On(Blue), "x")
	c.Bell()
	c.Flush()
	c.Flush()
	if want := "\a\x1b[3;11H7-1\x1b[7C\x1b[38;5;130;48;5;19mx"; out.String() != want {
		t.Errorf("sent %q, want %q", &out, want)
	}
}

func TestCharsetsAndSizesChangeOnTheFly(t *testing.T) {
	var out bytes.Buffer
	c, s, typist := open(t, &out, StreamOptions{Term: "ansi"})
	c.Print(0, 0, LightGray, "╔é←")
	for _, step := range []struct {
		change func()
		want   string
	}{
		{func() {}, "╔é←"},
		{func() { s.SetCharset(ASCII) }, "+e<"},
		{func() { s.Resize(70, 1<<30) }, "This window is 70x1000."},
		{func() { s.Resize(90, 27); s.SetCharset(CP437) }, "\x1b[2;6H\xc9\x82<"},
	} {
		out.Reset()
		step.change()
		if _, err := c.WaitFor(0); err != nil || !strings.Contains(out.String(), step.want) {
			t.Errorf("sent %q (%v), want %q in it", &out, err, step.want)
		}
	}
	must.Get(typist.Write([]byte{0x82}))
	if k, err := c.Key(); k != 'é' {
		t.Errorf("a CP437 keyboard's é came as %v, %v", k, err)
	}
}

func TestAStalledTerminalSkipsFrames(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		near, far := net.Pipe()
		c, news, frames, ended := New(NewStream(near, StreamOptions{})), make(chan struct{}, 1), 0, make(chan error)
		go func() {
			defer c.Listen(news)()
			defer c.Live(func() { frames++; c.Printf(0, 0, White, "%d", frames) })()
			_, err := c.Key()
			ended <- err
		}()
		for range 100 {
			synctest.Wait()
			select {
			case news <- struct{}{}:
			default:
			}
		}
		go func() { _, _ = io.Copy(io.Discard, far) }()
		synctest.Wait()
		if err := errors.Join(far.Close(), <-ended); frames != 2 || !errors.Is(err, ErrHangup) {
			t.Errorf("drew %d frames and ended with %v; want the first and the latest, and a hang-up", frames, err)
		}
	})
}

func TestPassthrough(t *testing.T) {
	var out bytes.Buffer
	c, _, _ := open(t, &out, StreamOptions{})
	if err := c.Passthrough([]byte("a\x1b[4ib")); err == nil || out.Len() > 0 {
		t.Error("data that would escape from the printer was sent")
	}
	if err := c.Passthrough([]byte("\x1b@hello")); err != nil || out.String() != "\x1b[5i\x1b@hello\x1b[4i" {
		t.Errorf("sent %q, %v", &out, err)
	}
}

// BenchmarkStreamMemory measures a remote console that has drawn its screen,
// with the stack of the goroutine that reads its keys.
func BenchmarkStreamMemory(b *testing.B) {
	inUse := func() float64 {
		var m runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&m)
		return float64(m.HeapAlloc + m.StackInuse)
	}
	const n = 1000
	for b.Loop() {
		consoles, before := make([]*Console, n), inUse()
		for i := range consoles {
			consoles[i], _, _ = open(b, io.Discard, StreamOptions{})
			consoles[i].Title("RACE", fmt.Sprint(i))
			consoles[i].Flush()
		}
		b.ReportMetric((inUse()-before)/n/1024, "KiB/console")
		runtime.KeepAlive(consoles)
	}
}
