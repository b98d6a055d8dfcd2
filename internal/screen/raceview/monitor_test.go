package raceview_test

import (
	"image/color"
	"io"
	"math"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"

	"hhr/crt"
	"hhr/internal/screen/raceview"
	"hhr/internal/text/cp437"
)

// The rows of the close-up, from the rail down.
const (
	trackTop  = 10
	trackRows = 11
)

// An rgb is a colour as a terminal shows it, such as 0xaa5500.
type rgb uint32

// The first sixteen colours of two terminals, in ANSI order.
var (
	pcColors = [16]rgb{
		0x000000, 0xaa0000, 0x00aa00, 0xaa5500, 0x0000aa, 0xaa00aa, 0x00aaaa, 0xaaaaaa,
		0x555555, 0xff5555, 0x55ff55, 0xffff55, 0x5555ff, 0xff55ff, 0x55ffff, 0xffffff,
	}
	puttyColors = [16]rgb{
		0x000000, 0xbb0000, 0x00bb00, 0xbbbb00, 0x0000bb, 0xbb00bb, 0x00bbbb, 0xbbbbbb,
		0x555555, 0xff5555, 0x55ff55, 0xffff55, 0x5555ff, 0xff55ff, 0x55ffff, 0xffffff,
	}
)

// contrast returns WCAG's ratio, from 1 to 21.
func contrast(a, b rgb) float64 {
	light := func(c rgb) float64 {
		sum := 0.05
		for i, weight := range [...]float64{0.0722, 0.7152, 0.2126} {
			v := float64(c>>(8*i)&0xff) / 255
			sum += weight * min(math.Pow((v+0.055)/1.055, 2.4), v)
		}
		return sum
	}
	return max(light(a), light(b)) / min(light(a), light(b))
}

// A kind is a kind of terminal.
type kind struct {
	term    string
	charset crt.Charset
	colors  *[16]rgb
}

var kinds = map[string]kind{
	"true colour": {"xterm-direct", crt.UTF8, &pcColors},
	"256":         {"xterm-256color", crt.UTF8, &pcColors},
	"PuTTY":       {"xterm", crt.UTF8, &puttyColors},
	"16":          {"xterm-16color", crt.UTF8, &pcColors},
	"8":           {"linux", crt.UTF8, &pcColors},
	"mono":        {"vt100", crt.UTF8, &pcColors},
	"ASCII":       {"xterm-256color", crt.ASCII, &pcColors},
	"mono ASCII":  {"vt100", crt.ASCII, &pcColors},
	"CP437":       {"ansi", crt.CP437, &pcColors},
}

// A monitor is a terminal emulator at the far end of a console's stream.
type monitor struct {
	kind
	console  *crt.Console
	emulator *vt.Emulator
}

func newMonitor(t *testing.T, k kind) *monitor {
	keys, typist := io.Pipe()
	t.Cleanup(func() { _ = typist.Close() })
	m := &monitor{kind: k, emulator: vt.NewEmulator(crt.Width, crt.Height)}
	go func() { _, _ = io.Copy(io.Discard, m.emulator) }() // its answers to the stream's questions
	t.Cleanup(func() { _ = m.emulator.InputPipe().(io.Closer).Close() })
	m.console = crt.New(crt.NewStream(struct {
		io.Reader
		io.Writer
	}{keys, m}, crt.StreamOptions{Term: k.term, Cols: crt.Width, Rows: crt.Height, Charset: k.charset}))
	return m
}

func (m *monitor) Write(sent []byte) (int, error) {
	text := string(sent)
	if m.charset == crt.CP437 {
		text = cp437.Decode(sent)
	}
	_, err := m.emulator.WriteString(text)
	return len(sent), err
}

// A view is the close-up as a terminal shows it.
type view [trackRows][crt.Width]cell

type cell struct {
	glyph  rune
	fg, bg rgb
}

// show sends a scene, and reads the close-up back.
func (m *monitor) show(sc raceview.Scene) *view {
	const bold, reverse = 1, 1 << 5
	sc.Show(m.console)
	m.console.Flush()
	var v view
	for y := range v {
		for x := range v[y] {
			shown := m.emulator.CellAt(x, trackTop+y)
			c := cell{
				[]rune(shown.Content)[0],
				m.rgb(shown.Style.Fg, ansi.White, shown.Style.Attrs&bold != 0),
				m.rgb(shown.Style.Bg, ansi.Black, false),
			}
			if shown.Style.Attrs&reverse != 0 {
				c.fg, c.bg = c.bg, c.fg
			}
			v[y][x] = c
		}
	}
	return &v
}

func (m *monitor) rgb(c color.Color, unset ansi.BasicColor, bold bool) rgb {
	if c == nil {
		c = unset
	}
	basic, isBasic := c.(ansi.BasicColor)
	switch {
	case isBasic && bold:
		return m.colors[basic|8]
	case isBasic:
		return m.colors[basic]
	}
	r, g, b, _ := c.RGBA()
	return rgb(r>>8<<16 | g>>8<<8 | b>>8)
}

// pixel returns the colour of the upper or lower half of a cell, but for any lines or letters in it.
func (v *view) pixel(x, py int) rgb {
	c := v[py/2][x]
	if c.glyph == '█' || c.glyph == [...]rune{'▀', '▄'}[py%2] {
		return c.fg
	}
	return c.bg
}

// ground returns the commonest colour.
func (v *view) ground() rgb {
	counts, most := map[rgb]int{}, v.pixel(0, 0)
	for i := range 2 * trackRows * crt.Width {
		c := v.pixel(i%crt.Width, i/crt.Width)
		counts[c]++
		if counts[c] > counts[most] {
			most = c
		}
	}
	return most
}

// line returns a row's text, a byte a column. Arrows are < and >, and other glyphs outside ASCII are #.
func (v *view) line(y int) string {
	var text strings.Builder
	for _, c := range v[y] {
		switch {
		case c.glyph == '◄', c.glyph == '«':
			text.WriteByte('<')
		case c.glyph == '►', c.glyph == '»':
			text.WriteByte('>')
		case c.glyph > '~':
			text.WriteByte('#')
		default:
			text.WriteRune(c.glyph)
		}
	}
	return text.String()
}
