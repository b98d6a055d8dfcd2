package paper

import (
	"slices"
	"strings"
	"unicode/utf8"

	"hhr/internal/text/cp437"
	"hhr/internal/text/wrap"
)

// A Column is one column of a Table.
type Column struct {
	Head  string
	Width int
	Right bool // for figures, which are set right and never cut short
	Whole bool // for text that is never cut short
	Gap   int  // extra blanks before the column
}

// Figures returns a column that is set right.
func Figures(head string, width int) Column { return Column{Head: head, Width: width, Right: true} }

// A Table lays cells out in columns, one blank apart.
type Table []Column

// Fit returns a copy of the table in which every column is wide enough for its
// name and for its cell in each of the rows.
func (t Table) Fit(rows [][]string) Table {
	t = slices.Clone(t)
	for i := range t {
		t[i].Width = max(t[i].Width, width(t[i].Head))
		for _, row := range rows {
			if i < len(row) {
				t[i].Width = max(t[i].Width, width(cp437.Fold(row[i])))
			}
		}
	}
	return t
}

// WidenForASCII returns a copy of the table with room for what its cells gain when they are
// spelled in ASCII, as ß becomes ss. A cell that would take the table past n columns is not allowed for.
func (t Table) WidenForASCII(rows [][]string, n int) Table {
	t = slices.Clone(t)
	spare := n - t.Width()
	for _, row := range rows {
		for i, cell := range row[:min(len(row), len(t))] {
			spelled := spelledWidth(cell)
			more := spelled - t[i].Width
			if 0 < more && more <= spare && spelled > width(cp437.Fold(cell)) {
				t[i].Width += more
				spare -= more
			}
		}
	}
	return t
}

// Spread returns a copy of the table that fills more of n columns, with up to
// most extra blanks between each two. What is left parts figures from the text
// that follows them, since nothing but the gap comes between those.
func (t Table) Spread(n, most int) Table {
	t = slices.Clone(t)
	spare := max(n-t.Width(), 0)
	each := min(spare/max(len(t)-1, 1), most)
	spare -= each * (len(t) - 1)
	for i := len(t) - 1; i > 0; i-- {
		if spare > 0 && t[i-1].Right && !t[i].Right && t[i].Gap == 0 {
			t[i].Gap++
			spare--
		}
		t[i].Gap += each
	}
	return t
}

// Width returns the number of columns that a row takes.
func (t Table) Width() int {
	n := len(t) - 1
	for _, c := range t {
		n += c.Gap + c.Width
	}
	return n
}

// Head returns the columns' names, underlined.
func (t Table) Head() Line { return Styled(Underline, t.FormatHead()) }

// FormatHead returns the columns' names as the text of a row.
func (t Table) FormatHead() string {
	heads := make([]string, len(t))
	for i, c := range t {
		heads[i] = c.Head
	}
	return t.Format(heads...)
}

// Row returns a line of cells. Missing ones are blank.
func (t Table) Row(cells ...string) Line { return Plain(t.Format(cells...)) }

// Format returns the text of a row. A cell that is too wide, and may not be cut,
// pushes its neighbours along until there is a blank to spare.
func (t Table) Format(cells ...string) string {
	var b strings.Builder
	b.Grow(Condensed.Columns())
	used, start := 0, 0
	for i, c := range t[:min(len(t), len(cells))] {
		start += c.Gap
		text, at := cp437.Fold(cells[i]), start
		if c.Right {
			at += c.Width - width(text)
		} else if !c.Whole {
			text = cut(text, c.Width)
		}
		start += c.Width + 1
		if text == "" {
			continue
		}
		if used > 0 {
			at = max(at, used+1)
		}
		b.WriteString(blanks(at - used))
		b.WriteString(text)
		used = max(at, used) + width(text)
	}
	return b.String() + blanks(start-1-used)
}

// Left returns text padded or cut to n columns.
func Left(text string, n int) string {
	text = cut(cp437.Fold(text), n)
	return text + blanks(n-width(text))
}

// Right returns text set right in at least n columns.
func Right(text string, n int) string {
	text = cp437.Fold(text)
	return blanks(n-width(text)) + text
}

// Center returns text in the middle of n columns, cut if need be.
func Center(text string, n int) string {
	text = cut(cp437.Fold(text), n)
	return Left(blanks((n-width(text))/2)+text, n)
}

// Wrap folds text, and fills its words into lines of at most n columns, even when
// they are spelled in ASCII. A word that has letters to spell is broken if it must be.
func Wrap(text string, n int) []string {
	var lines []string
	for _, line := range wrap.Measured(cp437.Fold(text), n, spelledWidth) {
		for spelledWidth(line) > max(n, width(line)) && width(line) > 1 {
			head := line
			for spelledWidth(head) > n && width(head) > 1 {
				head = cut(head, width(head)-1)
			}
			lines, line = append(lines, head), line[len(head):]
		}
		lines = append(lines, line)
	}
	return lines
}

// width measures folded text.
func width(text string) int { return utf8.RuneCountInString(text) }

// spelledWidth measures text as a printer that has only ASCII prints it.
func spelledWidth(text string) int { return len(cp437.ASCII(text)) }

func cut(text string, n int) string {
	if width(text) <= n {
		return text
	}
	return string([]rune(text)[:max(n, 0)])
}

func blanks(n int) string { return strings.Repeat(" ", max(n, 0)) }
