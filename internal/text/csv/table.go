package csv

import (
	"slices"
	"strconv"
	"unicode/utf8"

	"hhr/internal/text/textfile"
)

// A Table is the rows under a header.
type Table struct {
	Rows []Row
	// HeaderLine is where the header is, or 0 if the file is a plain list.
	HeaderLine int
	// Order settles dates such as 01/02/1989, if the table's other dates do not.
	Order DateOrder

	file      string
	header    []string
	keys      []string       // of the headings that are not ignored
	index     map[string]int // each column's place in a Row
	positions []int          // and where in the file's rows that comes from
	orders    map[string]DateOrder
	onlyComma func() bool // usesDecimalComma, worked out once
}

// Has reports whether the table has the named column.
func (t *Table) Has(column string) bool {
	_, ok := t.index[column]
	return ok
}

// Heading returns what the file calls a column, or nothing if it lacks it.
func (t *Table) Heading(column string) string {
	i, ok := t.index[column]
	if !ok {
		return ""
	}
	return t.header[t.positions[i]]
}

// HasByName reports whether the table has a column under its own name, and not an alias.
func (t *Table) HasByName(column string) bool {
	return headingKey(t.Heading(column)) == headingKey(column)
}

// Find returns the first of some headings that the file has, and that is not ignored, as the file spells it.
func (t *Table) Find(heading string, others ...string) (string, bool) {
	at := Column{Name: heading, Aliases: others}.positions(t.keys)
	if at == nil {
		return "", false
	}
	return t.header[at[0]], true
}

// Drop makes a column one of the [Table.Others].
func (t *Table) Drop(column string) { delete(t.index, column) }

// An Other is a column of the file that is not in use.
type Other struct {
	Heading  string // may be empty
	Position int    // from 0
}

// Others lists the file's other columns, in its order.
func (t *Table) Others() []Other {
	var used []int
	for _, i := range t.index {
		used = append(used, t.positions[i])
	}
	var others []Other
	for at, heading := range t.header {
		if !slices.Contains(used, at) {
			others = append(others, Other{heading, at})
		}
	}
	return others
}

// Errorf returns an error that names the table's file.
func (t *Table) Errorf(format string, args ...any) error {
	return textfile.Errorf(t.file, 0, format, args...)
}

// A Row is one record of a table.
type Row struct {
	Line  int // where it starts
	cells []string
	all   []string // the whole record, if the layout keeps the others
	table *Table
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

// IsEmpty reports whether the row has nothing in any column that is in use.
func (r Row) IsEmpty() bool {
	for _, i := range r.table.index {
		if r.cells[i] != "" {
			return false
		}
	}
	return true
}

// Other returns a cell as the file has it, if the layout keeps the others.
func (r Row) Other(column Other) string {
	if column.Position >= len(r.all) {
		return ""
	}
	return r.all[column.Position]
}

// Errorf returns an error that names the row's file and line.
func (r Row) Errorf(format string, args ...any) error {
	return textfile.Errorf(r.table.file, r.Line, format, args...)
}

// Refuse returns an error that shows a cell, and goes on to say why it will not do.
func (r Row) Refuse(column string, why error) error {
	if r.Text(column) == "" {
		return r.Errorf("%s is empty", column)
	}
	return r.Errorf("%s %s %w", column, Quote(r.Text(column)), why)
}

// Quote spells a cell for a message, safe on a terminal. One of over 200 characters is cut, and marked so.
func Quote(cell string) string {
	const longest = 200
	if utf8.RuneCountInString(cell) <= longest {
		return strconv.Quote(cell)
	}
	return strconv.Quote(string([]rune(cell)[:longest])) + "..."
}
