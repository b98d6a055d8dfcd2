package ptytest

import (
	"bytes"
	"fmt"
	"image/color"
	"slices"
	"strings"
	"time"

	uv "github.com/charmbracelet/ultraviolet"
)

// A Cell is what the terminal shows in one place.
type Cell struct {
	Glyph                string
	Fg, Bg               int // as 0xRRGGBB, or Default
	Bold, Reverse, Blink bool
}

// Default is the colour of a cell for which none was chosen.
const Default = -1

// Cell returns the cell at column x and row y.
func (term *Terminal) Cell(x, y int) Cell {
	term.mu.Lock()
	defer term.mu.Unlock()
	c := term.emulator.CellAt(x, y)
	if c == nil {
		return Cell{Fg: Default, Bg: Default}
	}
	attrs := c.Style.Attrs
	return Cell{
		Glyph: c.Content, Fg: rgb(c.Style.Fg), Bg: rgb(c.Style.Bg),
		Bold: attrs&uv.AttrBold != 0, Reverse: attrs&uv.AttrReverse != 0, Blink: attrs&uv.AttrBlink != 0,
	}
}

func rgb(c color.Color) int {
	if c == nil {
		return Default
	}
	r, g, b, _ := c.RGBA()
	return int(r>>8<<16 | g>>8<<8 | b>>8)
}

// Text returns what is on show, a line a row.
func (term *Terminal) Text() string {
	term.mu.Lock()
	defer term.mu.Unlock()
	return term.emulator.String()
}

// Output returns every byte that the program has written so far.
func (term *Terminal) Output() string {
	term.mu.Lock()
	defer term.mu.Unlock()
	return term.output.String()
}

// Restored reports whether the terminal is fit for a shell: on its main
// screen, with its cursor on show, and not reporting the mouse.
func (term *Terminal) Restored() bool {
	term.mu.Lock()
	defer term.mu.Unlock()
	return !term.emulator.IsAltScreen() && !term.emulator.CursorHidden() && !term.reportsMouse()
}

func (term *Terminal) reportsMouse() bool {
	const on, off = "\x1b[?1000h", "\x1b[?1000l"
	output := term.output.Bytes()
	return bytes.LastIndex(output, []byte(on)) > bytes.LastIndex(output, []byte(off))
}

// WaitFor waits until text is on show, and returns where it first stands.
func (term *Terminal) WaitFor(text string) (x, y int) {
	term.t.Helper()
	var before string
	term.Until(fmt.Sprintf("%q", text), func() (found bool) {
		before, _, found = strings.Cut(term.Text(), text)
		return found
	})
	return len([]rune(before[strings.LastIndexByte(before, '\n')+1:])), strings.Count(before, "\n")
}

// WaitForAny waits until one of the texts is on show, and returns it.
func (term *Terminal) WaitForAny(texts ...string) string {
	term.t.Helper()
	var i int
	term.Until(fmt.Sprintf("one of %q", texts), func() bool {
		screen := term.Text()
		i = slices.IndexFunc(texts, func(text string) bool { return strings.Contains(screen, text) })
		return i >= 0
	})
	return texts[i]
}

// WaitGone waits until text is no longer on show.
func (term *Terminal) WaitGone(text string) {
	term.t.Helper()
	term.Until(fmt.Sprintf("the end of %q", text), func() bool { return !strings.Contains(term.Text(), text) })
}

// Until calls done after each piece of output until it reports true. It fails
// the test, naming what was awaited, if the program ends or takes too long.
func (term *Terminal) Until(what string, done func() bool) {
	term.t.Helper()
	timeout := time.After(maxWait)
	for !done() {
		select {
		case <-term.changed:
		case <-term.closed:
			if !done() {
				term.t.Fatalf("the program ended before %s; the screen shows:\n%s", what, term.Text())
			}
			return
		case <-timeout:
			term.t.Fatalf("waited in vain for %s; the screen shows:\n%s", what, term.Text())
		}
	}
}
