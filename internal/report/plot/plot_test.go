package plot

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
)

func chartOf(base int64, values ...int64) Chart {
	c := Chart{Base: base, Values: values, Label: func(v int64) string { return strconv.FormatInt(v, 10) }}
	for i := range values {
		c.Names = append(c.Names, strconv.Itoa(i+1))
	}
	return c
}

func TestColumnsEndAtTheirValues(t *testing.T) {
	rows, names := chartOf(100, 120, 115, 100, 80).Draw(21, 5, Blocks)
	var got []string
	for _, r := range rows {
		got = append(got, r.Scale+r.Cells)
	}
	want := []string{
		"120 ┤▄▄▄· · · · · · ·",
		"    │███ ███         ",
		"100 ┤▀▀▀─▀▀▀─────▄▄▄─",
		"    │            ███ ",
		" 80 ┤ · · · · · ·▀▀▀·",
		"      1   2   3   4",
	}
	if diff := cmp.Diff(want, append(got, names)); diff != "" {
		t.Error(diff)
	}
}

func TestAnyValuesFit(t *testing.T) {
	chance := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		size := int64(1) << chance.IntN(50)
		values := make([]int64, chance.IntN(100))
		for i := range values {
			values[i] = chance.Int64N(2*size) - size/2
		}
		height := 3 + chance.IntN(15)
		rows, names := chartOf(chance.Int64N(size), values...).Draw(78, height, Plain)
		if len(rows) != height || len(names) > 78 || rows[0].Level < 0 || rows[height-1].Level > 0 {
			t.Fatalf("%v does not fit %d rows: %v", values, height, rows)
		}
		if len(values) > 0 && !strings.HasSuffix(names, strconv.Itoa(len(values))) {
			t.Fatalf("the last of %d is not named: %q", len(values), names)
		}
		for _, r := range rows {
			if utf8.RuneCountInString(r.Scale+r.Cells) != 78 {
				t.Fatalf("%q is not 78 wide", r.Scale+r.Cells)
			}
		}
	}
}
