package game_test

import (
	"fmt"
	"testing"

	"hhr/engine/money"
	"hhr/internal/game"
)

func TestNotesMakeUpAnyStake(t *testing.T) {
	check := func(stake money.Cents) {
		var total money.Cents
		notes := 0
		for _, b := range game.Notes(stake) {
			total += b.Value * money.Cents(b.Count)
			notes += b.Count
		}
		if total != stake || notes > 130 {
			t.Fatalf("%v is paid as %v, in %d notes", stake, total, notes)
		}
	}
	for sum := money.Cents(0); sum <= 20_000*money.Dollar; sum += money.Dollar {
		check(sum)
		check(990_000*money.Dollar + sum)
		check(money.Max - sum)
	}
}

func TestNotesOfTheUsualStakes(t *testing.T) {
	for dollars, want := range map[money.Cents]string{
		10_000: "[{$1,000 8} {$500 2} {$100 9} {$50 1} {$10 3} {$5 2} {$2 5}]",
		1_000_000: "[{$100,000 9} {$10,000 6} {$5,000 5} {$1,000 9} {$500 9} {$100 9} " +
			"{$50 9} {$10 8} {$5 10} {$2 10}]",
	} {
		if got := fmt.Sprint(game.Notes(dollars * money.Dollar)); got != want {
			t.Errorf("$%d is %s", dollars, got)
		}
	}
}
