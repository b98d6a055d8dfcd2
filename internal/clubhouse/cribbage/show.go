package cribbage

import (
	"fmt"
	"slices"
)

// MaxClaim is the most that can be claimed: no hand holds more.
const MaxClaim = 29

// Show is a hand or the box, faced for counting.
type Show struct {
	Seat    Seat
	Box     bool
	Cards   [4]Card
	Starter Card
}

// Count lists the show's points.
func (s Show) Count() []Item { return Count(s.Cards, s.Starter, s.Box) }

// show returns the nth of the non-dealer's hand, the dealer's hand and the box.
func (g *Game) show(n int) Show {
	s := Show{Seat: g.dealer, Box: n == 2, Starter: g.starter}
	if n == 0 {
		s.Seat = g.dealer.Other()
	}
	cards := g.sides[s.Seat].hand
	if s.Box {
		cards = slices.Concat(g.sides[Human].thrown, g.sides[Computer].thrown)
		slices.Sort(cards)
	}
	s.Cards = [4]Card(cards)
	return s
}

func (g *Game) showNext() []Event {
	s := g.show(g.shown)
	g.shown++
	if g.mustClaim(s.Seat) {
		g.phase = ClaimingShow
		return nil
	}
	g.phase = Showing
	items := s.Count()
	g.sides[s.Seat].tally.addShow(s.Box, Total(items))
	return g.peg(Event{Seat: s.Seat, Points: Total(items), Items: items})
}

func (g *Game) mustClaim(seat Seat) bool { return g.options.Muggins && seat == Human }

// Claim scores Human's card, hand or box under muggins. Points that are not
// claimed go to Computer, and a claim for too many gives it them all.
func (g *Game) Claim(points int) ([]Event, error) {
	if points < 0 || points > MaxClaim {
		return nil, fmt.Errorf("a claim is from 0 to %d points", MaxClaim)
	}
	tally := &g.sides[Human].tally
	switch g.phase {
	case ClaimingPlay:
		items := PegItems(g.pile())
		tally.Pegged += Total(items)
		g.phase = Playing
		events := g.settle(points, items)
		return append(events, g.passTurn()...), nil
	case ClaimingShow:
		s := g.show(g.shown - 1)
		items := s.Count()
		tally.addShow(s.Box, Total(items))
		g.phase = Showing
		return g.settle(points, items), nil
	}
	return nil, ErrOutOfTurn
}

func (g *Game) settle(claim int, items []Item) []Event {
	worth := Total(items)
	if claim > worth {
		claim = 0
	}
	events := g.peg(Event{Seat: Human, Points: claim, Items: items})
	if missed := worth - claim; missed > 0 && g.phase != GameOver {
		g.sides[Human].tally.Forfeited += missed
		events = append(events, g.peg(Event{Seat: Computer, Points: missed, Items: items, Muggins: true})...)
	}
	return events
}
