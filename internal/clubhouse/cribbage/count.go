package cribbage

import (
	"cmp"
	"math/bits"
	"slices"
)

// Reason says why points are scored.
type Reason uint8

// The ways to score, in the order in which a hand is counted aloud.
const (
	Fifteen Reason = iota
	Pair
	PairRoyal
	DoublePairRoyal
	Run
	Flush
	Nobs
	Heels
	ThirtyOne
	Go
	LastCard
)

// String names the reason as players do.
func (r Reason) String() string {
	return [...]string{
		"fifteen", "pair", "pair royal", "double pair royal", "run", "flush",
		"his nobs", "his heels", "thirty-one", "go", "last card",
	}[r]
}

// Item is one part of a count.
type Item struct {
	Reason Reason
	Points int
	Cards  []Card
}

// Total adds up the points of items.
func Total(items []Item) int {
	total := 0
	for _, it := range items {
		total += it.Points
	}
	return total
}

// Score returns the points in a hand or, if box is set, in the box. It agrees
// with Count, and is much quicker.
func Score(hand [4]Card, starter Card, box bool) int {
	points := RankPoints(hand[0].Rank(), hand[1].Rank(), hand[2].Rank(), hand[3].Rank(), starter.Rank())
	if slices.Contains(hand[:], NewCard(Jack, starter.Suit())) {
		points++
	}
	return points + flush(hand, starter, box)
}

// RankPoints scores the fifteens, pairs and runs among at most five cards.
func RankPoints(ranks ...Rank) int {
	var (
		held    [King + 1]uint8
		present uint16
		points  int
	)
	ways := uint64(1) // nibble n is the number of subsets that add up to n
	for _, r := range ranks {
		ways += ways << (4 * uint(r.Value()))
		points += 2 * int(held[r])
		held[r]++
		present |= 1 << r
	}
	points += 2 * int(ways>>(4*15))

	// Five cards have room for one stretch of three ranks or more.
	if starts := present & (present >> 1) & (present >> 2); starts != 0 {
		low, length := bits.TrailingZeros16(starts), bits.OnesCount16(starts)+2
		runs := 1
		for _, n := range held[low : low+length] {
			runs *= int(n)
		}
		points += runs * length
	}
	return points
}

func flush(hand [4]Card, starter Card, box bool) int {
	for _, c := range hand[1:] {
		if c.Suit() != hand[0].Suit() {
			return 0
		}
	}
	switch {
	case starter.Suit() == hand[0].Suit():
		return 5
	case box:
		return 0
	}
	return 4
}

// Count lists the points in a hand or, if box is set, in the box, item by item.
func Count(hand [4]Card, starter Card, box bool) []Item {
	five := append(hand[:4:4], starter)
	sorted := slices.Sorted(slices.Values(five))

	var items []Item
	longest := 0
	for mask := range 1 << len(sorted) {
		var cards []Card
		for i, c := range sorted {
			if mask>>i&1 == 1 {
				cards = append(cards, c)
			}
		}
		if Sum(cards) == 15 {
			items = append(items, Item{Fifteen, 2, cards})
		}
		if len(cards) == 2 && cards[0].Rank() == cards[1].Rank() {
			items = append(items, Item{Pair, 2, cards})
		}
		if n := len(cards); n >= 3 && runLength(Ranks(cards)) == n {
			items = append(items, Item{Run, n, cards})
			longest = max(longest, n)
		}
	}
	items = slices.DeleteFunc(items, func(it Item) bool { return it.Reason == Run && it.Points < longest })
	if n := flush(hand, starter, box); n > 0 {
		items = append(items, Item{Flush, n, slices.Sorted(slices.Values(five[:n]))})
	}
	if jack := NewCard(Jack, starter.Suit()); slices.Contains(hand[:], jack) {
		items = append(items, Item{Nobs, 1, []Card{jack}})
	}
	slices.SortStableFunc(items, func(a, b Item) int { return cmp.Compare(a.Reason, b.Reason) })
	return items
}

// Limit is the count that the play may not pass.
const Limit = 31

// PegPoints scores the last of the ranks laid since the count began, which add
// up to count. It includes the two for 31, and not the point for a go.
func PegPoints(laid []Rank, count int) int {
	points := 0
	if count == 15 || count == Limit {
		points = 2
	}
	if n := alike(laid); n > 1 {
		return points + n*(n-1)
	}
	return points + runLength(laid)
}

// PegItems lists what the last card of a pile scores that muggins would have a
// player claim: all but the two for 31 and the point for a go.
func PegItems(pile []Card) []Item {
	var items []Item
	last := func(n int) []Card { return slices.Clone(pile[len(pile)-n:]) }
	if Sum(pile) == 15 {
		items = append(items, Item{Fifteen, 2, last(len(pile))})
	}
	ranks := Ranks(pile)
	if n := alike(ranks); n > 1 {
		items = append(items, Item{Pair + Reason(n-2), n * (n - 1), last(n)})
	}
	if n := runLength(ranks); n > 0 {
		items = append(items, Item{Run, n, last(n)})
	}
	return items
}

// alike counts the cards of one rank with which laid ends.
func alike(laid []Rank) int {
	n := 0
	for i := len(laid) - 1; i >= 0 && laid[i] == laid[len(laid)-1]; i-- {
		n++
	}
	return n
}

// runLength measures the longest run, in any order, with which laid ends.
func runLength(laid []Rank) int {
	var seen uint16
	longest := 0
	for n := 1; n <= len(laid); n++ {
		bit := uint16(1) << laid[len(laid)-n]
		if seen&bit != 0 {
			break
		}
		seen |= bit
		if n >= 3 && seen>>bits.TrailingZeros16(seen) == 1<<n-1 {
			longest = n
		}
	}
	return longest
}
