package horsecsv

import (
	"fmt"
	"slices"
	"strings"

	"hhr/engine"
	"hhr/internal/text/cp437"
	"hhr/internal/text/csv"
)

// inOwnTerms reports whether a table has ids, names, sexes and classes
// as an export does, which shows that its ids are this Register's.
func inOwnTerms(t *csv.Table) bool {
	headed := t.HasByName("id") && t.HasByName("name") && t.HasByName("sex") && t.HasByName("class")
	return headed && !slices.ContainsFunc(t.Rows, func(cells csv.Row) bool {
		r := row{Row: cells}
		_, err := engine.ParseSex(strings.TrimSuffix(r.Text("sex"), "."))
		return r.given("id") && (err != nil || !r.known("class"))
	})
}

// checkForeignIDs is for a table whose ids may be somebody else's numbering. It drops
// the column if they must be, and refuses the table if they would overwrite a horse.
func checkForeignIDs(horses engine.Register, t *csv.Table) error {
	var first error
	clashes := 0
	for _, cells := range t.Rows {
		r := &row{Row: cells}
		id := r.id()
		if len(r.faults) > 0 {
			t.Drop("id")
			return nil
		}
		h, taken := horses.Horse(id)
		if !taken || r.describes(h) {
			continue
		}
		if clashes == 0 {
			first = r.Errorf("%s has the id %d, but here that is %s", csv.Quote(r.Text("name")), id, h.Name)
		}
		clashes++
	}
	if clashes == 0 {
		return nil
	}
	if clashes > 1 {
		first = fmt.Errorf("%w; %d rows clash in that way", first, clashes)
	}
	return fmt.Errorf("%w.\nIf the ids are another system's, give --ignore id, and the names will decide.\n"+
		"If they are this track's, give --by-id to write over those horses", first)
}

func (r *row) id() (id engine.ID) {
	whole(r, "id", &id, 1, engine.MaxID)
	return id
}

// describes reports whether a row has a horse's name or else, as a row that only renames it would, its sex and class.
func (r *row) describes(h engine.Horse) bool {
	if nameKey(cp437.Tidy(withoutMarks(r.Text("name")))) == nameKey(h.Name) {
		return true
	}
	after := r.rewrite(h)
	return r.known("sex") && r.known("class") && len(r.faults) == 0 && after.Sex == h.Sex && after.Class == h.Class
}

// number gives the new horses that lack one the ID#s after the highest, and then any gaps.
func number(horses engine.Register, changes []Change) error {
	var id engine.ID
	taken := make([]bool, engine.MaxID+1)
	for _, h := range horses {
		taken[h.ID] = true
		id = max(id, h.ID)
	}
	for _, c := range changes {
		taken[c.After.ID] = true
		id = max(id, c.After.ID)
	}
	for i := range changes {
		c := &changes[i]
		if c.After.ID != 0 {
			continue
		}
		gap := slices.Index(taken[id+1:], false)
		if gap < 0 {
			id = 0
			gap = slices.Index(taken[1:], false)
		}
		if gap < 0 {
			return c.Row.Errorf("the Register is full: it holds %d horses", engine.MaxID)
		}
		id += engine.ID(gap + 1)
		taken[id] = true
		c.After.ID = id
	}
	return nil
}
