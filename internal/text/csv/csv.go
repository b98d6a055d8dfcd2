// Package csv reads CSV as people and their spreadsheets save it, and writes
// CSV that is safe to open in one.
//
// [Parse] finds the header in a text, and the [Row] methods read amounts and
// dates however they are spelt. What could mean two things is never guessed at:
// it gives a [*textfile.Error] with the file, the line and the cause.
package csv

import (
	"slices"
	"strings"
	"sync"

	"hhr/internal/text/textfile"
)

const (
	// maxColumns is the most cells that a row may have: a spreadsheet's full width.
	maxColumns = 16384
	// maxCell is the most bytes that a cell may have.
	maxCell = 32767
	// maxTitleLines is how far down a file its header may be.
	maxTitleLines = 100
)

// A Column is one that the caller wants. Headings are matched without regard to
// case, spaces, punctuation or a note in brackets.
type Column struct {
	Name     string
	Aliases  []string
	Required bool
}

// A Table is the rows under a header.
type Table struct {
	Rows []Row
	// Ignored lists the headings that were not asked for.
	Ignored []string
	// Order settles dates such as 01/02/1989, if the table's other dates do not.
	Order DateOrder

	file      string
	index     map[string]int // each column's place in a Row
	positions []int          // and where in the file's rows that comes from
	orders    map[string]DateOrder
	onlyComma func() bool // usesDecimalComma, worked out once
}

// A Row is one record of a table.
type Row struct {
	Line  int // where it starts
	cells []string
	table *Table
}

// Parse reads text, which package textfile has decoded, as a table with the given
// columns and at most maxRows rows. Cells may be separated by commas,
// semicolons, tabs or bars. Lines above the header, empty rows, repeats of the
// header and # comments are passed over. The name is for messages.
func Parse(name, text string, columns []Column, maxRows int) (*Table, error) {
	s, header, err := findHeader(name, text, columns)
	if err != nil {
		return nil, err
	}
	t := &Table{file: name, index: map[string]int{}, orders: map[string]DateOrder{}}
	t.onlyComma = sync.OnceValue(t.usesDecimalComma)
	if err := t.mapColumns(header, columns); err != nil {
		return nil, &textfile.Error{File: name, Line: s.start, Err: err}
	}
	for s.rest != "" {
		cells, err := s.record()
		switch {
		case err != nil:
			return nil, &textfile.Error{File: name, Line: s.start, Err: err}
		case isFiller(cells) || slices.Equal(cells, header):
			continue
		case len(cells) > len(header):
			return nil, textfile.Errorf(name, s.start,
				"it has %d cells and the header %d; put quotes round a cell that has %q in it",
				len(cells), len(header), s.separator)
		case len(t.Rows) == maxRows:
			return nil, textfile.Errorf(name, s.start, "more rows than the limit of %d", maxRows)
		}
		t.Rows = append(t.Rows, t.row(s.start, cells))
	}
	return t, nil
}

// row keeps only the cells that were asked for, so that a wide file costs no more than a narrow one.
func (t *Table) row(line int, cells []string) Row {
	r := Row{Line: line, cells: make([]string, len(t.positions)), table: t}
	for i, at := range t.positions {
		if at < len(cells) {
			r.cells[i] = unguard(cells[at])
		}
	}
	return r
}

func isFiller(cells []string) bool {
	return len(cells) == 0 || len(cells) == 1 && (strings.HasPrefix(cells[0], "#") || cells[0] == "```")
}

// Has reports whether the table has the named column.
func (t *Table) Has(column string) bool {
	_, ok := t.index[column]
	return ok
}

// Has reports whether the row's table has the named column.
func (r Row) Has(column string) bool { return r.table.Has(column) }

// Text returns a cell without its surrounding blanks, or the guard that [Text]
// put on it. A missing cell or column is empty.
func (r Row) Text(column string) string {
	i, ok := r.table.index[column]
	if !ok {
		return ""
	}
	return r.cells[i]
}

// Errorf returns an error that names the row's file and line.
func (r Row) Errorf(format string, args ...any) error {
	return textfile.Errorf(r.table.file, r.Line, format, args...)
}

// refuse explains why a cell cannot be read.
func (r Row) refuse(column string, why error) error {
	if r.Text(column) == "" {
		return r.Errorf("%s is empty", column)
	}
	return r.Errorf("%s %.40q %w", column, r.Text(column), why)
}
