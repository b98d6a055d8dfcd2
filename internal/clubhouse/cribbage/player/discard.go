package player

import (
	"cmp"
	"slices"

	"hhr/internal/clubhouse/cribbage"
)

// DiscardChoice is one way to lay two cards away, with what it is worth on average.
type DiscardChoice struct {
	Cards [2]cribbage.Card
	Kept  [4]cribbage.Card
	Hand  Points // over every starter
	Box   Points // over every starter and other two cards; negative if the box is the opponent's
}

// Net is what the discard gains over the opponent.
func (d DiscardChoice) Net() Points { return d.Hand + d.Box }

// Discards values the fifteen ways to discard from six cards, best first. The
// averages are exact, with all unseen cards taken as equally likely.
func Discards(six []cribbage.Card, ownBox bool) []DiscardChoice {
	six = slices.Sorted(slices.Values(six))
	unseen := cribbage.Without(cribbage.Pack(), six...)
	var choices []DiscardChoice
	for i, a := range six {
		for _, b := range six[i+1:] {
			d := DiscardChoice{Cards: [2]cribbage.Card{a, b}, Kept: [4]cribbage.Card(cribbage.Without(six, a, b))}
			for _, starter := range unseen {
				d.Hand += Points(cribbage.Score(d.Kept, starter, false))
			}
			d.Hand = d.Hand * Point / Points(len(unseen))
			d.Box = boxWorth(a, b, unseen)
			if !ownBox {
				d.Box = -d.Box
			}
			choices = append(choices, d)
		}
	}
	slices.SortStableFunc(choices, func(a, b DiscardChoice) int { return cmp.Compare(b.Net(), a.Net()) })
	return choices
}

// boxWorth averages the box over every three cards that could join a and b,
// with each of the three as the starter. Ranks and suits score apart, so it
// counts the ways to make each rather than scoring all 45,540 boxes.
func boxWorth(a, b cribbage.Card, unseen []cribbage.Card) Points {
	var (
		ranks pool
		suits [4]int
	)
	for _, c := range unseen {
		ranks[c.Rank()]++
		suits[c.Suit()]++
	}
	n := len(unseen)

	var total int64
	for x := cribbage.Ace; x <= cribbage.King; x++ {
		for y := x; y <= cribbage.King; y++ {
			for z := y; z <= cribbage.King; z++ {
				total += 3 * ranks.ways(x, y, z) * int64(cribbage.RankPoints(a.Rank(), b.Rank(), x, y, z))
			}
		}
	}
	if a.Suit() == b.Suit() {
		total += 3 * 5 * choose(suits[a.Suit()], 3)
	}
	for suit, starters := range suits {
		switch jack := cribbage.NewCard(cribbage.Jack, cribbage.Suit(suit)); {
		case jack == a || jack == b:
			total += int64(starters) * choose(n-1, 2)
		case slices.Contains(unseen, jack):
			total += int64((starters - 1) * (n - 2))
		}
	}
	return Points(total) * Point / Points(3*choose(n, 3))
}

// pool counts cards by rank.
type pool [cribbage.King + 1]uint8

// ways counts the sets of three cards with ranks x <= y <= z.
func (p *pool) ways(x, y, z cribbage.Rank) int64 {
	switch {
	case x == z:
		return choose(int(p[x]), 3)
	case x == y:
		return choose(int(p[x]), 2) * int64(p[z])
	case y == z:
		return int64(p[x]) * choose(int(p[y]), 2)
	}
	return int64(p[x]) * int64(p[y]) * int64(p[z])
}

// choose counts the ways to take k cards from n, for k up to four.
func choose(n, k int) int64 {
	switch k {
	case 0:
		return 1
	case 1:
		return int64(n)
	case 2:
		return int64(n * (n - 1) / 2)
	case 3:
		return int64(n * (n - 1) * (n - 2) / 6)
	}
	return int64(n * (n - 1) * (n - 2) * (n - 3) / 24)
}
