package track

import (
	"regexp"
	"slices"
	"strings"

	"hhr/internal/text/csv"
	"hhr/internal/text/english"
)

// chooseRace leaves a table with the slips of one race, since two races must never share a pool.
func chooseRace(t *csv.Table, meet, race string) error {
	if err := keepRows(t, "meet", meet); err != nil {
		return err
	}
	return keepRows(t, "race", race)
}

// keepRows keeps the rows that have the chosen value in a column. None need be chosen if they all agree.
// The flag that chooses has the column's name.
func keepRows(t *csv.Table, column, chosen string) error {
	defer t.Drop(column) // so that it is carried through
	keys, examples := valuesIn(t, column)
	switch {
	case chosen == "" && len(keys) > 1:
		return t.Errorf("the slips are on %s: %s.\nEach has its own pools, so choose one with --%s",
			english.Count(len(keys), column), examples, column)
	case chosen == "":
		return nil
	case len(keys) == 0:
		return t.Errorf("no slip says which %s it is on, so --%s cannot choose", column, column)
	case !keys[labelKey(chosen)]:
		return t.Errorf("no slip is on %s %s; they are on %s", column, csv.Quote(chosen), examples)
	case len(keys) == 1:
		return nil
	}
	for _, row := range t.Rows {
		if row.Text(column) == "" && isSlip(row) {
			return row.Errorf("this slip does not say which %s it is on", column)
		}
	}
	want := labelKey(chosen)
	t.Rows = slices.DeleteFunc(t.Rows, func(row csv.Row) bool { return labelKey(row.Text(column)) != want })
	return nil
}

// valuesIn returns the keys of a column's values, and a list of the first few for a message.
func valuesIn(t *csv.Table, column string) (keys map[string]bool, examples string) {
	const mostShown = 12
	var shown []string
	keys = map[string]bool{}
	for _, row := range t.Rows {
		value := row.Text(column)
		if value == "" || !isSlip(row) || keys[labelKey(value)] {
			continue
		}
		keys[labelKey(value)] = true
		if len(keys) <= mostShown {
			shown = append(shown, csv.Quote(value))
		}
	}
	if len(keys) > mostShown {
		shown = append(shown, "more")
	}
	return keys, english.List(shown)
}

// isSlip tells a slip from a row of totals or the like.
func isSlip(row csv.Row) bool { return row.Text("type") != "" }

// numbered matches the ways to write race 3: 3, 03, 3.0, R3, #3 and Race 3.
var numbered = regexp.MustCompile(`^(?:race|r|meet)? ?#?0*(\d+)(?:[.,]0+)?$`)

// labelKey is the same for two spellings of a race or a meet.
func labelKey(label string) string {
	label = strings.Join(strings.Fields(strings.ToLower(oneLine(label))), " ")
	return numbered.ReplaceAllString(label, "$1")
}
