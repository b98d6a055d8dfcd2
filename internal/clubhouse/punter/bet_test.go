package punter

import (
	"testing"

	"hhr/engine/money"
	"hhr/internal/dev/clubtest"
	"hhr/internal/dev/must"
)

func TestSettlement(t *testing.T) {
	var card []Runner
	for _, price := range []string{"3/1", "8/1", "7/2", "4/6", "100/30", "20/1", "Evens", "11/8"} {
		var r Runner
		must.Do(t, r.Odds.UnmarshalText([]byte(price)))
		card = append(card, r)
	}
	for _, c := range []struct {
		name       string
		runners    int
		bet        Bet
		finish     []int
		cost, back money.Cents // in pence
	}{
		{"£10 at 3/1", 8, Bet{Win, 0, 0, 1000}, []int{0, 1, 2}, 1000, 4000},
		{"win, but second", 8, Bet{Win, 0, 0, 1000}, []int{1, 0, 2}, 1000, 0},
		{"odds on: 10 + 6.66", 8, Bet{Win, 3, 3, 1000}, []int{3, 0, 2}, 1000, 1666},
		{"evens", 8, Bet{Win, 6, 6, 100}, []int{6, 0, 2}, 100, 200},
		{"100/30", 8, Bet{Win, 4, 4, 3000}, []int{4, 0, 2}, 3000, 13000},
		{"each-way wins: 90 + 30", 8, Bet{EachWay, 1, 1, 1000}, []int{1, 0, 2}, 2000, 12000},
		{"each-way second of 8", 8, Bet{EachWay, 1, 1, 1000}, []int{0, 1, 2}, 2000, 3000},
		{"each-way third of 8: 10 + 8.75", 8, Bet{EachWay, 2, 2, 1000}, []int{0, 1, 2}, 2000, 1875},
		{"each-way fourth of 8", 8, Bet{EachWay, 3, 3, 1000}, []int{0, 1, 2, 3}, 2000, 0},
		{"each-way second of 7", 7, Bet{EachWay, 0, 0, 1000}, []int{1, 0, 2}, 2000, 1750},
		{"each-way third of 7", 7, Bet{EachWay, 2, 2, 1000}, []int{0, 1, 2}, 2000, 0},
		{"each-way second of 6", 6, Bet{EachWay, 1, 1, 1000}, []int{0, 1, 2}, 2000, 3000},
		{"each-way third of 6", 6, Bet{EachWay, 2, 2, 1000}, []int{0, 1, 2}, 2000, 0},
		{"forecast: 3 × 7", 4, Bet{Straight, 0, 1, 1000}, []int{0, 1, 2}, 1000, 21000},
		{"forecast, wrong way round", 4, Bet{Straight, 0, 1, 1000}, []int{1, 0, 2}, 1000, 0},
		{"forecast, first and third", 4, Bet{Straight, 0, 1, 1000}, []int{0, 2, 1}, 1000, 0},
		{"forecast: 4/6 × 3.625", 4, Bet{Straight, 3, 2, 1000}, []int{3, 2, 1}, 1000, 2416},
		{"forecast: no less than the win", 8, Bet{Straight, 3, 6, 1000}, []int{3, 6, 1}, 1000, 1666},
		{"reversed, in order", 4, Bet{Reversed, 0, 1, 1000}, []int{0, 1, 2}, 2000, 21000},
		{"reversed, reversed: 8 × 3.25", 4, Bet{Reversed, 0, 1, 1000}, []int{1, 0, 2}, 2000, 26000},
		{"reversed, split", 4, Bet{Reversed, 0, 1, 1000}, []int{1, 2, 0}, 2000, 0},
	} {
		if cost, back := c.bet.Cost(), c.bet.Returns(card[:c.runners], c.finish); cost != c.cost || back != c.back {
			t.Errorf("%s: costs %d and returns %d, want %d and %d", c.name, cost, back, c.cost, c.back)
		}
	}
	if best := (Bet{Reversed, 0, 1, 1000}).Best(card); best != 26000 {
		t.Errorf("a reversed forecast returns %d at best", best)
	}
}

func TestPlacingABet(t *testing.T) {
	g := newGame(t, 1, Pro, Seasons, "Ann")
	until(t, g, func() bool { return len(g.Card) == 5 })
	for words, bet := range map[string]Bet{
		"No each-way betting with 5":    {EachWay, 0, 0, pound},
		"numbered 1 to 5":               {Win, 5, 0, pound},
		"two different":                 {Straight, 1, 1, pound},
		"at least £1":                   {Win, 0, 0, 0},
		"whole pounds":                  {Win, 0, 0, 150},
		"limit is £50,000":              {Win, 0, 0, MaxStake + pound},
		"costs £502, and you have £500": {Reversed, 0, 1, 251 * pound},
	} {
		clubtest.Refused(t, g, words, func() error { return g.Place(bet) })
	}
	must.Do(t, g.Place(Bet{Reversed, 1, 0, 10 * pound}))
	if g.Player().Cash != 480*pound || g.Worth(0) != 500*pound {
		t.Errorf("cash %s, worth %s", g.Player().Cash, g.Worth(0))
	}
	clubtest.Refused(t, g, "had your bet", func() error { return g.Place(Bet{Win, 0, 0, pound}) })
	must.Do(t, g.Card[0].Odds.UnmarshalText([]byte("3/1")))
	must.Do(t, g.Card[1].Odds.UnmarshalText([]byte("8/1")))
	g.weighIn(inOrder(g))
	if g.Player().Cash != 690*pound {
		t.Errorf("cash %s after £210 came back", g.Player().Cash)
	}
}
