package horsecsv

import (
	"slices"
	"strconv"

	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/text/csv"
)

// breedingHeadings end an export. They come from the stud book, so an import never reads them.
var breedingHeadings = []string{"age", "sire", "dam"}

// ExportHeadings returns the names of the columns of [ExportCells].
func ExportHeadings() []string { return slices.Concat(Headings(), breedingHeadings) }

// ExportCells is [Cells], and then the horse's age, sire and dam. Those are blank if unknown, or if t is nil.
func ExportCells(h engine.Horse, t *game.Time) []string {
	r, ok := t.Racer(h.ID)
	if !ok {
		return append(Cells(h), "", "", "")
	}
	sire, _ := t.Book.Find(r.Sire)
	dam, _ := t.Book.Find(r.Dam)
	return append(Cells(h), strconv.Itoa(r.Age(t.Year())), csv.Text(sire.Name), csv.Text(dam.Name))
}

// Unused returns the headings of a table's other columns, which the user may have meant to be read.
// It leaves out an export's age, sire and dam, unless the table has no ratings, and so is the user's own.
func Unused(t *csv.Table) (headings []string) {
	for _, column := range t.Others() {
		exported := t.HasByName("ratings") && slices.Contains(breedingHeadings, column.Heading)
		if column.Heading != "" && !exported {
			headings = append(headings, column.Heading)
		}
	}
	return headings
}
