package horsecsv

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/text/cp437"
	"hhr/internal/text/csv"
	"hhr/internal/text/english"
)

// Options are the user's choices for an import.
type Options struct {
	Sex   engine.Sex   // for a new horse whose row has none
	Class engine.Class // likewise
	ByID  bool         // the table's ids are this Register's, whatever its headings
}

// A Change is what one row does to a Register. A new horse has no Before.
type Change struct {
	Row           csv.Row
	Before, After engine.Horse
}

// A Plan is what a table would change, with counts of its other rows.
type Plan struct {
	Changes   []Change
	Unchanged int
	Repeats   int // rows that say what an earlier one did
	Empty     int // rows with nothing in the columns that are used, or words such as "Total"
	NoSex     int // new horses that get the sex in the options
	NoClass   int // and the class
	Unread    int // rows of an export whose age, sire or dam is not the stud book's

	Reserved []string // the horses that rows name, but that are in the stud book and not the Register
}

// Merge works out what a table would change in a track, and drops the columns that it
// must not use. A row stands for the horse with its ID# or, if it has none, the horse with
// its name; failing that it is a new horse. If any rows are bad, the error names them all.
func Merge(state *game.State, t *csv.Table, o Options) (Plan, error) {
	o.ByID = o.ByID || inOwnTerms(t)
	loose := !t.Has("sex") || !t.Has("class")
	if loose {
		if err := chooseColumns(t); err != nil {
			return Plan{}, err
		}
	}
	if t.Has("id") && !o.ByID {
		if err := checkForeignIDs(state.Horses, t); err != nil {
			return Plan{}, err
		}
	}
	m := merger{
		Options: o, state: state, loose: loose, seen: map[identity]Change{}, idUsed: map[engine.ID]bool{},
		names: sync.OnceValue(func() nameIndex { return indexNames(state.Horses) }),
		time:  state.View().Time, breeding: breedingColumns(t),
	}
	m.reserved = m.time.ReservedNames()
	var faults []fault
	for i, cells := range t.Rows {
		r := &row{Row: cells}
		if r.IsEmpty() || r.namesNoHorse(i == len(t.Rows)-1) {
			m.plan.Empty++
			continue
		}
		m.add(r)
		faults = append(faults, r.faults...)
	}
	if len(faults) > 0 {
		return Plan{}, listFaults(faults)
	}
	return m.plan, number(state.Horses, m.plan.Changes)
}

type merger struct {
	Options
	state  *game.State
	loose  bool // the table lacks a sex or a class, so it was made for something else
	names  func() nameIndex
	seen   map[identity]Change // what the first row for each horse does
	idUsed map[engine.ID]bool  // by a new horse
	plan   Plan

	time     *game.Time
	reserved game.ReservedNames
	breeding []csv.Other // see breedingColumns
}

// An identity tells one horse from another: by ID# or, for a new one, by the key of its name.
type identity struct {
	id  engine.ID
	key string
}

// add takes one row into the plan, or leaves faults in it.
func (m *merger) add(r *row) {
	c, who := m.find(r)
	if other, taken := m.inStudBook(c.After.Name); taken && c.Before.ID == 0 {
		m.passOver(other.Name)
		return
	}
	c.After = r.rewrite(c.After)
	m.check(r, c)
	if len(r.faults) > 0 {
		return
	}
	if first, ok := m.seen[who]; ok {
		m.repeat(r, first, c)
		return
	}
	m.seen[who] = c
	if differs(r.Row, m.breeding, c.Before.ID, m.time) {
		m.plan.Unread++
	}
	if c.After == c.Before {
		m.plan.Unchanged++
		return
	}
	m.plan.Changes = append(m.plan.Changes, c)
	if c.Before.ID == 0 && !r.known("sex") {
		m.plan.NoSex++
	}
	if c.Before.ID == 0 && !r.known("class") {
		m.plan.NoClass++
	}
}

// find returns the horse that a row stands for, as a change that so far is only to its name.
func (m *merger) find(r *row) (Change, identity) {
	id, name := r.id(), r.name()
	exact := id != 0 && m.ByID
	if m.loose && !exact && !m.names().has(name) {
		name = cp437.Tidy(withoutMarks(r.Text("name")))
	}
	r.checkLetters(name)
	h, known := m.state.Horses.Horse(id)
	if !known && !exact {
		h, known = m.findByName(r, name)
	}
	if known {
		c := Change{r.Row, h, h}
		if exact || nameKey(name) != nameKey(h.Name) {
			c.After.Name = name
		}
		return c, identity{id: h.ID}
	}
	who := identity{id: id}
	if !exact {
		who = identity{key: nameKey(name)}
		if m.idUsed[id] {
			id = 0
		}
		m.idUsed[id] = true
	}
	h = engine.Horse{ID: id, Name: name, Sex: m.Sex, Class: m.Class, Owner: engine.Track}
	return Change{Row: r.Row, After: h}, who
}

func (m *merger) findByName(r *row, name string) (engine.Horse, bool) {
	found := m.names().find(name)
	if len(found) == 0 {
		return engine.Horse{}, false
	}
	if len(found) > 1 {
		r.ok(r.Refuse("name", fmt.Errorf("fits both #%d and #%d; give the id", found[0], found[1])))
	}
	return m.state.Horses.Horse(found[0])
}

// check leaves a fault in the row for whatever the rules would refuse.
func (m *merger) check(r *row, c Change) {
	h := c.After
	r.checkLength(h.Name)
	if m.loose && strings.EqualFold(r.Text("sex"), "M") && slices.Contains(males, c.Before.Sex) {
		r.refuse("sex", `would make a mare of %s; write "male" or "mare"`, h.Name)
	}
	if h.Owner != c.Before.Owner && m.state.MayOwn(h.Owner) != nil {
		r.refuse("owner", "is not TRACK, or the tag of a player or syndicate")
	}
	if english.Key(h.Name) != english.Key(c.Before.Name) {
		if err := m.reserved.Check(h.Name); err != nil {
			r.ok(r.Errorf("%w", err))
		}
	}
	if len(r.faults) > 0 || h == c.Before {
		return
	}
	check := m.state.MaySet
	if h.ID == 0 { // it is numbered later
		h.ID, check = engine.MaxID, engine.Horse.Validate
	}
	if err := check(h); err != nil {
		r.ok(r.Errorf("%s: %w", h.Name, err))
	}
}

// repeat counts a row that agrees with the first for its horse, and refuses one that does not.
func (m *merger) repeat(r *row, first, again Change) {
	if first.Before.ID == 0 && nameKey(first.After.Name) == nameKey(again.After.Name) {
		again.After.ID, again.After.Name = first.After.ID, first.After.Name
	}
	switch {
	case again.After == first.After:
		m.plan.Repeats++
	case again.After.Name != first.After.Name:
		r.ok(r.Errorf("#%d is on line %d too, as %s", first.After.ID, first.Row.Line, first.After.Name), "id")
	default:
		differ := slices.DeleteFunc(Headings(), func(column string) bool {
			return column == "id" || column == "name" || r.Text(column) == first.Row.Text(column)
		})
		r.ok(r.Errorf("%s is on line %d too, with a different %s",
			first.After.Name, first.Row.Line, english.List(differ)), differ...)
	}
}

// listFaults names every fault, and then says how to do without the columns that they are in.
func listFaults(faults []fault) error {
	var errs []error
	bad := map[string]bool{}
	for _, f := range faults {
		errs = append(errs, f.err)
		for _, column := range f.columns {
			bad[column] = true
		}
	}
	columns := slices.DeleteFunc(Headings(), func(column string) bool { return !bad[column] })
	if len(columns) == 0 {
		return errors.Join(errs...)
	}
	return fmt.Errorf("%w\nMend those cells, or leave out the %s with --ignore %s",
		errors.Join(errs...), english.List(columns), strings.Join(columns, ","))
}
