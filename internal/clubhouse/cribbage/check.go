package cribbage

import (
	"errors"
	"slices"
)

// check makes sure that a game read from a save can be played to its end.
func (g *Game) check() error {
	dealt := []Card{g.starter}
	if g.phase == Cutting {
		dealt = []Card{g.sides[Human].cut, g.sides[Computer].cut}
	}
	var kept []Card
	for _, s := range g.sides {
		if s.back > s.score || s.score >= g.options.Target {
			return errors.New("a peg is out of place")
		}
		if !g.rightSize(s) {
			return errors.New("a hand or the box has the wrong number of cards")
		}
		slices.Sort(s.hand)
		kept = append(kept, s.hand...)
		dealt = slices.Concat(dealt, s.hand, s.thrown)
	}
	switch {
	case slices.Contains(dealt, 0):
		return errors.New("the starter or a cut card is missing")
	case hasRepeat(dealt) || hasRepeat(g.played):
		return errors.New("a card appears twice")
	case len(Without(g.played, kept...)) > 0:
		return errors.New("a card was played that is in neither hand")
	case g.turned > len(g.played) || Sum(g.pile()) > Limit:
		return errors.New("the count is impossible")
	case !g.fitsPhase():
		return errors.New("the phase does not fit the cards")
	}
	return nil
}

func (g *Game) rightSize(s side) bool {
	switch [2]int{len(s.hand), len(s.thrown)} {
	case [2]int{0, 0}:
		return g.phase == Cutting
	case [2]int{6, 0}:
		return g.phase == Discarding
	case [2]int{4, 2}:
		return g.phase >= Discarding
	}
	return false
}

func (g *Game) fitsPhase() bool {
	if (g.shown > 0) != (g.phase >= ClaimingShow) {
		return false
	}
	switch g.phase {
	case Cutting, Discarding:
		return len(g.played) == 0 && len(g.sides[Human].thrown)+len(g.sides[Computer].thrown) < 4
	case Playing:
		return len(g.held(g.turn)) > 0 && Sum(g.pile()) < Limit
	case ClaimingPlay:
		return len(PegItems(g.pile())) > 0 && g.mustClaim(g.turn) && g.lastToPlay() == g.turn
	case CountOver:
		return len(g.pile()) > 0
	case ClaimingShow:
		return len(g.played) == 8 && g.mustClaim(g.show(g.shown-1).Seat)
	}
	return len(g.played) == 8 && (g.phase == Showing || g.shown == 3)
}

func hasRepeat(cards []Card) bool {
	return len(slices.Compact(slices.Sorted(slices.Values(cards)))) < len(cards)
}
