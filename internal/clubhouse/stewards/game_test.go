package stewards

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"hhr/engine/money"
	"hhr/engine/race"
	"hhr/internal/clubhouse/bookie"
	"hhr/internal/dev/clubtest"
	"hhr/internal/dev/must"
)

const pound = bookie.Pound

func newGame(t testing.TB, seed uint64, races, players int) *Game {
	t.Helper()
	g, err := New(seed, races, []string{"Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hetty Anne"}[:players], Names{})
	must.Do(t, err)
	return g
}

// atBetting returns a game at its last race's betting, with no news, in which
// each player owns the given stable and has £2,000, and every horse is 7/2.
func atBetting(t *testing.T, stables ...int) *Game {
	g := newGame(t, 1, 1, len(stables))
	g.Phase = Betting
	for i, stable := range stables {
		g.Players[i].Stable, g.Players[i].Cash = stable, 2000*pound
	}
	for i := range g.Card {
		g.Card[i].Odds = bookie.Odds{Win: 7, Stake: 2}
	}
	return g
}

func cash(g *Game) (pence []money.Cents) {
	for _, p := range g.Players {
		pence = append(pence, p.Cash)
	}
	return pence
}

func TestLimits(t *testing.T) {
	for _, c := range [][2]int{{0, 1}, {21, 1}, {1, 0}, {1, 9}} {
		if _, err := New(1, c[0], make([]string, c[1]), Names{}); err == nil {
			t.Errorf("%d races for %d players", c[0], c[1])
		}
	}
}

func TestBuyingAStable(t *testing.T) {
	g := newGame(t, 1, 5, 3)
	must.Do(t, g.Buy(2))
	clubtest.Refused(t, g, "Crumpet already belongs to Ann", func() error { return g.Buy(2) })
	clubtest.Refused(t, g, "numbered 1 to 8", func() error { return g.Buy(8) })
	clubtest.Refused(t, g, "just now", func() error { return g.Bet(0, pound) })
	must.Do(t, g.Buy(None))
	if want := []money.Cents{2000_00, 3000_00, 3000_00}; !slices.Equal(cash(g), want) || g.Turn != 2 {
		t.Errorf("cash %v at turn %d", cash(g), g.Turn)
	}
}

func TestSettlementFinesAndBankruptcy(t *testing.T) {
	g := atBetting(t, 0, 1, 2, None)
	clubtest.Refused(t, g, "at least £1", func() error { return g.Bet(0, 0) })
	clubtest.Refused(t, g, "only £2,000", func() error { return g.Bet(0, 2001*pound) })
	clubtest.Refused(t, g, "numbered 1 to 8", func() error { return g.Bet(8, pound) })
	must.Do(t, g.Bet(4, 101*pound))
	must.Do(t, g.Bet(5, 1900*pound))
	must.Do(t, g.Bet(5, 2000*pound))
	must.Do(t, g.Bet(4, 2000*pound))
	g.settle(Verdict{Winner: 4, Photo: []int{1, 4}, Whipped: 1, Fined: 1, Fine: 500 * pound})
	if want := []money.Cents{2353_50, 0, 0, 9000_00}; !slices.Equal(cash(g), want) || g.Verdict.Fine != 100*pound {
		t.Errorf("cash %v after a fine of %s", cash(g), g.Verdict.Fine)
	}
	if g.Profit(0) != 353_50 || g.Profit(2) != -2000_00 || g.Owner(1) != None || g.Owner(2) != None {
		t.Errorf("%+v", g.Players)
	}
	g.Races = 2
	for g.Phase != Betting {
		g.Continue()
	}
	must.Do(t, g.Bet(0, pound))
	if g.Turn != 3 {
		t.Errorf("bankrupt player %d is asked to bet", g.Turn)
	}
}

func TestTheBonus(t *testing.T) {
	for _, c := range []struct {
		wins    [Stables]int
		want    []money.Cents
		winners []int
	}{
		{[Stables]int{3, 1}, []money.Cents{7000_00, 2000_00}, []int{0}},
		{[Stables]int{2, 2, 1}, []money.Cents{4500_00, 4500_00}, []int{0, 1}},
		{[Stables]int{0, 2, 2, 2}, []money.Cents{2000_00, 3666_66}, []int{1}},
		{[Stables]int{1, 1, 4}, []money.Cents{2000_00, 2000_00}, []int{0, 1}},
	} {
		g := atBetting(t, 0, 1)
		g.Wins, g.Phase = c.wins, Result
		g.Continue()
		g.Continue()
		if g.Phase != Over || !slices.Equal(cash(g), c.want) || !slices.Equal(g.Winners(), c.winners) {
			t.Errorf("wins %v: cash %v, won by %v", c.wins, cash(g), g.Winners())
		}
	}
}

func TestRuinEndsTheGameWithNoWinnerOrBonus(t *testing.T) {
	g := atBetting(t, 0)
	must.Do(t, g.Bet(1, 2000*pound))
	g.settle(Verdict{Winner: 0, Whipped: None, Fined: None})
	g.Continue()
	if g.Phase != Ruined || len(g.Winners()) != 0 || g.Players[0].Cash != 0 {
		t.Errorf("phase %d: %+v", g.Phase, g.Players)
	}
}

func TestTheEnquiryDrawsLots(t *testing.T) {
	g := atBetting(t, 6)
	order := []race.Finisher{{Post: 3}, {Post: 7, Behind: TooClose}, {Post: 1, Behind: TooClose + 1}}
	result := race.Result{Order: order}
	rng := rand.New(rand.NewPCG(1, 1))
	var wins [Stables]int
	fines := 0
	for range 900 {
		v := g.judge(result, rng.IntN)
		wins[v.Winner]++
		if v.Fined == 0 && v.Whipped == 6 && v.Fine >= 250*pound && v.Fine <= 1000*pound {
			fines++
		}
	}
	if wins[2] < 400 || wins[6] < 400 || wins[0] != 0 || fines < 250 || fines > 350 {
		t.Errorf("wins %v, fines %d", wins, fines)
	}
	result.Order[1].Behind++
	if v := g.judge(result, rng.IntN); v.Winner != 2 || v.Photo != nil || v.Fine != 0 {
		t.Errorf("a clear win gave %+v", v)
	}
}

func TestEveryEvent(t *testing.T) {
	kinds := map[string]int{}
	for _, e := range events() {
		kinds[fmt.Sprint(e.who, e.amount > 0)]++
		g := atBetting(t, None, 3)
		g.Players[1].Name = "Hetty Anne"
		item, ok := g.apply(e, rand.New(rand.NewPCG(1, 1)))
		change := g.Players[0].Cash + g.Players[1].Cash - 4000*pound
		switch {
		case !ok || strings.ContainsAny(item.Text, "{}") || len(item.Text) > 120:
			t.Errorf("%+v gave %+v", e, item)
		case e.who == "owner" && g.Players[0].Cash != 2000*pound:
			t.Errorf("%+v befell a player with no stable", e)
		case e.who == "everyone" && change != 2*item.Sum,
			e.who != "everyone" && change != item.Sum,
			item.Sum == 0 && item.Pace == 0:
			t.Errorf("%+v says %s, and did %s", e, item.Sum, change)
		}
		g = atBetting(t, None)
		g.Players[0].Cash = pound
		if _, ok := g.apply(e, rand.New(rand.NewPCG(1, 1))); ok == (e.who == "owner") || g.Players[0].Cash < 0 {
			t.Errorf("%+v left a poor player without a stable %s", e, g.Players[0].Cash)
		}
	}
	if len(events()) < 30 || len(kinds) != 8 {
		t.Errorf("%d events of kinds %v", len(events()), kinds)
	}
}

func TestAnEventCanRuinThePlayer(t *testing.T) {
	for seed := range 100 {
		g := atBetting(t, None)
		g.seed, g.Phase, g.Players[0].Cash = uint64(seed), News, pound
		g.makeNews()
		if g.Players[0].Bankrupt {
			g.Continue()
			if g.Phase != Ruined || g.News[len(g.News)-1].Text != "Declared BANKRUPT: Ann" {
				t.Errorf("phase %d after %+v", g.Phase, g.News)
			}
			return
		}
	}
	t.Error("nothing took the last pound")
}

func TestOwnersHaveAnOccasionalIncome(t *testing.T) {
	paid := 0
	for seed := range 400 {
		g := atBetting(t, 3, None)
		g.seed = uint64(seed)
		g.makeNews()
		for _, item := range g.News {
			if item.Text == "Income from Drizzle" && item.Who == "Ann" && item.Sum >= 100*pound {
				paid++
			}
		}
	}
	if paid < 70 || paid > 130 {
		t.Errorf("income before %d races of 400", paid)
	}
}
