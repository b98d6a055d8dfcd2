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
	spans = append(spans, paper.Span{Text: c.name, Style: paper.Bold | paper.Wide})
	if c.owner != "" {
		spans = append(spans, paper.Span{Text: "owned by " + c.owner, Style: paper.Bold})
	}
	if len(c.members) > 0 {
		spans = append(spans, paper.Span{Text: "(" + c.memberList(typedInside-4) + ")"})
	}
	spans = append(spans, blank)
	for _, row := range paper.Wrap(c.feat, typedInside-2) {
		spans = append(spans, paper.Span{Text: row, Style: paper.Bold})
	}
	const signature = 26
	foot := func(left, right string) paper.Span {
		return paper.Span{Text: paper.Left(left, typedInside-signature-4) + paper.Center(right, signature)}
	}
	spans = append(spans, paper.Span{Text: c.detail}, blank,
		foot(c.where, strings.Repeat("_", signature)), foot(c.when, certificateSigner))

	edge := paper.Plain(" " + strings.Repeat("<>", typedInside/2+2))
	lines := []paper.Line{edge}
	for i, span := range spans {
		lines = append(lines, withinBorder(span, i))
	}
	d.Keep(append(lines, edge)...)
}

// withinBorder centres a span between the sides of a typed certificate, whose pattern goes by the row.
func withinBorder(span paper.Span, row int) paper.Line {
	side := [...]string{"()", ")("}[row%2]
	spare := typedInside - span.Width()
	left := paper.Span{Text: " " + side + paper.Left("", spare/2)}
	return paper.Mixed(left, span, paper.Span{Text: paper.Right(side, spare-spare/2+len(side))})
}
