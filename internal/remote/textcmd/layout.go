package textcmd

import (
	"slices"
	"strings"

	"hhr/internal/text/cp437"
	"hhr/internal/text/paper"
)

// shortestName is the fewest columns to which a name is cut.
const shortestName = 12

// lines lays the table out in a width: as its columns ask if that fits, and otherwise as tightly as it must.
func (t table) lines(width int) []string {
	if len(t.rows) == 0 {
		return nil
	}
	var kept, folded []int
	for i, col := range t.columns {
		if col.text != (paper.Column{}) {
			kept = append(kept, i)
		}
	}
	if len(kept) == 0 {
		return nil
	}
	lines := t.format(t.asAsked(kept), kept, nil, width)
	if !t.fitted && !slices.ContainsFunc(lines, func(line string) bool { return cp437.Width(line) > width }) {
		return lines
	}
	kept = slices.DeleteFunc(kept, t.isBlank)
	for t.tight(kept).Width() > width {
		var going []int
		kept, going = t.giveWay(kept)
		if len(going) == 0 {
			break
		}
		folded = append(folded, slices.DeleteFunc(going, func(i int) bool { return !t.columns[i].folds })...)
	}
	slices.Sort(folded)
	return t.format(t.cutNames(kept, width), kept, folded, width)
}

// giveWay parts the columns that are least needed, if any can be spared, from the rest.
func (t table) giveWay(columns []int) (kept, going []int) {
	most := 1
	for _, i := range columns {
		most = max(most, t.columns[i].spare)
	}
	for _, i := range columns {
		if t.columns[i].spare == most {
			going = append(going, i)
		} else {
			kept = append(kept, i)
		}
	}
	return kept, going
}

func (t table) isBlank(column int) bool {
	return !slices.ContainsFunc(t.rows, func(row []cell) bool { return row[column].shown != "" })
}

func (t table) asAsked(kept []int) paper.Table {
	layout := make(paper.Table, len(kept))
	for at, i := range kept {
		layout[at] = t.columns[i].text
	}
	return layout
}

// tight returns a layout in which each column is as wide as its heading and its cells need.
func (t table) tight(kept []int) paper.Table {
	layout := t.asAsked(kept)
	for at, col := range layout {
		layout[at] = paper.Column{Head: col.Head, Right: col.Right}
		if t.headless {
			layout[at].Head = ""
		}
	}
	rows := make([][]string, len(t.rows))
	for r, row := range t.rows {
		rows[r] = shownOf(row, kept)
	}
	return layout.Fit(rows)
}

// cutNames returns the tight layout, with the names as much shorter as the width needs.
func (t table) cutNames(kept []int, width int) paper.Table {
	layout := t.tight(kept)
	for at, i := range kept {
		over := layout.Width() - width
		if over > 0 && t.columns[i].name {
			layout[at].Width = max(layout[at].Width-over, min(layout[at].Width, shortestName))
		}
	}
	return layout
}

func (t table) format(layout paper.Table, kept, folded []int, width int) []string {
	var lines []string
	if !t.headless {
		lines = append(lines, strings.TrimRight(layout.FormatHead(), " "))
	}
	for _, row := range t.rows {
		lines = append(lines, strings.TrimRight(layout.Format(shownOf(row, kept)...), " "))
		lines = append(lines, t.fold(row, folded, width)...)
	}
	return lines
}

// fold returns the lines that go below a row. No cell is parted from its heading.
func (t table) fold(row []cell, folded []int, width int) []string {
	const indent, between = "   ", ", "
	var lines []string
	for _, i := range folded {
		shown := strings.TrimSpace(row[i].shown)
		if shown == "" || shown == "-" {
			continue
		}
		item := cp437.Tidy(strings.ToLower(t.columns[i].text.Head) + " " + row[i].shown)
		last := len(lines) - 1
		if last >= 0 && cp437.Width(lines[last]+between+item) <= width {
			lines[last] += between + item
		} else {
			lines = append(lines, indent+item)
		}
	}
	return lines
}

func shownOf(row []cell, columns []int) []string {
	shown := make([]string, len(columns))
	for at, i := range columns {
		shown[at] = row[i].shown
	}
	return shown
}
