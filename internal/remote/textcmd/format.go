package textcmd

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"hhr/internal/text/csv"
)

// A format is the value of --format, on a command that lists things.
type format int

const (
	asText format = iota
	asCSV
	asJSON
)

var formatNames = []string{asText: "text", asCSV: "csv", asJSON: "json"}

func (f *format) String() string { return formatNames[*f] }
func (f *format) Type() string   { return "format" }

func (f *format) Set(name string) error {
	i := slices.Index(formatNames, strings.ToLower(name))
	if i < 0 {
		return errors.New("the formats are text, csv and json")
	}
	*f = format(i)
	return nil
}

// keys returns the names of the columns that a program is given.
func (t table) keys() []string {
	var keys []string
	for _, col := range t.columns {
		if col.key != "" {
			keys = append(keys, col.key)
		}
	}
	return keys
}

// values spells the cells of a row that have keys.
func (t table) values(row []cell, spell func(cell) string) []string {
	var values []string
	for i, col := range t.columns {
		if col.key != "" {
			values = append(values, spell(row[i]))
		}
	}
	return values
}

func (c cell) csv() string {
	if c.kind == phrase {
		return csv.Text(c.data)
	}
	return c.data
}

func (c cell) json() string {
	if c.kind == literal {
		return cmp.Or(c.data, "null")
	}
	return quoteJSON(c.data)
}

func (t table) csv() string {
	var b strings.Builder
	out := csv.NewWriter(&b, t.keys()...)
	for _, row := range t.rows {
		out.Row(t.values(row, cell.csv)...)
	}
	_ = out.Flush() // a Builder takes everything
	return b.String()
}

// json returns an array with an object on each line. Its keys are in the order of the columns, which a map would lose.
func (t table) json() string {
	if len(t.rows) == 0 {
		return "[]\n"
	}
	keys := t.keys()
	objects := make([]string, len(t.rows))
	for r, row := range t.rows {
		members := t.values(row, cell.json)
		for i, value := range members {
			members[i] = quoteJSON(keys[i]) + ":" + value
		}
		objects[r] = "{" + strings.Join(members, ",") + "}"
	}
	return "[\n" + strings.Join(objects, ",\n") + "\n]\n"
}

func quoteJSON(s string) string {
	quoted, _ := json.Marshal(s) // any string can be
	return string(quoted)
}
