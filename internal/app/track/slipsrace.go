package track

import (
	"regexp"
	"slices"
	"strings"

	"hhr/internal/text/csv"
	"hhr/internal/text/english"
)

// chooseRace leaves a table with the slips of one race, since two races must never share a pool.
func (c *call) chooseRace(t *csv.Table, meet, race string) error {
	if err := refuseSections(t); err != nil {
		return err
	}
	meetColumn, raceColumn := "meet", "race"
	if !t.Has("meet") && (meet != "" || t.Has("race")) {
		meetColumn = "date"
	}
	if !t.Has("race") && race != "" {
		raceColumn = "time"
	}
	if err := keepRows(t, meetColumn, "meet", meet); err != nil {
		return err
	}
	if err := keepRows(t, raceColumn, "race", race); err != nil {
		return err
	}
	if !t.Has("race") {
		c.warnOfSeveral(t, "date", "meet")
		c.warnOfSeveral(t, "time", "race")
	}
	for _, column := range []string{"meet", "race", "date", "time"} {
		t.Drop(column) // so that it is carried through
	}
	return nil
}

// warnOfSeveral is for a column that may tell races apart, or may only say when each bet was made.
func (c *call) warnOfSeveral(t *csv.Table, column, flag string) {
	if keys, _ := valuesIn(t, column); len(keys) > 1 {
		c.tell("The slips have %s, and are settled as one race. If those are of different races, choose with --%s.",
			english.Count(len(keys), column), flag)
	}
}

var sectionTitle = regexp.MustCompile(`^(?i:race ?(no\.? ?|#)?\d+)\b`)

// refuseSections refuses a table in which a line such as "Race 2" follows some slips.
func refuseSections(t *csv.Table) error {
	first, begun := csv.Other{Position: 0}, false
	for _, row := range t.Rows {
		if begun && row.Text("posts") == "" && sectionTitle.MatchString(row.Other(first)) {
			return row.Errorf("%s starts another race; give each race a file, or the slips a race column",
				csv.Quote(row.Other(first)))
		}
		begun = begun || row.Text("posts") != ""
	}
	return nil
}

// keepRows keeps the rows that have the value that a flag has chosen. None need be chosen if they all agree.
func keepRows(t *csv.Table, column, flag, chosen string) error {
	keys, examples := valuesIn(t, column)
	switch {
	case chosen == "" && len(keys) > 1:
		return t.Errorf("the slips are on %s: %s.\n"+
			"Each has its own pools, so choose one with --%s. If they are all one race, give --ignore %s",
			english.Count(len(keys), column), examples, flag, column)
	case chosen == "":
		return nil
	case len(keys) == 0:
		return t.Errorf("no slip says which %s it is on, so --%s cannot choose", flag, flag)
	case !keys[labelKey(column, chosen)]:
		return t.Errorf("no slip is on %s %s; they are on %s", flag, csv.Quote(chosen), examples)
	case len(keys) == 1:
		return nil
	}
	for _, row := range t.Rows {
		if row.Text(column) == "" && isSlip(row) {
			return row.Errorf("this slip does not say which %s it is on", flag)
		}
	}
	want := labelKey(column, chosen)
	t.Rows = slices.DeleteFunc(t.Rows, func(row csv.Row) bool { return labelKey(column, row.Text(column)) != want })
	return nil
}

// valuesIn returns the keys of a column's values, and a list of the first few for a message.
func valuesIn(t *csv.Table, column string) (keys map[string]bool, examples string) {
	const mostShown = 12
	var shown []string
	keys = map[string]bool{}
	for _, row := range t.Rows {
		value := row.Text(column)
		if value == "" || !isSlip(row) {
			continue
		}
		key := labelKey(column, value)
		if keys[key] {
			continue
		}
		keys[key] = true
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

var (
	// numbered matches the ways to write race 3: 3, 03, 3.0, R3, #3 and Race 3.
	numbered = regexp.MustCompile(`^(?:race|r|meet)? ?#?0*(\d+)(?:[.,]0+)?$`)
	// stamped matches a date with a time of day after it.
	stamped = regexp.MustCompile(`^(\d+[-/.]\d+[-/.]\d+)[t ]\d+:\d\d.*$`)
)

// labelKey is the same for two spellings of a race or a meet.
func labelKey(column, label string) string {
	label = strings.Join(strings.Fields(strings.ToLower(oneLine(label))), " ")
	if column == "date" {
		return stamped.ReplaceAllString(label, "$1")
	}
	return numbered.ReplaceAllString(label, "$1")
}
