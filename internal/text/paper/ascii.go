package paper

import (
	"slices"
	"strings"

	"hhr/internal/text/cp437"
)

// InASCII returns the document for a printer that has only ASCII. What takes
// more letters there, as ß takes ss, is spelled out as by [ASCII]. A line that
// then passes the margin runs on, so pages must be counted afterwards.
func (d *Doc) InASCII() *Doc {
	out := *d
	out.Title, out.Note = cp437.ASCII(d.Title), cp437.ASCII(d.Note)
	out.blocks = slices.Clone(d.blocks)
	for i, b := range out.blocks {
		if !slices.ContainsFunc(b.lines, needsSpelling) {
			continue
		}
		var lines []Line
		for _, l := range b.lines {
			if needsSpelling(l) {
				lines = append(lines, spell(l.Spans).fill(l.Pitch)...)
			} else {
				lines = append(lines, l)
			}
		}
		out.blocks[i].lines = lines
	}
	return &out
}

// ASCII is [cp437.ASCII] for a line that may be a row of a table. Extra letters
// take the place of spare blanks further on, so that later columns stay lined up.
func ASCII(text string) string {
	var b strings.Builder
	for _, run := range spell([]Span{{Text: cp437.Fold(text)}}) {
		b.WriteString(run.Text)
	}
	return b.String()
}

// needsSpelling reports whether a line has more than ASCII. A band has no spans, and so does not.
func needsSpelling(l Line) bool {
	return slices.ContainsFunc(l.Spans, func(s Span) bool { return len(s.Text) != width(s.Text) })
}

// runs are a line in spans that are each all blanks, or a word.
type runs []Span

func isBlank(s Span) bool { return strings.Trim(s.Text, " ") == "" }

func splitRuns(spans []Span) (r runs) {
	for _, s := range spans {
		for rest := s.Text; rest != ""; {
			blank := rest[0] == ' '
			n := strings.IndexFunc(rest, func(c rune) bool { return (c == ' ') != blank })
			if n < 0 {
				n = len(rest)
			}
			r = append(r, Span{rest[:n], s.Style})
			rest = rest[n:]
		}
	}
	return r
}

func spell(spans []Span) runs {
	r := splitRuns(spans)
	late := 0 // how many columns too far to the right the text has got
	for i, run := range r {
		r[i].Text = cp437.ASCII(run.Text)
		late += r[i].Width() - run.Width()
		late -= r.shorten(i, late)
	}
	return r
}

// shorten takes up to n columns from run i if it is blank, and returns how many.
// It leaves one blank between two words.
func (r runs) shorten(i, n int) (taken int) {
	if !isBlank(r[i]) {
		return 0
	}
	least := 0
	if i > 0 && i < len(r)-1 && !isBlank(r[i-1]) {
		least = 1
	}
	each := Span{" ", r[i].Style}.Width()
	for len(r[i].Text) > least && taken+each <= n {
		r[i].Text = r[i].Text[1:]
		taken += each
	}
	return taken
}

// fill returns the runs as one line, if closing up its gaps from the right makes
// it fit. Otherwise the gaps stay, and its last words run on to another.
func (r runs) fill(pitch Pitch) []Line {
	closed := slices.Clone(r)
	over := Mixed(r...).Width() - pitch.Columns()
	for i := range slices.Backward(closed) {
		over -= closed.shorten(i, over)
	}
	if over <= 0 {
		return appendFitted(nil, closed.line(), pitch)
	}
	var lines []Line
	for len(r) > 0 {
		n := r.fitting(pitch.Columns())
		lines = appendFitted(lines, r[:n].line(), pitch)
		r = r[n:]
		for len(r) > 0 && isBlank(r[0]) {
			r = r[1:]
		}
	}
	return lines
}

// fitting returns how many runs go on a line of n columns, and at least one.
func (r runs) fitting(n int) int {
	for i, run := range r {
		n -= run.Width()
		if n < 0 {
			return max(i, 1)
		}
	}
	return len(r)
}

// line joins neighbouring runs of one style, since plain text centres each wide span by itself.
func (r runs) line() (l Line) {
	for _, run := range r {
		last := len(l.Spans) - 1
		if last >= 0 && l.Spans[last].Style == run.Style {
			l.Spans[last].Text += run.Text
		} else {
			l.Spans = append(l.Spans, run)
		}
	}
	return l
}
