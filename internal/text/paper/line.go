package paper

import (
	"strings"

	"hhr/internal/text/cp437"
)

// Pitch is a size of type. The zero value is Pica.
type Pitch uint8

// The three sizes that every Epson has.
const (
	Pica      Pitch = iota // 10 characters an inch
	Elite                  // 12 characters an inch
	Condensed              // about 17 characters an inch
)

// Columns returns how many characters fit across an eight-inch carriage.
func (p Pitch) Columns() int {
	return [...]int{Pica: 80, Elite: 96, Condensed: 132}[p]
}

// PitchFor returns the largest type in which a line of n columns fits.
func PitchFor(n int) Pitch {
	p := Pica
	for p < Condensed && n > p.Columns() {
		p++
	}
	return p
}

// Style is a set of emphases.
type Style uint8

// The emphases, which may be combined.
const (
	Bold Style = 1 << iota
	Underline
	Wide // each character takes two columns
)

// A Span is a run of text in one style.
type Span struct {
	Text  string
	Style Style
}

// Width returns the number of columns that the span takes.
func (s Span) Width() int {
	n := width(s.Text)
	if s.Style&Wide != 0 {
		return 2 * n
	}
	return n
}

// String returns the span as a medium with one size of type shows it. Wide
// text stands in the middle of its room, so that what follows stays in column.
func (s Span) String() string {
	if s.Style&Wide != 0 {
		return Center(s.Text, s.Width())
	}
	return s.Text
}

// A Line is one line of type, or one band of a picture. In the lines that a Doc hands
// out, the text is all in code page 437, free of controls, and no wider than its pitch allows.
type Line struct {
	Spans []Span
	Pitch Pitch // set by the Doc that the line is added to
	Band  *Band // in place of the spans
}

// Plain returns a line without emphasis.
func Plain(text string) Line { return Styled(0, text) }

// Styled returns a line that is all in one style.
func Styled(style Style, text string) Line {
	return Line{Spans: []Span{{Text: text, Style: style}}}
}

// Mixed returns a line made of several spans.
func Mixed(spans ...Span) Line { return Line{Spans: spans} }

// Paragraph returns plain lines of at most n columns, filled with the words of text.
func Paragraph(text string, n int) []Line {
	var lines []Line
	for _, s := range Wrap(text, n) {
		lines = append(lines, Plain(s))
	}
	return lines
}

// Width returns the number of columns that the line takes.
func (l Line) Width() int {
	n := 0
	for _, s := range l.Spans {
		n += s.Width()
	}
	return n
}

// String returns the line's text, without emphasis or trailing blanks.
func (l Line) String() string {
	var b strings.Builder
	for _, s := range l.Spans {
		b.WriteString(s.String())
	}
	return strings.TrimRight(b.String(), " ")
}

// appendFitted folds l and appends it at a pitch. What would pass the margin
// runs on to further lines, so nothing is lost and the page count is right.
func appendFitted(lines []Line, l Line, pitch Pitch) []Line {
	if l.Band != nil {
		return append(lines, Line{Band: l.Band})
	}
	out, room := Line{Pitch: pitch}, pitch.Columns()
	for _, s := range trimmed(l.Spans) {
		for s.Width() > room {
			n := room
			if s.Style&Wide != 0 {
				n /= 2
			}
			text := []rune(s.Text)
			out.Spans = trimmed(append(out.Spans, Span{string(text[:n]), s.Style}))
			lines = append(lines, out)
			out, room = Line{Pitch: pitch}, pitch.Columns()
			s.Text = string(text[n:])
		}
		out.Spans = append(out.Spans, s)
		room -= s.Width()
	}
	return append(lines, out)
}

// trimmed returns a folded copy of spans without the blanks at the end, which
// cost a printer as much time as letters do. Underlined blanks are kept.
func trimmed(spans []Span) []Span {
	out := make([]Span, 0, len(spans))
	for _, s := range spans {
		s.Text = cp437.Fold(s.Text)
		if s.Text != "" {
			out = append(out, s)
		}
	}
	for len(out) > 0 && out[len(out)-1].Style&Underline == 0 {
		last := &out[len(out)-1]
		last.Text = strings.TrimRight(last.Text, " ")
		if last.Text != "" {
			break
		}
		out = out[:len(out)-1]
	}
	return out
}
