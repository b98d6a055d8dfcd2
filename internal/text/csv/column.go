package csv

import (
	"fmt"
	"slices"
	"strings"

	"hhr/internal/text/english"
)

// A Column is one that the caller wants. Headings are matched without regard to
// case, spaces, punctuation or a note in brackets.
type Column struct {
	Name     string
	Aliases  []string
	Required bool
	Usual    bool // it may be missing, but it helps to tell the header from a title
}

// positions lists where the column stands among the headings: under its own
// name or, failing that, under the first of its aliases that is there.
func (c Column) positions(keys []string) (at []int) {
	for _, name := range append([]string{c.Name}, c.Aliases...) {
		want := headingKey(name)
		for i, key := range keys {
			if key == want {
				at = append(at, i)
			}
		}
		if at != nil {
			break
		}
	}
	return at
}

func (t *Table) mapColumns(l Layout) error {
	keys, err := l.keysInUse(t.header)
	if err != nil {
		return err
	}
	t.index, t.keys = map[string]int{}, keys
	for _, c := range l.Columns {
		switch at := c.positions(keys); {
		case len(at) == 1:
			t.index[c.Name] = len(t.positions)
			t.positions = append(t.positions, at[0])
		case len(at) > 1:
			return fmt.Errorf("columns %d and %d are both headed %q; remove one", at[0]+1, at[1]+1, c.Name)
		case c.Required:
			return fmt.Errorf("the column for %s cannot be ignored", c.Name)
		}
	}
	return nil
}

// keysInUse returns the keys of the headings, with an empty one for each that is ignored.
func (l Layout) keysInUse(headings []string) ([]string, error) {
	all := headingKeys(headings)
	keys := slices.Clone(all)
	for _, name := range l.Ignore {
		ignored := Column{Name: name}
		i := slices.IndexFunc(l.Columns, func(c Column) bool { return c.Name == headingKey(name) })
		if i >= 0 {
			ignored = l.Columns[i] // so that "id" finds "horse_id"
		}
		at := ignored.positions(all)
		if len(at) == 0 {
			return nil, fmt.Errorf("there is no column %s to ignore", Quote(name))
		}
		for _, i := range at {
			keys[i] = ""
		}
	}
	return keys, nil
}

func headingKeys(headings []string) []string {
	keys := make([]string, len(headings))
	for i, heading := range headings {
		keys[i] = headingKey(heading)
	}
	return keys
}

// headingKey keeps the letters and digits of a heading, up to any bracket, in lower case.
func headingKey(heading string) string {
	const longest = 80
	if len(heading) > longest {
		return ""
	}
	heading, _, _ = strings.Cut(heading, "(")
	return english.Key(heading)
}
