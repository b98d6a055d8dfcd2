package screen

import (
	"testing"

	"hhr/engine/money"
	"hhr/internal/clubhouse/punter"
	"hhr/internal/dev/clubtest"
	"hhr/internal/screen/sound"
)

func TestTunes(t *testing.T) {
	ann := func(g *punter.Game) { g.Turn = 0 }
	owner := func(g *punter.Game) {
		for stall := range g.Card {
			g.Horse(stall).Owner = 1
		}
	}
	richest := func(g *punter.Game) { g.Raced, g.Players[0].Cash = punter.RacesASeason-1, punter.Fortune }
	ruined := func(g *punter.Game) { g.Players[0].Out, g.Players[1].Out = true, true }
	openingAt := func(percent money.Cents) func(*punter.Game) {
		return func(g *punter.Game) {
			g.Goal, g.Raced = punter.Million, punter.RacesASeason-1
			g.Players[0].Opening, g.Players[1].Opening = g.Worth(0)*percent/100, punter.Fortune
		}
	}
	for _, test := range []struct {
		name   string
		change func(*punter.Game)
		keys   string
		want   sound.Tune
	}{
		{"a bet", ann, "bw110\ra", sound.Sold},
		{"too high a stake", ann, "bw19999\r", sound.NoBet},
		{"a second bet", nil, "b", sound.NoBet},
		{"a tip", ann, "t", sound.Cash},
		{"a loan", ann, "l1y", sound.Cash},
		{"a sale", nil, "s\ry", sound.Gavel},
		{"prize money", owner, "r", sound.Cash},
		{"a good season", openingAt(50), "r\r", sound.Champion},
		{"a bad season", openingAt(200), "r\r", sound.Defeat},
		{"the next season", openingAt(50), "r\r\r\r", clubtest.Silence},
		{"a win", richest, "r\r", sound.Champion},
		{"ruin", ruined, "r\r", sound.Defeat},
		{"after the end", richest, "r\r\r", clubtest.Silence},
	} {
		t.Run(test.name, func(t *testing.T) {
			s, _ := carryOn(t, test.change)
			s.Type(test.keys)
			clubtest.WantTune(t, s, test.want)
		})
	}
}
