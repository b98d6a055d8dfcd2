// Package table reads CSV as people and their spreadsheets save it, and writes
// CSV that is safe to open in one.
//
// [Decode] and [ReadText] turn the bytes of any text file into a string.
// [Parse] finds the header in that text, and the [Row] methods read amounts and
// dates however they are spelt. What could mean two things is never guessed at:
// it gives an [*Error] with the file, the line and the cause.
package table

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

const (
	// MaxColumns is the most cells that a row may have: a spreadsheet's full width.
	MaxColumns = 16384
	// MaxTitleLines is how far down a file its header may be.
	MaxTitleLines = 100
)

// An Error is a fault at one place in a file.
type Error struct {
	File string
	Line int // counted from 1; 0 for the file as a whole
	Err  error
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return fmt.Sprintf("%s: %v", e.File, e.Err)
	}
	return fmt.Sprintf("%s, line %d: %v", e.File, e.Line, e.Err)
}

// Unwrap returns the cause.
func (e *Error) Unwrap() error { return e.Err }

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

	file   string
	index  map[string]int
	marks  *decimalMarks
	orders map[string]DateOrder
}

// A Row is one record of a table.
type Row struct {
	Line  int // where it starts
	cells []string
	table *Table
}

// Parse reads text, which [Decode] has prepared, as a table with the given
// columns and at most maxRows rows. Cells may be separated by commas,
// semicolons, tabs or bars. Lines above the header, empty rows, repeats of the
// header and # comments are passed over. The name is for messages.
func Parse(name, text string, columns []Column, maxRows int) (*Table, error) {
	s, header, err := findHeader(name, text, columns)
	if err != nil {
		return nil, err
	}
	t := &Table{file: name, index: map[string]int{}}
	if err := t.mapColumns(header, columns); err != nil {
		return nil, &Error{name, s.start, err}
	}
	for s.more() {
		cells, err := s.record()
		switch {
		case err != nil:
			return nil, &Error{name, s.start, err}
		case isFiller(cells) || slices.Equal(cells, header):
			continue
		case len(cells) > len(header):
			return nil, &Error{name, s.start, fmt.Errorf(
				"it has %d cells and the header %d; put quotes round a cell that has %q in it", len(cells), len(header), s.separator)}
		case len(t.Rows) == maxRows:
			return nil, &Error{name, s.start, fmt.Errorf("more rows than the limit of %d", maxRows)}
		}
		t.Rows = append(t.Rows, Row{Line: s.start, cells: cells, table: t})
	}
	return t, nil
}

func isFiller(cells []string) bool {
	return len(cells) == 0 || len(cells) == 1 && (strings.HasPrefix(cells[0], "#") || cells[0] == "```")
}

// findHeader returns the first line that names every required column, and a
// scanner set to read what follows it.
func findHeader(name, text string, columns []Column) (*scanner, []string, error) {
	var nearest *Error
	mostFound := 0
	for line, rest := 1, text; rest != "" && line <= MaxTitleLines; line++ {
		for _, separator := range []byte(",;\t|") {
			s := &scanner{rest: rest, line: line, separator: separator}
			cells, err := s.record()
			if err != nil {
				continue // a title need not be good CSV
			}
			found, missing := match(cells, columns)
			if found > 0 && len(missing) == 0 {
				return s, cells, nil
			}
			if found > mostFound {
				mostFound = found
				nearest = &Error{name, line, fmt.Errorf("the header has no column for %s", strings.Join(missing, " or "))}
			}
		}
		_, rest, _ = strings.Cut(rest, "\n")
	}
	if nearest != nil {
		return nil, nil, nearest
	}
	_, required := match(nil, columns)
	return nil, nil, &Error{name, 0, fmt.Errorf("no header found; start with the line %s", strings.Join(required, ","))}
}

// match counts the columns that a would-be header names, and lists the required ones that it lacks.
func match(cells []string, columns []Column) (found int, missing []string) {
	keys := make([]string, len(cells))
	for i, cell := range cells {
		keys[i] = headingKey(cell)
	}
	for _, c := range columns {
		if len(c.positions(keys)) > 0 {
			found++
		} else if c.Required {
			missing = append(missing, c.Name)
		}
	}
	return found, missing
}

// positions lists where the column stands among the headings: under its own
// name or, failing that, under the first of its aliases that is there.
func (c Column) positions(keys []string) (at []int) {
	for _, name := range append([]string{c.Name}, c.Aliases...) {
		want := headingKey(name)
		for i, key := range keys {
			if key == want {
				at = append(at, i)
			}
		}
		if at != nil {
			break
		}
	}
	return at
}

func (t *Table) mapColumns(header []string, columns []Column) error {
	keys := make([]string, len(header))
	for i, cell := range header {
		keys[i] = headingKey(cell)
	}
	used := make([]bool, len(header))
	for _, c := range columns {
		switch at := c.positions(keys); len(at) {
		case 0:
		case 1:
			t.index[c.Name], used[at[0]] = at[0], true
		default:
			return fmt.Errorf("columns %d and %d are both headed %q; remove one", at[0]+1, at[1]+1, c.Name)
		}
	}
	for i, heading := range header {
		if !used[i] && heading != "" {
			t.Ignored = append(t.Ignored, heading)
		}
	}
	return nil
}

func headingKey(heading string) string {
	const longest = 80
	if len(heading) > longest {
		return ""
	}
	heading, _, _ = strings.Cut(heading, "(")
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, heading)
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
	if !ok || i >= len(r.cells) {
		return ""
	}
	return unguard(r.cells[i])
}

// Errorf returns an error that names the row's file and line.
func (r Row) Errorf(format string, args ...any) error {
	return &Error{r.table.file, r.Line, fmt.Errorf(format, args...)}
}

// refuse explains why a cell cannot be read.
func (r Row) refuse(column string, why error) error {
	if r.Text(column) == "" {
		return r.Errorf("%s is empty", column)
	}
	return r.Errorf("%s %.40q %w", column, r.Text(column), why)
}
