package csv

import (
	"regexp"
	"strings"
)

// Text guards a user's text for a CSV cell. What a spreadsheet would run as a
// formula, or turn into a number, gets an apostrophe in front, which [Row.Text]
// takes off again. Write the cells with encoding/csv.
func Text(s string) string {
	if risky(strings.TrimLeft(s, "'")) {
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

func risky(s string) bool {
	s = strings.TrimLeft(s, " ")
	return s != "" && (strings.ContainsRune("=+-@\t\r", rune(s[0])) || valueLike.MatchString(s))
}
