package game

import (
	"cmp"
	"math"
	"slices"

	"hhr/internal/game/breeding"
	"hhr/internal/game/studbook"
)

// byGreats is how many of the best lots in a catalogue are by the old greats.
const byGreats = 2

// catalogueMatings picks the parents of up to n of the Track's yearlings. They run in even steps
// from its least promising mating to its best, so that there is a lot for every pocket.
func (in *intake) catalogueMatings(n, born int) (picked []pair) {
	pairs := in.trackMatings(math.MaxInt, born)
	if len(pairs) <= n {
		return pairs
	}
	promise := func(p pair) breeding.Score { return in.now.Promise(p.sire, p.dam) }
	slices.SortStableFunc(pairs, func(a, b pair) int { return cmp.Compare(promise(a), promise(b)) })
	least, most := promise(pairs[0]), promise(pairs[len(pairs)-1])
	for i, p := range pairs {
		wanted := least + (most-least)*breeding.Score(len(picked))/breeding.Score(n-1)
		needed := len(pairs)-i <= n-len(picked)
		if len(picked) < n && (promise(p) >= wanted || needed) {
			picked = append(picked, p)
		}
	}
	for i := n - byGreats; i < n; i++ {
		picked[i].sire = in.greatFor(picked[i])
	}
	return picked
}

// greatFor draws one of the old greats for the dam of a pair, or keeps its sire if none will do.
func (in *intake) greatFor(p pair) studbook.Record {
	greats := in.now.Book.Select(func(r studbook.Record) bool { return r.Great && !in.now.Book.Related(r, p.dam) })
	if len(greats) == 0 {
		return p.sire
	}
	return greats[in.chance.IntN(len(greats))]
}
