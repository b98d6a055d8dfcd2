package csv

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"hhr/internal/text/textfile"
)

// findHeader returns the first line that names every required column, and a
// scanner set to read what follows it.
func findHeader(name, text string, columns []Column) (*scanner, []string, error) {
	_, required := match(nil, columns)
	refusal := textfile.Errorf(name, 0, "no header found; start with the line %s", strings.Join(required, ","))
	mostFound := 0
	for line, rest := 1, text; rest != "" && line <= maxTitleLines; line++ {
		for _, separator := range []byte(",;\t|") {
			s := &scanner{rest: rest, line: line, separator: separator}
			cells, err := s.record()
			if err != nil {
				continue // a title need not be good CSV
			}
			found, missing := match(cells, columns)
			if found > 0 && len(missing) == 0 {
				return s, slices.Clone(cells), nil
			}
			if found > mostFound {
				mostFound = found
				refusal = textfile.Errorf(name, line, "the header has no column for %s", strings.Join(missing, " or "))
			}
		}
		_, rest, _ = strings.Cut(rest, "\n")
	}
	return nil, nil, refusal
}

// match counts the columns that a would-be header names, and lists the required ones that it lacks.
func match(cells []string, columns []Column) (found int, missing []string) {
	keys := headingKeys(cells)
	for _, c := range columns {
		if len(c.positions(keys)) > 0 {
			found++
		} else if c.Required {
			missing = append(missing, c.Name)
		}
	}
	return found, missing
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

func (t *Table) mapColumns(header []string, columns []Column) error {
	keys := headingKeys(header)
	for _, c := range columns {
		switch at := c.positions(keys); len(at) {
		case 0:
		case 1:
			t.index[c.Name] = len(t.positions)
			t.positions = append(t.positions, at[0])
		default:
			return fmt.Errorf("columns %d and %d are both headed %q; remove one", at[0]+1, at[1]+1, c.Name)
		}
	}
	for i, heading := range header {
		if heading != "" && !slices.Contains(t.positions, i) {
			t.Ignored = append(t.Ignored, heading)
		}
	}
	return nil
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
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, heading)
}
