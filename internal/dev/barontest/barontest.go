// Package barontest sets up games of Turf Baron for tests.
package barontest

import (
	"testing"

	"hhr/internal/clubhouse/baron"
	"hhr/internal/clubhouse/baron/files"
	"hhr/internal/dev/must"
)

// Names are the players of a test game, in order.
var Names = [baron.MaxPlayers]string{"Ann", "Bob", "Cy", "Dee", "Eve", "Flo", "Gus", "Hal"}

// Board returns a new copy of the standard board.
func Board(t testing.TB) *baron.Board {
	t.Helper()
	b, err := files.FactoryBoard()
	must.Do(t, err)
	return b
}

// Game returns a game with the standard options, before its first roll.
func Game(t testing.TB, b *baron.Board, players int, seed uint64) *baron.Game {
	t.Helper()
	g := baron.New(b, baron.FactoryOptions(), seed)
	for s := range baron.Seat(players) {
		d := g.Data(s)
		d.Name, d.Token = Names[s], g.FreeToken(Names[s])
		must.Do(t, g.SetPlayer(s, d))
	}
	return &g
}

// VaryOptions gives every rule a random value.
func VaryOptions(t testing.TB, g *baron.Game, rng *baron.Stream) {
	t.Helper()
	for o := range baron.Sound {
		value := rng.Below(min(o.Info().Max, max(2*o.Info().Factory, 4)) + 1)
		must.Get(g.Play(baron.Move{Verb: baron.SetOption, Option: o, Value: value}))
	}
}

// RandomMove returns any move at all. Most are refused.
func RandomMove(g *baron.Game, rng *baron.Stream) baron.Move {
	seat := func() baron.Seat { return baron.Seat(rng.Below(g.Count)) }
	lotOf := func(s baron.Seat) int {
		from := rng.Below(baron.Squares)
		for i := range baron.Squares {
			if square := (from + i) % baron.Squares; g.Lots[square].Owner == s {
				return square
			}
		}
		return from
	}
	bundle := func(s baron.Seat) (b baron.Bundle) {
		switch rng.Below(4) {
		case 0:
			b.Cash = baron.Dollars(rng.Below(400))
		case 1:
			b.Lots = b.Lots.With(lotOf(s))
		case 2:
			b.Cards = g.CardsOf(s)
		case 3:
			b.Rides, b.RideLot = 1+rng.Below(3), lotOf(s)
		}
		return b
	}
	m := baron.Move{Verb: baron.Verb(rng.Below(int(baron.Finish))), Who: g.Actor()}
	if m.Verb >= baron.Award {
		m.Who = seat()
	}
	switch m.Verb {
	case baron.Force:
		m.Dice = [2]int{rng.Below(10), rng.Below(10)}
	case baron.Bid, baron.Award:
		m.Amount, m.Square = baron.Dollars(rng.Below(900)), lotOf(m.Who)
	case baron.Build, baron.Demolish, baron.Mortgage, baron.Redeem:
		m.Square = lotOf(m.Who)
	case baron.Propose:
		to := seat()
		m.Deal = baron.Deal{From: m.Who, To: to, Give: bundle(m.Who), Take: bundle(to)}
	case baron.SetOption:
		m.Option, m.Value = baron.Option(rng.Below(int(baron.OptionCount))), rng.Below(2)
	case baron.Retire:
		if rng.Below(20) > 0 {
			m.Verb = baron.SetAuto
		}
	}
	return m
}
