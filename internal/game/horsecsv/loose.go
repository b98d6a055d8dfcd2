// This file allows for lists that were made for something else: tables of
// results, and names typed or pasted with their numbers and footnotes.

package horsecsv

import (
	"regexp"

	"hhr/internal/text/csv"
)

// chooseColumns drops the columns that mean something else in a table of results, and refuses one with two names.
func chooseColumns(t *csv.Table) error {
	if !t.Has("owner") { // they are the race's date, and the odds
		t.Drop("date")
		t.Drop("price")
	}
	if !t.Has("mid") && !t.Has("str") { // it is a starting time, or a weight in stones
		t.Drop("st")
	}
	other, found := t.Find("horse name", "horse", "winner")
	if found && t.HasByName("name") {
		return t.Errorf("the horses could be under %s or %s; leave out the wrong one with --ignore",
			csv.Quote(t.Heading("name")), csv.Quote(other))
	}
	return nil
}

var (
	// marks are a list's number or bullet before a name, and footnotes or a year after it.
	marks = regexp.MustCompile(`^(\d{1,4}[.)]|[-*•·∙–])\s+|(\s*([*†‡]|\[(\d+|[a-z]|(note|nb) ?\d+)]|\(\d+\)))+$`)
	// footer is the last line of a spreadsheet, a database's listing or a stable file.
	footer = regexp.MustCompile(`^(?i:(grand )?totals?(:.*)?|sum|\(\d+ rows?\)|end of file\.?)$`)
	// noRace stands in a list of winners for a year without one.
	noRace = regexp.MustCompile(`^(?i:no race|not run|not held|(race )?(cancell?ed|void|abandoned))$`)
)

func withoutMarks(name string) string { return marks.ReplaceAllString(name, "") }

// namesNoHorse reports whether a row has a remark where the name should be.
func (r *row) namesNoHorse(isLast bool) bool {
	if r.given("sex") {
		return false
	}
	name := withoutMarks(r.Text("name"))
	return noRace.MatchString(name) || isLast && footer.MatchString(name)
}
