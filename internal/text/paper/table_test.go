package paper

import (
	"slices"
	"testing"
)

func TestSpread(t *testing.T) {
	cells := []string{"1", "Omaha", "58,571", "4"}
	table := Table{{Right: true}, {}, {Right: true}, {}}.Fit([][]string{cells})
	for columns, want := range map[int]string{
		10: "1 Omaha 58,571 4",
		17: "1 Omaha 58,571  4",
		18: "1  Omaha 58,571  4",
		20: "1  Omaha  58,571   4",
		80: "1    Omaha   58,571    4",
	} {
		if got := table.Spread(columns, 2).Format(cells...); got != want {
			t.Errorf("in %d columns: got %q, want %q", columns, got, want)
		}
	}
}

func TestWidenForASCII(t *testing.T) {
	rows := [][]string{{"½½½½½½", "1"}, {"Großmaß", "2"}, {"Amy", "3"}}
	for columns, want := range map[int]int{9: 7, 10: 7, 11: 9, 19: 9, 20: 18} {
		table := Table{{}, {}}.Fit(rows).WidenForASCII(rows, columns)
		if table[0].Width != want || table[1].Width != 1 {
			t.Errorf("in %d columns: got %+v, want a first column of %d", columns, table, want)
		}
	}
}

func TestWrapAllowsForASCII(t *testing.T) {
	for text, want := range map[string][]string{
		"Gros mas":     {"Gros mas"},
		"Groß maß":     {"Groß", "maß"},
		"a ½½½½½ b":    {"a", "½½", "½½", "½", "b"},
		"a/long/path/": {"a/long/path/"},
	} {
		if got := Wrap(text, 8); !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
