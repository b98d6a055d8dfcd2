package punter

import (
	"slices"
	"testing"

	"hhr/engine/money"
	"hhr/internal/dev/clubtest"
	"hhr/internal/dev/must"
)

func TestLoanIsRepaidInEqualParts(t *testing.T) {
	for _, sum := range Loans() {
		g := newGame(t, 1, Easy, Seasons, "Ann")
		clubtest.Refused(t, g, "The bank lends", func() error { return g.Borrow(2000 * pound) })
		must.Do(t, g.Borrow(sum))
		for range 30 {
			clubtest.Refused(t, g, "One loan at a time", func() error { return g.Borrow(sum) })
			before := g.Player().Cash
			step(t, g)
			if odd := before - g.Player().Cash - sum*11/10/30; odd < 0 || odd > 1 {
				t.Fatalf("an instalment of %s on %s", before-g.Player().Cash, sum)
			}
		}
		if g.Player().Cash != 10_000*pound-sum/10 || g.CanBorrow() != nil {
			t.Errorf("%s and %+v after repaying %s", g.Player().Cash, g.Player().Loan, sum)
		}
	}
}

func TestTheBankSellsHorsesAndThenPutsYouOut(t *testing.T) {
	g := newGame(t, 1, Easy, Seasons, "Ann")
	must.Do(t, g.Borrow(100_000*pound))
	cheap, dear := g.ForSale[0], g.ForSale[1]
	must.Do(t, g.Buy(dear))
	must.Do(t, g.Buy(cheap))
	g.Player().Cash = 0
	step(t, g)
	if !slices.Equal(g.Owned(0), []int{dear}) || g.Player().Cash != g.Value(cheap)-366_666 {
		t.Fatalf("owns %v with %s", g.Owned(0), g.Player().Cash)
	}
	g.Horses[dear].Owner, g.Player().Cash = Nobody, 366_665
	step(t, g)
	if !g.Player().Out || g.Phase != GameOver {
		t.Errorf("a penny short, and %+v", g.Player())
	}
}

func TestBuyingSellingAndPrizes(t *testing.T) {
	g := newGame(t, 1, Pro, Seasons, "Ann")
	horse := g.ForSale[0]
	clubtest.Refused(t, g, "you have £500", func() error { return g.Buy(horse) })
	clubtest.Refused(t, g, "not for sale", func() error { return g.Buy(g.Card[0].Horse) })
	clubtest.Refused(t, g, "not yours", func() error { return g.Sell(horse) })
	g.Player().Cash = 500_000 * pound
	must.Do(t, g.Buy(horse))
	if g.Player().Cash != 500_000*pound-g.Value(horse) || g.Worth(0) != 500_000*pound {
		t.Errorf("cash %s, worth %s", g.Player().Cash, g.Worth(0))
	}
	must.Do(t, g.Sell(horse))
	if g.Player().Cash != 500_000*pound {
		t.Errorf("cash %s after selling", g.Player().Cash)
	}

	g.Meeting[0].Prize = 27_000 * pound
	for stall := range 4 {
		g.Horse(stall).Owner = 0
	}
	clubtest.Refused(t, g, "on the way to the start", func() error { return g.Sell(g.Card[0].Horse) })
	winner, loser := g.Value(g.Card[0].Horse), g.Value(g.Card[len(g.Card)-1].Horse)
	g.weighIn(inOrder(g))
	for i, want := range []money.Cents{16_200, 6_750, 4_050, 0} {
		if g.Account[i].Sum != want*pound {
			t.Errorf("%+v, want £%d", g.Account[i], want)
		}
	}
	if g.Value(g.Card[0].Horse) <= winner || g.Value(g.Card[len(g.Card)-1].Horse) >= loser {
		t.Error("values do not follow form")
	}
}

func TestAnOldHorseIsBoughtOut(t *testing.T) {
	g := newGame(t, 1, Easy, Seasons, "Ann")
	until(t, g, func() bool { return g.RaceOfSeason() == RacesASeason })
	old := slices.IndexFunc(g.Horses, func(h Horse) bool { return h.Age == oldest })
	g.Horses[old].Owner = 0
	must.Do(t, g.Retain(0))
	g.weighIn(inOrder(g))
	worth := g.Worth(0)
	g.Continue()
	g.Continue()
	if g.Player().Cash != worth || len(g.Owned(0)) != 0 || g.Retained(0) != Nobody {
		t.Errorf("worth %s became cash %s, horses %v, jockey %d", worth, g.Player().Cash, g.Owned(0), g.Retained(0))
	}
}

func TestJockeys(t *testing.T) {
	g := newGame(t, 1, Easy, Million, "Ann", "Bob")
	var free []int
	for i := range g.Jockeys {
		if g.Jockeys[i].Fee() != 200*pound {
			t.Fatalf("%+v starts at another fee", g.Jockeys[i])
		}
		if g.Mount(i) == Nobody {
			free = append(free, i)
		}
	}
	clubtest.Refused(t, g, "no horse in this race", func() error { return g.Hire(free[0], 0) })
	for stall := range 3 {
		g.Horse(stall).Owner = 0
	}
	clubtest.Refused(t, g, "already rides", func() error { return g.Hire(g.Card[3].Jockey, 0) })
	clubtest.Refused(t, g, "not a horse of yours", func() error { return g.Hire(free[0], 3) })
	must.Do(t, g.Hire(free[0], 0))
	g.Horse(2).class = g.Horse(1).class + 400
	must.Do(t, g.Retain(free[1]))
	if g.Mount(free[0]) != 0 || g.Mount(free[1]) != 2 || g.Player().Cash != (10_000-200-3000)*pound {
		t.Errorf("card %+v, cash %s", g.Card, g.Player().Cash)
	}
	clubtest.Refused(t, g, "one is the limit", func() error { return g.Retain(free[2]) })
	g.NextPlayer()
	clubtest.Refused(t, g, "retained by Ann", func() error { return g.Retain(free[1]) })

	winner, loser := *g.Jockey(0), *g.Jockey(3)
	g.weighIn(inOrder(g))
	if j := g.Jockey(0); j.Fee() <= winner.Fee() || j.skill <= winner.skill || j.Wins != winner.Wins+1 {
		t.Errorf("the winner went from %+v to %+v", winner, *j)
	}
	if j := g.Jockey(3); j.Fee() >= loser.Fee() || j.skill != loser.skill {
		t.Errorf("the fourth went from %+v to %+v", loser, *j)
	}
	rides := 0
	for g.Continue(); g.Phase == Betting; step(t, g) {
		if own := g.Runners(0); len(own) > 0 {
			rides++
			if !slices.Contains(own, g.Mount(free[1])) {
				t.Fatalf("race %d: the retained jockey is on %d, not one of %v", g.Raced, g.Mount(free[1]), own)
			}
		}
	}
	if rides < 10 {
		t.Errorf("three horses made only %d races in a season", rides)
	}
}
