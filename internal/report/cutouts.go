package report

import (
	"slices"
	"strings"

	"hhr/internal/text/paper"
)

// A piece is one of the things that a sheet is cut into: a span a line.
type piece []paper.Span

// cutUp adds pieces of one size in rows, with a line to cut along on all four sides of each.
// The top line is a heading, so that every sheet has it, however long a sheet is.
func cutUp(d *paper.Doc, pieces []piece, across, width int) {
	d.Heading(cutLine(min(across, len(pieces)), width))
	for row := range slices.Chunk(pieces, across) {
		var lines []paper.Line
		for y := range row[0] {
			var l paper.Line
			for _, p := range row {
				l.Spans = append(l.Spans, cell(p[y], width)...)
			}
			l.Spans = append(l.Spans, paper.Span{Text: ":"})
			lines = append(lines, l)
		}
		d.Keep(append(lines, cutLine(len(row), width))...)
	}
	d.Heading()
	d.Break()
}

// cutLine returns the line above or below a row of n pieces.
func cutLine(n, width int) paper.Line {
	edge := strings.Repeat(" -", width)[:width]
	return paper.Plain(strings.Repeat("+"+edge, n) + "+")
}

// cell returns one line of a piece after its left edge. Emphasised text is centred.
func cell(span paper.Span, width int) []paper.Span {
	if span.Style == 0 {
		return []paper.Span{{Text: ":" + paper.Left(span.Text, width)}}
	}
	spare := width - span.Width()
	return []paper.Span{{Text: ":" + paper.Left("", spare/2)}, span, {Text: paper.Left("", spare-spare/2)}}
}
