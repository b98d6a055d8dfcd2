package engine

import (
	"testing"

	"hhr/engine/money"
)

func TestSuggestedFiguresFollowTheClass(t *testing.T) {
	bands := [][2]Class{{0, 0}, {0, 1000}, {2000, 4000}, {8000, 16000}, {30000, 0}}
	for _, from := range bands {
		for _, to := range bands {
			if got, want := Suggest(from[0], from[1]).WithClass(to[0], to[1]), Suggest(to[0], to[1]); got != want {
				t.Errorf("%v to %v gives %+v, want %+v", from, to, got, want)
			}
		}
	}
}

func TestChosenFiguresStay(t *testing.T) {
	c := Suggest(2000, 4000).WithPurse(50_000 * money.Dollar)
	c.Supplement, c.Claiming = 0, 0
	want := Conditions{Furlongs: 8, Low: 4000, High: 8000, Purse: 50_000 * money.Dollar, EntryFee: 1000 * money.Dollar}
	if got := c.WithClass(4000, 8000); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	c.EntryFee = 5 * money.Dollar
	if got := c.WithPurse(MinPurse); got.EntryFee != c.EntryFee || got.Supplement != 0 {
		t.Errorf("a new purse changed the chosen fees: %+v", got)
	}
}
