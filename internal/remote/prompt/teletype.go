package prompt

import (
	"bytes"
	"cmp"
	"io"
	"slices"
	"strings"

	"hhr/crt"
	"hhr/internal/text/cp437"
	"hhr/internal/text/wrap"
)

// The widths that text is laid out in, whatever the window's.
const (
	minWidth = 19
	maxWidth = 79
)

// A teletype writes lines of text above a last one, which is being typed.
// It sends only printable characters, CR, LF, BS and BEL.
type teletype struct {
	w io.Writer
	Style
	width int // less than the window's, since some terminals wrap as soon as the last column is filled

	open   []rune // the last line as it is on show, in rows of width
	unsent bytes.Buffer
}

// resize takes a window's columns, which are 0 if unknown.
func (t *teletype) resize(cols int) {
	width := min(max(cmp.Or(cols, crt.Width)-1, minWidth), maxWidth)
	if width != t.width && len(t.open) > min(width, t.width) {
		t.endLine() // terminals differ in what they have made of it
	}
	t.width = width
}

// print writes text, wrapped, in place of the open line. The next show puts that back.
func (t *teletype) print(text string) {
	t.withdraw()
	for given := range strings.Lines(text) {
		given = strings.TrimRight(cp437.Fold(given), " ")
		if t.Charset == crt.ASCII {
			given = cp437.ASCII(given)
		}
		if given == "" {
			t.endLine()
			continue
		}
		for _, row := range wrap.Lines(given, t.width) {
			t.put([]rune(row)...)
			t.endLine()
		}
	}
}

// show makes the open line read as text, with as few bytes as it can.
func (t *teletype) show(text string) {
	want := []rune(text)
	if !t.Echo || slices.Equal(want, t.open) {
		return
	}
	same := 0
	for same < min(len(want), len(t.open)) && want[same] == t.open[same] {
		same++
	}
	if same <= t.lastRow() && same < len(t.open) { // a backspace cannot reach the row above
		t.withdraw()
		same = 0
	}
	t.unsent.WriteString(strings.Repeat("\b \b", len(t.open)-same))
	for i := same; i < len(want); i++ {
		if i > 0 && i%t.width == 0 {
			t.unsent.WriteString("\r\n")
		}
		t.put(want[i])
	}
	t.open = want
}

// lastRow returns where in the open line its last row begins.
func (t *teletype) lastRow() int { return max(len(t.open)-1, 0) / t.width * t.width }

// withdraw rubs out the open line, or as much of it as can be reached.
func (t *teletype) withdraw() {
	if len(t.open) > 0 {
		t.unsent.WriteString("\r" + strings.Repeat(" ", len(t.open)-t.lastRow()) + "\r")
		t.open = nil
	}
}

// keep leaves the open line on show, and goes on below it.
func (t *teletype) keep() {
	if len(t.open) > 0 {
		t.endLine()
	}
}

func (t *teletype) endLine() {
	if t.Echo {
		t.unsent.WriteByte('\r')
	}
	t.unsent.WriteByte('\n')
	t.open = nil
}

func (t *teletype) bell() {
	if t.Echo && !t.Silent {
		t.unsent.WriteByte('\a')
	}
}

// put takes characters that have been folded.
func (t *teletype) put(text ...rune) {
	for _, r := range text {
		code, _ := cp437.Byte(r)
		switch t.Charset {
		case crt.CP437:
			t.unsent.WriteByte(code)
		case crt.ASCII:
			t.unsent.WriteByte(cp437.Plain(code))
		default:
			t.unsent.WriteRune(r)
		}
	}
}

// flush sends what has been written, in one piece.
func (t *teletype) flush() error {
	if t.unsent.Len() == 0 {
		return nil
	}
	_, err := t.unsent.WriteTo(t.w)
	return err
}
