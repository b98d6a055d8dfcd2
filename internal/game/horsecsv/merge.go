package horsecsv

import (
	"errors"
	"fmt"
	"strings"

	"hhr/engine"
	"hhr/internal/text/csv"
)

// maxFaults is how many bad rows are named at once.
const maxFaults = 10

// A Change is what one row does to a Register. A new horse has no Before.
type Change struct {
	Row           csv.Row
	Before, After engine.Horse
}

// Merge works out what a table would change. A row stands for the horse with
// its ID# or, if it has none, the horse with its name; failing that it is a new
// horse. If any row is bad, there are no changes, and the error names the first few.
func Merge(horses engine.Register, t *csv.Table) ([]Change, error) {
	m := merger{
		horses: horses, named: map[string][]engine.ID{},
		lineOfID: map[engine.ID]int{}, lineOfNew: map[string]int{},
	}
	for _, h := range horses {
		key := strings.ToLower(h.Name)
		m.named[key] = append(m.named[key], h.ID)
	}
	var changes []Change
	var faults []error
	for _, cells := range t.Rows {
		r := &row{Row: cells}
		before, start := m.find(r)
		switch after := r.rewrite(start); {
		case r.err != nil && len(faults) == maxFaults:
			return nil, errors.Join(append(faults, errors.New("and there are more"))...)
		case r.err != nil:
			faults = append(faults, r.err)
		case after != before:
			changes = append(changes, Change{cells, before, after})
		}
	}
	if len(faults) > 0 {
		return nil, errors.Join(faults...)
	}
	return changes, m.number(changes)
}

type merger struct {
	horses    engine.Register
	named     map[string][]engine.ID
	lineOfID  map[engine.ID]int // the line that names each horse
	lineOfNew map[string]int    // and for each new name that came without an ID#
}

// find returns the horse that a row stands for, if there is one, and the horse to start from.
func (m *merger) find(r *row) (before, start engine.Horse) {
	var id engine.ID
	whole(r, "id", &id, 1, engine.MaxID)
	name := strings.ToLower(r.name())
	if id == 0 {
		switch ids := m.named[name]; {
		case len(ids) > 1:
			r.fail(fmt.Errorf("#%d and #%d both have that name; give the id", ids[0], ids[1]))
		case len(ids) == 1:
			id = ids[0]
		case m.lineOfNew[name] != 0 && name != "":
			r.fail(fmt.Errorf("%s is on line %d too", r.name(), m.lineOfNew[name]))
		default:
			m.lineOfNew[name] = r.Line
		}
	}
	if id == 0 {
		return before, engine.Horse{ID: engine.MaxID, Owner: engine.Track} // numbered later
	}
	if m.lineOfID[id] != 0 {
		r.fail(fmt.Errorf("#%d is on line %d too", id, m.lineOfID[id]))
	}
	m.lineOfID[id] = r.Line
	if h, ok := m.horses.Horse(id); ok {
		return h, h
	}
	return before, engine.Horse{ID: id, Owner: engine.Track}
}

// number gives the new horses that lack one the ID#s after the highest, and then any gaps.
func (m *merger) number(changes []Change) error {
	var id engine.ID
	taken := make([]bool, engine.MaxID+1)
	free := int(engine.MaxID)
	take := func(n engine.ID) {
		if !taken[n] {
			taken[n] = true
			id = max(id, n)
			free--
		}
	}
	for _, h := range m.horses {
		take(h.ID)
	}
	for given := range m.lineOfID {
		take(given)
	}
	for i := range changes {
		c := &changes[i]
		if c.Before.ID != 0 || (&row{Row: c.Row}).given("id") {
			continue
		}
		if free == 0 {
			return c.Row.Errorf("the Register is full: it holds %d horses", engine.MaxID)
		}
		for id == 0 || taken[id] {
			id = id%engine.MaxID + 1
		}
		take(id)
		c.After.ID = id
	}
	return nil
}
