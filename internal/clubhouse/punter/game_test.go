package punter

import (
	"slices"
	"testing"

	"hhr/engine/money"
	"hhr/internal/clubhouse/bookie"
	"hhr/internal/dev/clubtest"
	"hhr/internal/dev/must"
)

const pound = bookie.Pound

func newGame(t testing.TB, seed uint64, level Level, goal Goal, names ...string) *Game {
	t.Helper()
	g, err := New(seed, level, goal, names)
	must.Do(t, err)
	return g
}

func step(t testing.TB, g *Game) {
	t.Helper()
	_, err := g.Run()
	must.Do(t, err)
	g.Continue()
}

func until(t testing.TB, g *Game, done func() bool) {
	t.Helper()
	for !done() {
		step(t, g)
	}
}

func inOrder(g *Game) []int { return []int{0, 1, 2, 3, 4, 5, 6, 7}[:len(g.Card)] }

func TestStartingMoney(t *testing.T) {
	for level, want := range map[Level]money.Cents{Easy: 10_000, Hard: 2_500, Pro: 500} {
		if g := newGame(t, 1, level, Seasons, "Ann"); g.Worth(0) != want*pound {
			t.Errorf("%s starts with %s", level, g.Worth(0))
		}
	}
	for _, names := range [][]string{nil, {"A", "B"}, {"A", "B", "C", "D", "E"}} {
		if _, err := New(1, Easy, Seasons, names); err == nil {
			t.Errorf("%d players may play season by season", len(names))
		}
	}
}

func TestShapeOfTheSeasons(t *testing.T) {
	g := newGame(t, 2, Easy, Seasons, "Ann")
	runs := 0
	for season := 1; season <= 8; season++ {
		venues := map[string]int{}
		for g.Phase == Betting {
			venues[g.Venue().Name]++
			runs += len(g.Card)
			n, f := len(g.Card), g.Race().Furlongs
			if n < 4 || n > 8 || f < 5 || f > 16 || f > 8 && g.Draw() != NoBias {
				t.Fatalf("%d runners over %df, draw %s", n, f, g.Draw())
			}
			for stall, r := range g.Card {
				badWeight := r.Weight < MinWeight || r.Weight > MaxWeight
				if g.Mount(r.Jockey) != stall || badWeight || len(g.Horse(stall).Form) > 15 {
					t.Fatalf("race %d, stall %d: %+v", g.Raced, stall, r)
				}
			}
			step(t, g)
		}
		if len(venues) != 15 || venues["Doncaster"] != 6 || g.Season() != season {
			t.Fatalf("season %d went to %v", g.Season(), venues)
		}
		before := slices.Clone(g.Horses)
		g.Continue()
		names := map[string]bool{}
		for i, h := range g.Horses {
			names[h.Name] = true
			old := before[i]
			replaced := h.Age == 3 && h.Runs == 0 && h.Name != old.Name
			if old.Age < 9 && h.Age != old.Age+1 || old.Age == 9 && !replaced {
				t.Fatalf("%s, %d, became %s, %d", old.Name, old.Age, h.Name, h.Age)
			}
		}
		if len(names) != len(g.Horses) {
			t.Fatal("two horses share a name")
		}
	}
	if each := float64(runs) / float64(len(g.Horses)*8*Meetings); each < 0.45 || each > 0.55 {
		t.Errorf("a horse runs %.2f times a meeting", each)
	}
}

func TestFormAndWeight(t *testing.T) {
	h := Horse{Weight: 9 * 14}
	for _, run := range []struct {
		place           int
		figures, weight string
	}{
		{1, "000001", "9-02"}, {2, "000012", "9-03"}, {3, "000123", "9-03"}, {4, "001234", "9-03"},
		{5, "012340", "9-03"}, {8, "12340L", "9-02"}, {1, "2340L1", "9-04"},
	} {
		h.record(Outing{Place: run.place, Runners: 8}, 0)
		if h.Figures() != run.figures || h.Weight.String() != run.weight {
			t.Errorf("got %s %s, want %+v", h.Figures(), h.Weight, run)
		}
	}
	for place, limit := range map[int]string{1: "10-00", 8: "7-07"} {
		for range 40 {
			h.record(Outing{Place: place, Runners: 8}, 0)
		}
		if h.Weight.String() != limit || len(h.Form) != 15 {
			t.Errorf("%s with %d lines of form", h.Weight, len(h.Form))
		}
	}
}

func TestWhatIsShownIsWhatIsSettled(t *testing.T) {
	g := newGame(t, 3, Easy, Seasons, "Ann")
	for range 30 {
		show, err := g.Run()
		must.Do(t, err)
		photo := show.Frames[len(show.Frames)-1]
		for i, stall := range g.Finish {
			if photo.Horses[i].Post != stall+1 {
				t.Fatalf("place %d: shown %d, settled %d", i+1, photo.Horses[i].Post, stall+1)
			}
		}
		clubtest.Refused(t, g, "must wait", func() error { _, err := g.Run(); return err })
		g.Continue()
	}
}

func TestTipster(t *testing.T) {
	g := newGame(t, 4, Pro, Seasons, "Ann")
	until(t, g, func() bool { return len(g.Card) == 8 })
	untipped := g.simulate(nil)
	if len(g.Tips()) != 0 {
		t.Fatal("tips are free")
	}
	for _, want := range []struct {
		tips int
		cash money.Cents
	}{{3, 475}, {6, 450}, {8, 425}, {8, 425}} {
		must.Do(t, g.Consult())
		if len(g.Tips()) != want.tips || g.Player().Cash != want.cash*pound || len(g.Tips()[0].Reasons) == 0 {
			t.Errorf("%d tips and %s left, want %+v", len(g.Tips()), g.Player().Cash, want)
		}
	}
	if !slices.Equal(g.simulate(nil), untipped) {
		t.Error("asking the tipster changed the result")
	}
	step(t, g)
	g.Player().Cash = 24 * pound
	clubtest.Refused(t, g, "costs £25, and you have £24", g.Consult)
}

func TestGameTypes(t *testing.T) {
	t.Run("richest", func(t *testing.T) {
		g := newGame(t, 5, Easy, Richest, "Ann", "Bob", "Cy")
		must.Do(t, g.Borrow(1000*pound))
		until(t, g, func() bool { return g.Phase != Betting })
		if g.Phase != GameOver || g.RaceOfSeason() != 90 || !slices.Equal(g.Winners(), []int{1, 2}) {
			t.Errorf("phase %d after race %d, won by %v", g.Phase, g.RaceOfSeason(), g.Winners())
		}
	})
	t.Run("million", func(t *testing.T) {
		g := newGame(t, 5, Easy, Million, "Ann", "Bob")
		g.Players[0].Cash = Fortune - 1
		must.Do(t, g.Borrow(1000*pound))
		step(t, g)
		if g.Phase != Betting {
			t.Fatal("borrowed money won the game")
		}
		g.Players[1].Cash = Fortune
		step(t, g)
		if g.Phase != GameOver || !slices.Equal(g.Winners(), []int{1}) {
			t.Errorf("phase %d, won by %v", g.Phase, g.Winners())
		}
	})
	t.Run("survival", func(t *testing.T) {
		g := newGame(t, 5, Easy, Survival, "Ann", "Bob", "Cy")
		g.Players[0].Cash = 0
		step(t, g)
		g.NextPlayer()
		if g.Turn != 2 {
			t.Errorf("the second turn is player %d's", g.Turn)
		}
		g.NextPlayer()
		if g.Turn != 1 || !slices.Equal(g.Waiting(), []int{2}) {
			t.Errorf("the turn came round to %d, with %v waiting", g.Turn, g.Waiting())
		}
		g.Players[2].Cash = 99
		step(t, g)
		if g.Phase != GameOver || !slices.Equal(g.Winners(), []int{1}) {
			t.Errorf("phase %d, won by %v", g.Phase, g.Winners())
		}
	})
	t.Run("alone", func(t *testing.T) {
		g := newGame(t, 5, Easy, Seasons, "Ann")
		g.Retire()
		until(t, g, func() bool { return g.Phase != Betting })
		if g.Phase != SeasonOver {
			t.Fatalf("phase %d", g.Phase)
		}
		g.Player().Cash = 0
		g.Continue()
		step(t, g)
		if g.Phase != GameOver || len(g.Winners()) != 0 || g.Player().Opening != 0 {
			t.Errorf("phase %d, won by %v", g.Phase, g.Winners())
		}
	})
}
