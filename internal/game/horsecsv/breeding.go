package horsecsv

import (
	"slices"
	"strconv"

	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/game/studbook"
	"hhr/internal/text/csv"
	"hhr/internal/text/english"
)

// breedingHeadings end an export. They come from the stud book, so an import never reads them.
var breedingHeadings = []string{"age", "sire", "dam"}

// fewOthers is the most columns that an export may have besides those that are read, and still be taken for one.
const fewOthers = 8

// ExportHeadings returns the names of the columns of [ExportCells].
func ExportHeadings() []string { return slices.Concat(Headings(), breedingHeadings) }

// ExportCells is [Cells], and then the horse's age, sire and dam. Those are blank if unknown, or if t is nil.
func ExportCells(h engine.Horse, t *game.Time) []string {
	return append(Cells(h), breedingCells(h.ID, t)...)
}

func breedingCells(id engine.ID, t *game.Time) []string {
	r, ok := t.Racer(id)
	if !ok {
		return make([]string, len(breedingHeadings))
	}
	sire, _ := t.Book.Find(r.Sire)
	dam, _ := t.Book.Find(r.Dam)
	return []string{strconv.Itoa(r.Age(t.Year())), csv.Text(sire.Name), csv.Text(dam.Name)}
}

// Unused returns the headings of a table's other columns, which the user may have meant to be read.
// It leaves out an export's age, sire and dam, unless the table has no ratings, and so is the user's own.
func Unused(t *csv.Table) (headings []string) {
	exported := breedingColumns(t)
	for _, column := range t.Others() {
		if column.Heading != "" && !slices.Contains(exported, column) {
			headings = append(headings, column.Heading)
		}
	}
	return headings
}

// breedingColumns returns a table's age, sire and dam, if it is an export.
func breedingColumns(t *csv.Table) []csv.Other {
	others := t.Others()
	if !t.HasByName("ratings") || len(others) > fewOthers {
		return nil
	}
	return slices.DeleteFunc(others, func(c csv.Other) bool { return !slices.Contains(breedingHeadings, c.Heading) })
}

// differs reports whether a row gives a horse an age, a sire or a dam that the stud book does not.
func differs(r csv.Row, columns []csv.Other, id engine.ID, t *game.Time) bool {
	known := breedingCells(id, t)
	return slices.ContainsFunc(columns, func(c csv.Other) bool {
		given, want := r.Other(c), known[slices.Index(breedingHeadings, c.Heading)]
		return given != "" && english.Key(given) != english.Key(want)
	})
}

// inStudBook finds a horse that is not in the Register, by its name with or without accents and a country.
func (m *merger) inStudBook(name string) (studbook.Record, bool) {
	if r, ok := m.reserved[english.Key(name)]; ok {
		return r, true
	}
	r, ok := m.reserved[nameKey(name)]
	return r, ok
}

// passOver notes a horse of the stud book, which a row can neither change nor add a second time.
func (m *merger) passOver(name string) {
	if slices.Contains(m.plan.Reserved, name) {
		m.plan.Repeats++
		return
	}
	m.plan.Reserved = append(m.plan.Reserved, name)
}
