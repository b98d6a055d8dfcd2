package report

import (
	"bytes"
	"math"
	"strconv"
	"strings"

	"hhr/engine/race"
	"hhr/internal/report/art"
	"hhr/internal/text/paper"
)

// typeOut adds the picture of the field in characters, on the same scale, and the caption.
func (p photograph) typeOut(d *paper.Doc) {
	d.Keep(p.heading()...)
	d.Paragraph(p.verdict())
	for _, s := range p.strips {
		d.Gap()
		d.Keep(typedStrip{s}.lines(p.finish)...)
	}
	d.Gap()
	d.Keep(p.order(1, d.Columns())...)
	d.Gap()
	d.Paragraph(p.fieldNote() + " BACK is lengths behind the winner.")
}

// A typedStrip is a strip of the course in pica, with a line for each lane.
type typedStrip struct{ art.Strip }

func (s typedStrip) lines(finish art.Finish) []paper.Line {
	lanes := make([]typedRow, finish.Lanes())
	for i := range lanes {
		lanes[i] = newTypedRow(' ')
		lanes[i].put(s.column(0), "|")
	}
	for _, h := range finish {
		s.putHorse(lanes[h.Lane], h)
	}
	rail := newTypedRow('_')
	var lines []paper.Line
	for _, row := range append(append([]typedRow{rail}, lanes...), s.ruler()...) {
		lines = append(lines, paper.Plain(string(row)))
	}
	return lines
}

// column returns the column just ahead of a nose. Only the winner's touches the wire.
func (s typedStrip) column(behind race.Distance) int {
	at := func(x float64) int { return int(math.Ceil(x * float64(paper.Pica.Columns()) / art.Width)) }
	if behind == 0 {
		return at(s.Wire)
	}
	return min(at(s.X(behind)), at(s.Wire)-1)
}

// putHorse types a horse as ~==12>, a length long. A number that the edge would cut goes ahead of the nose.
func (s typedStrip) putHorse(lane typedRow, h art.Finisher) {
	number := strconv.Itoa(h.Number)
	length := int(s.Reduction.Points(race.Length)) * len(lane) / art.Width
	end := s.column(h.Behind)
	lane.put(end-length, "~"+strings.Repeat("=", length-2)+">")
	switch {
	case !s.Holds(h.Behind):
	case end > len(number):
		lane.put(end-1-len(number), number)
	default:
		lane.put(end, number)
	}
}

// ruler returns a row of marks a length apart, and a row of their figures.
func (s typedStrip) ruler() []typedRow {
	marks, figures := newTypedRow('-'), newTypedRow(' ')
	for n := 0; s.X(race.Distance(n)*race.Length) > 0; n++ {
		column, figure := s.column(race.Distance(n)*race.Length), strconv.Itoa(n)
		if column < len(marks) {
			marks.put(column, "+")
			figures.put(column+1-len(figure), figure)
		}
	}
	figures.put(s.column(0)+2, "LENGTHS")
	return []typedRow{marks, figures}
}

// A typedRow is one line of a diagram.
type typedRow []byte

func newTypedRow(fill byte) typedRow { return bytes.Repeat([]byte{fill}, paper.Pica.Columns()) }

// put types as much of some text as falls within the row.
func (r typedRow) put(column int, text string) {
	for i := range len(text) {
		at := column + i
		if 0 <= at && at < len(r) {
			r[at] = text[i]
		}
	}
}
