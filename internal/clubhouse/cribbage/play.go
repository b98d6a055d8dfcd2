package cribbage

import (
	"errors"
	"fmt"
	"slices"
)

// ErrFalseGo refuses a go from a player who has a card that fits.
var ErrFalseGo = errors.New("you hold a card that fits, so you must play")

// Play lays a card on the count.
func (g *Game) Play(seat Seat, card Card) ([]Event, error) {
	if g.phase != Playing || seat != g.turn {
		return nil, ErrOutOfTurn
	}
	if !slices.Contains(g.held(seat), card) {
		return nil, errors.New("that card is not in your hand")
	}
	if count := Sum(g.pile()) + card.Value(); count > Limit {
		return nil, fmt.Errorf("that would make %d, and the count may not pass %d", count, Limit)
	}
	g.played = append(g.played, card)
	items := PegItems(g.pile())
	if len(items) > 0 && g.mustClaim(seat) {
		g.phase = ClaimingPlay
		return nil, nil
	}
	events := g.pegInPlay(seat, items...)
	return append(events, g.passTurn()...), nil
}

// Go says that a seat cannot play. A false go leaves no trace in the game, so
// the other seat learns nothing from it.
func (g *Game) Go(seat Seat) ([]Event, error) {
	if g.phase != Playing || seat != g.turn {
		return nil, ErrOutOfTurn
	}
	if g.canPlay(seat) {
		return nil, ErrFalseGo
	}
	g.sayGo(seat)
	return g.passTurn(), nil
}

func (g *Game) sayGo(seat Seat) {
	s := &g.sides[seat]
	s.saidGo, s.noneUpTo = true, max(s.noneUpTo, Limit-Sum(g.pile()))
}

// passTurn finds who moves next, or ends the count if nobody can.
func (g *Game) passTurn() []Event {
	if g.phase == GameOver {
		return nil
	}
	last, other := g.lastToPlay(), g.turn.Other()
	switch {
	case Sum(g.pile()) == Limit:
		g.phase = CountOver
		return g.pegInPlay(last, Item{Reason: ThirtyOne, Points: 2})
	case len(g.played) == 8:
		g.phase = CountOver
		return g.pegInPlay(last, Item{Reason: LastCard, Points: 1})
	case last == g.turn && len(g.held(other)) > 0 && !g.sides[other].saidGo:
		g.turn = other
	case g.canPlay(last):
		g.turn = last
	default:
		g.sayGo(last)
		g.phase = CountOver
		return g.pegInPlay(last, Item{Reason: Go, Points: 1})
	}
	return nil
}

// newCount turns the pile down. Whoever did not lay its last card leads, if able.
func (g *Game) newCount() {
	g.turn = g.lastToPlay().Other()
	if len(g.held(g.turn)) == 0 {
		g.turn = g.turn.Other()
	}
	g.phase, g.turned = Playing, len(g.played)
	g.sides[Human].saidGo, g.sides[Computer].saidGo = false, false
}

func (g *Game) pegInPlay(seat Seat, items ...Item) []Event {
	if len(items) == 0 {
		return nil
	}
	g.sides[seat].tally.Pegged += Total(items)
	return g.peg(Event{Seat: seat, Points: Total(items), Items: items})
}

func (g *Game) pile() []Card { return g.played[g.turned:] }

func (g *Game) held(seat Seat) []Card { return Without(g.sides[seat].hand, g.played...) }

func (g *Game) canPlay(seat Seat) bool { return len(fitting(g.held(seat), g.pile())) > 0 }

func (g *Game) lastToPlay() Seat {
	if slices.Contains(g.sides[Human].hand, g.played[len(g.played)-1]) {
		return Human
	}
	return Computer
}

// fitting returns the cards that may be laid on a pile.
func fitting(cards, pile []Card) []Card {
	room := Limit - Sum(pile)
	return slices.DeleteFunc(slices.Clone(cards), func(c Card) bool { return c.Value() > room })
}
