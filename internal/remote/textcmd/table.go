package textcmd

import (
	"cmp"
	"slices"
	"strings"

	"hhr/internal/text/cp437"
	"hhr/internal/text/paper"
)

// shortestName is the fewest columns to which a name is cut.
const shortestName = 12

// A column is one column of a table.
type column struct {
	// key names it in CSV and JSON, which leave out a column that has none.
	// Keys are promised for good, and a new one goes last.
	key string
	// text is its layout at full width. Text leaves out a column that has none.
	text paper.Column

	// spare is 0 for a column that every line needs. The others give way to a narrow window, the highest first.
	spare int
	folds bool // when it gives way, it goes to a line below its row, after its heading
	name  bool // it may be cut short, once all the spare columns have given way
}

// dataColumns returns columns that only CSV and JSON have.
func dataColumns(keys ...string) []column {
	columns := make([]column, len(keys))
	for i, key := range keys {
		columns[i].key = key
	}
	return columns
}

// A table is what a command lists, as text that fits the window, CSV or JSON.
type table struct {
	columns  []column
	rows     [][]cell
	headless bool // in text
}

// add adds a row. Cells that are left off its end have no value.
func (t *table) add(cells ...cell) {
	row := make([]cell, len(t.columns))
	copy(row, cells)
	t.rows = append(t.rows, row)
}

// list adds a table to the answer, in the format that was asked for. In text, an empty one adds nothing.
func (c *Call) list(t table) {
	switch c.answer.format {
	case asCSV:
		c.answer.unsent = append(c.answer.unsent, c.withLineEnds(t.csv())...)
	case asJSON:
		c.answer.unsent = append(c.answer.unsent, c.withLineEnds(t.json())...)
	case asText:
		c.printTable(t)
	}
}

// tellLeftOut says that a list is not whole: below it in text, and otherwise on standard error.
func (c *Call) tellLeftOut(words string) {
	if c.inText() {
		c.printf("%s", words)
	} else {
		c.warn(words)
	}
}

// printTable adds a table that goes with the prose: CSV and JSON leave it out.
func (c *Call) printTable(t table) {
	for _, line := range t.lines(c.width()) {
		c.printf("%s", line)
	}
}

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
	if !slices.ContainsFunc(lines, func(line string) bool { return cp437.Width(line) > width }) {
		return lines
	}
	kept = slices.DeleteFunc(kept, t.isBlank)
	for t.tight(kept).Width() > width {
		i := slices.MaxFunc(kept, func(a, b int) int { return cmp.Compare(t.columns[a].spare, t.columns[b].spare) })
		if t.columns[i].spare == 0 {
			break
		}
		kept = slices.DeleteFunc(kept, func(k int) bool { return k == i })
		if t.columns[i].folds {
			folded = append(folded, i)
		}
	}
	slices.Sort(folded)
	return t.format(t.cutNames(kept, width), kept, folded, width)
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
		if over := layout.Width() - width; over > 0 && t.columns[i].name {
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
		if shown := strings.TrimSpace(row[i].shown); shown == "" || shown == "-" {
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
