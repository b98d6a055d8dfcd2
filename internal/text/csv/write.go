package csv

import (
	"encoding/csv"
	"io"
	"regexp"
	"strings"
)

// A Writer writes rows under a header.
type Writer struct{ w *csv.Writer }

// NewWriter returns a Writer that starts with the headings.
func NewWriter(w io.Writer, headings ...string) Writer {
	out := Writer{csv.NewWriter(w)}
	out.Row(headings...)
	return out
}

// Row adds a row. Pass any text that a user wrote through [Text] first.
func (out Writer) Row(cells ...string) { _ = out.w.Write(cells) } // Flush reports a failure

// Flush writes out the rows so far, and reports the first failure.
func (out Writer) Flush() error {
	out.w.Flush()
	return out.w.Error()
}

// Text guards a user's text for a CSV cell. What a spreadsheet would run as a
// formula, or turn into a number, gets an apostrophe in front, which [Row.Text]
// takes off again.
func Text(s string) string {
	if risky(strings.TrimLeft(s, "'")) {
		return "'" + s
	}
	return s
}

// Inert guards a cell that is only passed on. It may be a number or a date, but never a formula.
func Inert(s string) string {
	if isFormula(s) {
		return "'" + s
	}
	return s
}

func unguard(cell string) string {
	if strings.HasPrefix(cell, "'") && risky(strings.TrimLeft(cell, "'")) {
		return cell[1:]
	}
	return cell
}

// valueLike is text that a spreadsheet takes for a number, a date or a truth value.
var valueLike = regexp.MustCompile(`^(?i:[$(.]*\d[-\d .,/:%)]*(e[-+]?\d+)?|true|false)$`)

func risky(s string) bool { return isFormula(s) || valueLike.MatchString(strings.TrimLeft(s, " ")) }

func isFormula(s string) bool {
	s = strings.TrimLeft(s, " ")
	return s != "" && strings.ContainsRune("=+-@\t\r", rune(s[0]))
}
