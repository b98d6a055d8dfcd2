package report

import (
	"slices"
	"strings"

	"hhr/internal/text/paper"
)

// A piece is one of the things that a sheet is cut into: a span a line.
type piece []paper.Span

// cutUp adds pieces of one size in rows, with lines between them to cut along.
func cutUp(d *paper.Doc, pieces []piece, across, width int) {
	for row := range slices.Chunk(pieces, across) {
		lines := []paper.Line{paper.Plain(strings.Repeat("+"+strings.Repeat(" -", width)[:width], len(row)))}
		for y := range row[0] {
			var l paper.Line
			for _, p := range row {
				l.Spans = append(l.Spans, cell(p[y], width)...)
			}
			lines = append(lines, l)
		}
		d.Keep(lines...)
	}
	d.Break()
}

// cell returns one line of a piece after its left edge. Emphasised text is centred.
func cell(span paper.Span, width int) []paper.Span {
	if span.Style == 0 {
		return []paper.Span{{Text: ":" + paper.Left(span.Text, width)}}
	}
	spare := width - span.Width()
	return []paper.Span{{Text: ":" + paper.Left("", spare/2)}, span, {Text: paper.Left("", spare-spare/2)}}
}
