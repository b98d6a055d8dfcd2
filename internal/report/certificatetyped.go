package report

import (
	"strings"

	"hhr/internal/text/paper"
)

// typedInside is how many columns a typed certificate has within its border.
const typedInside = 72

var typedCup = []string{
	`\\    .-=======-.    //`,
	` \\  (|   1st   |)  // `,
	`  \\   \       /   //  `,
	"   \\\\   `-. .-'   //   ",
	`    ''   _|_|_   ''    `,
}

// addTyped adds the certificate in type alone.
func (c certificate) addTyped(d *paper.Doc) {
	var blank paper.Span
	spans := []paper.Span{{Text: certificateTitle, Style: paper.Wide}}
	for _, row := range typedCup {
		spans = append(spans, paper.Span{Text: row})
	}
	spans = append(spans, blank, paper.Span{Text: certificateLeadIn})
	fill := func(style paper.Style, text string) {
		for _, row := range paper.Wrap(text, typedInside-2) {
			spans = append(spans, paper.Span{Text: row, Style: style})
		}
	}
	name := paper.Span{Text: c.name, Style: paper.Bold | paper.Wide}
	if spelled(name).Width() < typedInside {
		spans = append(spans, name)
	} else {
		fill(paper.Bold, c.name)
	}
	if c.owner != "" {
		fill(paper.Bold, "owned by "+c.owner)
	}
	if len(c.members) > 0 {
		fill(0, "("+c.memberList(typedInside-4)+")")
	}
	spans = append(spans, blank)
	fill(paper.Bold, c.feat)
	spans = append(spans, paper.Span{Text: c.detail}, blank)
	spans = append(spans, c.typedFoot()...)

	edge := paper.Plain(" " + strings.Repeat("<>", typedInside/2+2))
	lines := []paper.Line{edge}
	for i, span := range spans {
		lines = append(lines, withinBorder(span, i))
	}
	d.Keep(append(lines, edge)...)
}

// typedFoot returns the place and the date, beside a line to sign on.
func (c certificate) typedFoot() (spans []paper.Span) {
	const signature = 26
	const room = typedInside - signature - 4
	add := func(left, right string) {
		spans = append(spans, paper.Span{Text: paper.Left(left, room) + paper.Center(right, signature)})
	}
	last := ""
	for i, row := range paper.Wrap(c.where, room-1) {
		if i > 0 {
			add(last, "")
		}
		last = row
	}
	add(last, strings.Repeat("_", signature))
	add(c.when, certificateSigner)
	return spans
}

// spelled returns a span as a printer that has only ASCII prints it.
func spelled(span paper.Span) paper.Span {
	span.Text = paper.ASCII(span.Text)
	return span
}

// withinBorder centres a span between the sides of a typed certificate, whose pattern goes by the row.
// It leaves enough blanks on the right for the letters that spelling in ASCII adds.
func withinBorder(span paper.Span, row int) paper.Line {
	side := [...]string{"()", ")("}[row%2]
	spare := typedInside - span.Width()
	before := min(spare/2, typedInside-1-spelled(span).Width())
	left := paper.Span{Text: " " + side + paper.Left("", before)}
	return paper.Mixed(left, span, paper.Span{Text: paper.Right(side, spare-before+len(side))})
}
