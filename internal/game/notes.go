package game

import (
	"slices"

	"hhr/engine/money"
)

// A Bundle is some notes of play money, all of one value.
type Bundle struct {
	Value money.Cents
	Count int
}

// manualStake is the stake that the manual's play money is meant for.
const manualStake = 1_000_000 * money.Dollar

// denominations lists the notes from the smallest, with the most of each that a player is handed.
// Each limit is enough to bring what is left of a stake to a multiple of the next note.
var denominations = []struct {
	dollars money.Cents
	many    int // for the manual's stake or more, and close to its own counts
	few     int // for a smaller stake, so that a race night's fits on one sheet
}{
	{1, 1, 1}, // only an odd stake has one
	{2, 10, 5},
	{5, 10, 2},
	{10, 10, 4},
	{50, 10, 1},
	{100, 10, 10},
	{500, 10, 2},
	{1_000, 10, 10},
	{5_000, 5, 3},
	{10_000, 9, 9},
	{100_000, 9, 9},
	{1_000_000, 9, 9},
	{10_000_000, 9, 9},
	{100_000_000, 9, 9},
}

// Notes breaks the whole dollars of a stake into play money, the largest notes first.
// The small notes are counted out first, so that there is always change for a bet.
func Notes(stake money.Cents) []Bundle {
	var bundles []Bundle
	left := max(stake, 0) / money.Dollar
	for i, d := range denominations {
		count := left / d.dollars
		if i+1 < len(denominations) {
			most := d.few
			if stake >= manualStake {
				most = d.many
			}
			count = min(count, money.Cents(most))
			for (left-count*d.dollars)%denominations[i+1].dollars != 0 {
				count--
			}
		}
		if count > 0 {
			bundles = append(bundles, Bundle{d.dollars * money.Dollar, int(count)})
		}
		left -= count * d.dollars
	}
	slices.Reverse(bundles)
	return bundles
}
