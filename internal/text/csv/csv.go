// Package csv reads CSV as people and their spreadsheets save it, and writes
// CSV that is safe to open in one.
//
// [Layout.Parse] finds the header in a text, and the [Row] methods read amounts and
// dates however they are spelt. What could mean two things is never guessed at:
// it gives a [*textfile.Error] with the file, the line and the cause.
package csv

import (
	"regexp"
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

// A Layout says what to read from a file.
type Layout struct {
	Columns []Column
	MaxRows int
	// Ignore names columns that are to be taken for ones that were not asked for.
	Ignore []string
	// KeepOthers keeps the cells that were not asked for, for [Row.Other].
	KeepOthers bool
	// KeepFew keeps them too, if the file has no more than so many other columns.
	KeepFew int
	// ListOf is the column that a file with no header, and one cell to a line,
	// is a list of. If it is empty, a header is needed.
	ListOf string
}

// Parse reads text, which package textfile has decoded, as a table. Cells may be
// separated by commas, semicolons, tabs or bars. Lines above the header, empty rows,
// repeats of the header, ruled lines and # comments are passed over. The name is for messages.
func (l Layout) Parse(name, text string) (*Table, error) {
	h, err := l.findHeader(name, text)
	if err != nil {
		return nil, err
	}
	t := &Table{HeaderLine: h.line, file: name, header: h.cells, orders: map[string]DateOrder{}}
	t.onlyComma = sync.OnceValue(t.usesDecimalComma)
	if err := t.mapColumns(l); err != nil {
		return nil, &textfile.Error{File: name, Line: h.line, Err: err}
	}
	others := len(t.Others())
	keepOthers := l.KeepOthers || others > 0 && others <= l.KeepFew
	for s := &h.below; s.rest != ""; {
		cells, err := s.record()
		switch {
		case err != nil:
			return nil, &textfile.Error{File: name, Line: s.start, Err: err}
		case isFiller(cells) || slices.Equal(cells, h.cells):
			continue
		case len(cells) > len(h.cells):
			return nil, textfile.Errorf(name, s.start,
				"it has %d cells and the header %d; head every column, or put quotes round a cell that has %q in it",
				len(cells), len(h.cells), s.separator)
		case len(t.Rows) == l.MaxRows:
			return nil, textfile.Errorf(name, s.start, "more rows than the limit of %d", l.MaxRows)
		}
		row := t.row(s.start, cells)
		if keepOthers {
			row.all = slices.Clone(cells)
		}
		t.Rows = append(t.Rows, row)
	}
	return t, nil
}

// isFiller reports whether a record is empty, a comment, a ruled line, a Markdown fence or Excel's "sep=" line.
func isFiller(cells []string) bool {
	if len(cells) == 1 && (strings.HasPrefix(cells[0], "#") || strings.HasPrefix(cells[0], "sep=")) {
		return true
	}
	return !slices.ContainsFunc(cells, func(cell string) bool { return cell != "" && !ruled.MatchString(cell) })
}

var ruled = regexp.MustCompile("^(?:[-=:+ ]{3,}|```)$")
