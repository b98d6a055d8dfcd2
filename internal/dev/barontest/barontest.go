// Package barontest sets up games of Turf Baron for tests.
package barontest

import (
	"testing"

	"hhr/internal/clubhouse/baron"
	"hhr/internal/clubhouse/baron/files"
)

// Names are the players of a test game, in order.
var Names = [baron.MaxPlayers]string{"Ann", "Bob", "Cy", "Dee", "Eve", "Flo", "Gus", "Hal"}

// Board returns a new copy of the standard board.
func Board(t testing.TB) *baron.Board {
	t.Helper()
	b, err := files.FactoryBoard(files.Standard)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

// Game returns a game with the standard options, before its first roll.
func Game(t testing.TB, b *baron.Board, players int, seed uint64) *baron.Game {
	t.Helper()
	g := baron.New(b, baron.FactoryOptions(), seed)
	for s := range baron.Seat(players) {
		d := g.Data(s)
		d.Name, d.Token = Names[s], g.FreeToken(Names[s])
		if err := g.SetPlayer(s, d); err != nil {
			t.Fatal(err)
		}
	}
	return &g
}

// VaryOptions gives every rule a value drawn by lot.
func VaryOptions(t testing.TB, g *baron.Game, luck *baron.Stream) {
	t.Helper()
	for o := range baron.Sound {
		value := luck.Below(min(o.Info().Max, max(2*o.Info().Factory, 4)) + 1)
		if _, err := g.Play(baron.Move{Verb: baron.SetOption, Option: o, Value: value}); err != nil {
			t.Fatal(err)
		}
	}
}

// WildMove returns any move at all, of the sort that a restless person might
// try. Most are refused.
func WildMove(g *baron.Game, luck *baron.Stream) baron.Move {
	seat := func() baron.Seat { return baron.Seat(luck.Below(g.Count)) }
	lotOf := func(s baron.Seat) int {
		from := luck.Below(baron.Squares)
		for i := range baron.Squares {
			if square := (from + i) % baron.Squares; g.Lots[square].Owner == s {
				return square
			}
		}
		return from
	}
	bundle := func(s baron.Seat) (b baron.Bundle) {
		switch luck.Below(4) {
		case 0:
			b.Cash = baron.Dollars(luck.Below(400))
		case 1:
			b.Lots = b.Lots.With(lotOf(s))
		case 2:
			b.Cards = g.CardsOf(s)
		case 3:
			b.Rides, b.RideLot = 1+luck.Below(3), lotOf(s)
		}
		return b
	}
	m := baron.Move{Verb: baron.Verb(luck.Below(int(baron.Call))), Who: g.Actor()}
	if m.Verb >= baron.Award {
		m.Who = seat()
	}
	switch m.Verb {
	case baron.Force:
		m.Dice = [2]int{luck.Below(10), luck.Below(10)}
	case baron.Bid, baron.Award:
		m.Amount, m.Square = baron.Dollars(luck.Below(900)), lotOf(m.Who)
	case baron.Build, baron.Demolish, baron.Mortgage, baron.Redeem:
		m.Square = lotOf(m.Who)
	case baron.Propose:
		to := seat()
		m.Deal = baron.Deal{From: m.Who, To: to, Give: bundle(m.Who), Take: bundle(to)}
	case baron.SetOption:
		m.Option, m.Value = baron.Option(luck.Below(int(baron.OptionCount))), luck.Below(2)
	case baron.Retire:
		if luck.Below(20) > 0 {
			m.Verb = baron.SetAuto
		}
	}
	return m
}
