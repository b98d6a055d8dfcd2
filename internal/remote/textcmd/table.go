package textcmd

import (
	"slices"

	"hhr/internal/text/paper"
)

// A column is one column of a table.
type column struct {
	// key names it in CSV and JSON, which leave out a column that has none.
	// Keys are promised for good, and a new one goes last.
	key string
	// text is its layout at full width. Text leaves out a column that has none.
	text paper.Column

	// spare is 0 for a column that every line needs. The others give way to a narrow window, the highest first,
	// and those that are level together.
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
	fitted   bool // its columns are as wide as their cells, whatever they ask for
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

// lessBlankColumns returns the table without those in its text, as a narrow window has it anyway.
func (t table) lessBlankColumns() table {
	t.columns = slices.Clone(t.columns)
	for i := range t.columns {
		if t.isBlank(i) {
			t.columns[i].text = paper.Column{}
		}
	}
	return t
}
