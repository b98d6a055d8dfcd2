package paper

import "testing"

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
