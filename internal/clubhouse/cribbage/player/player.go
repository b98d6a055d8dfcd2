// Package player chooses cribbage moves, for the computer and for hints. It is
// handed a cribbage.View and never a game, so it cannot see a hidden card. It
// uses no chance: the same view always gets the same move.
package player

import (
	"cmp"
	"slices"

	"hhr/internal/clubhouse/cribbage"
)

// Points is an expected score, in millionths of a point.
type Points int64

// Point is one whole point.
const Point Points = 1_000_000

// Discard chooses two cards for the box.
func Discard(level cribbage.Level, v cribbage.View) [2]cribbage.Card {
	choices := Discards(v.Hand, v.Dealer == v.Seat)
	switch level {
	case cribbage.Novice:
		// Sees only the points already in the four cards kept.
		slices.SortFunc(choices, func(a, b DiscardChoice) int { return slices.Compare(b.Cards[:], a.Cards[:]) })
		inHand := func(d DiscardChoice) int { return cribbage.RankPoints(cribbage.Ranks(d.Kept[:])...) }
		return best(choices, inHand).Cards
	case cribbage.Regular:
		// Allows for the starter, and minds the box only to break a tie.
		return best(choices, func(d DiscardChoice) Points { return d.Hand }).Cards
	}
	return choices[0].Cards
}

// Play chooses a card to lay. It reports false if none fits, which is a go.
func Play(level cribbage.Level, v cribbage.View) (cribbage.Card, bool) {
	cards := v.Playable()
	switch {
	case len(cards) == 0:
		return 0, false
	case len(cards) == 1:
		return cards[0], true
	case level == cribbage.Novice:
		// Sees fifteens and 31s, and otherwise spends its low cards first.
		return best(cards, func(c cribbage.Card) int {
			return cribbage.PegPoints([]cribbage.Rank{c.Rank()}, v.Count()+c.Value())
		}), true
	case level == cribbage.Regular:
		return best(cards, func(c cribbage.Card) priority {
			count := v.Count() + c.Value()
			points := cribbage.PegPoints(append(cribbage.Ranks(v.Pile), c.Rank()), count)
			return priorityOf(c.Rank(), points, count)
		}), true
	}
	return Plays(v)[0].Card, true
}

// priority ranks a card as a sound player would at a glance: points first, then
// a count that a ten cannot score on, then the higher card.
type priority int

func priorityOf(r cribbage.Rank, points, count int) priority {
	safety := 1
	switch {
	case count == 5 || count == 21:
		safety = 0
	case count < 5:
		safety = 2
	}
	return priority(points<<6 | safety<<4 | int(r))
}

func (a priority) points() int         { return int(a >> 6) }
func (a priority) rank() cribbage.Rank { return cribbage.Rank(a & 15) }

// best returns the first of the choices that are worth most.
func best[T any, W cmp.Ordered](choices []T, worth func(T) W) T {
	return slices.MaxFunc(choices, func(a, b T) int { return cmp.Compare(worth(a), worth(b)) })
}
