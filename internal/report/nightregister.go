package report

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"hhr/internal/text/paper"
)

var shortRegisterColumns = paper.Table{
	{Head: "HORSE"}, {Head: "RACE", Right: true}, {Head: "CLASS", Right: true},
	{Head: "st", Right: true}, {Head: "mid", Right: true}, {Head: "str", Right: true}, {Head: "LAST 5", Gap: 1},
}

// shortRegister lists the horses that are still to run by name, in as many columns as the paper holds.
func (t tonight) shortRegister(d *paper.Doc, narrow bool) {
	const gutter = "   "
	rows := t.registerRows()
	table := shortRegisterColumns.Fit(rows)
	last := len(table) - 1
	if !slices.ContainsFunc(rows, func(row []string) bool { return row[last] != "" }) {
		table = table[:last]
	}
	if !narrow {
		d.SetPitch(paper.Condensed)
	}
	across := (d.Columns() + len(gutter)) / (table.Width() + len(gutter))
	table = table.WidenForASCII(rows, (d.Columns()+len(gutter))/across-len(gutter))
	down := (len(rows) + across - 1) / across
	d.Gap()
	d.Heading(
		paper.Mixed(
			paper.Span{Text: "TONIGHT'S HORSES", Style: paper.Bold},
			paper.Span{Text: "   The higher the class, the better the horse."},
		),
		paper.Plain("st, mid and str rate its start, its middle and its finish; 100 is average."),
		paper.Styled(paper.Underline, strings.Join(slices.Repeat([]string{table.FormatHead()}, across), gutter)),
	)
	var lines []paper.Line
	for i := range down {
		var cells []string
		for j := i; j < len(rows); j += down {
			cells = append(cells, table.Format(rows[j]...))
		}
		lines = append(lines, paper.Plain(strings.Join(cells, gutter)))
	}
	d.Keep(lines...)
}

func (t tonight) registerRows() (rows [][]string) {
	n := strconv.Itoa
	for number, race := range t.races {
		for _, r := range race.Runners {
			h, s := r.Horse, r.Horse.Ratings.Summary()
			rows = append(rows,
				[]string{h.Name, n(number), n(int(h.Class)), n(s.Start), n(s.Middle), n(s.Stretch), h.Outings.String()})
		}
	}
	slices.SortFunc(rows, func(a, b []string) int {
		return cmp.Or(strings.Compare(strings.ToLower(a[0]), strings.ToLower(b[0])), slices.Compare(a, b))
	})
	return rows
}
