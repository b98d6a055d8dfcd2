package tote_test

import (
	"testing"

	"hhr/engine/money"
	"hhr/engine/race"
	"hhr/engine/tote"
	"hhr/internal/dev/must"
)

// ladder is a race of n horses, each better than the next by the given points.
func ladder(n, sixteenths, points int) race.Setup {
	s := race.Setup{Course: race.MileOval(), Sixteenths: sixteenths}
	for i := range n {
		a := race.Par + (n/2-i)*points
		s.Runners = append(s.Runners, race.Runner{Post: i + 1, Ability: []int{a}, Stretch: a})
	}
	return s
}

func forecast(t testing.TB, s race.Setup) *tote.Forecast {
	t.Helper()
	f, err := tote.NewForecast(s, 1)
	must.Do(t, err)
	return f
}

func TestLineIsFairAndInSteps(t *testing.T) {
	f := forecast(t, ladder(8, 16, 25))
	book := 0.0
	for post := 1; post <= 8; post++ {
		book += 100 / float64(f.Line(post)+100)
		if post > 1 && f.Line(post) < f.Line(post-1) {
			t.Errorf("post %d is %v, shorter than the better horse at %v", post, f.Line(post), f.Line(post-1))
		}
	}
	if book < 0.95 || book > 1.05 {
		t.Errorf("the line's chances sum to %.3f", book)
	}
	if got := f.Line(9); got != 0 {
		t.Errorf("an empty post has a line of %d", got)
	}
	f = forecast(t, ladder(2, 16, 900))
	if got := f.Line(1).String() + " " + f.Line(2).String(); got != "1-9 99-1" {
		t.Errorf("a walkover is priced %s", got)
	}
}

func TestCrowdFillsEveryPoolSold(t *testing.T) {
	quarters := map[tote.Type]money.Cents{
		tote.Win: 4, tote.Exacta: 4, tote.Place: 2, tote.Trifecta: 2, tote.DailyDouble: 2, tote.Show: 1,
	}
	second, err := tote.BlindForecast(race.MileOval(), 12, 1)
	must.Do(t, err)
	for _, field := range []struct{ runners, points int }{{1, 0}, {2, 30}, {3, 900}, {4, 400}, {16, 10}, {16, 120}} {
		f := forecast(t, ladder(field.runners, 10, field.points))
		for _, c := range []struct {
			crowd      tote.Crowd
			purse, win money.Cents
		}{
			{tote.NormalCrowd, 10_000, 100_000},
			{tote.NormalCrowd, 1_000_000_000, 2_000_000_000},
			{tote.SmallCrowd, 10_000, 10_000},
			{tote.NoCrowd, 10_000, 0},
		} {
			pools := c.crowd.Bets(f, c.purse*money.Dollar, second, 7)
			posts := tote.FullField(field.runners)
			for pool, n := range quarters {
				want := c.win * money.Dollar * n / 4
				if !pool.SoldOn(posts) {
					want = 0
				}
				if got := pools.Total(pool); got != want {
					t.Errorf("%v, %v: %s pool is %v, want %v", field, c, pool.Name(), got, want)
				}
			}
			for w, amount := range pools.All() {
				bet := tote.Bet{Type: w.Pool, Amount: min(amount, tote.MaxBet), Pick: w.Pick}
				if err := bet.Check(posts); err != nil {
					t.Fatalf("%v, %v: %v on %v: %v", field, c, amount, w, err)
				}
			}
			for post := range posts.Posts() {
				if _, ok := pools.Odds(post); !ok && pools.Total(tote.Win) > 0 {
					t.Errorf("%v, %v: nothing is bet on post %d", field, c, post)
				}
			}
		}
	}
}

func TestCrowdKeepsItsOpinionAfterAScratch(t *testing.T) {
	s := ladder(8, 12, 0)
	before := forecast(t, s)
	s.Runners = s.Runners[1:]
	after := forecast(t, s)
	// How much more one crowd likes a horse than another does is all opinion.
	liking := func(f *tote.Forecast, post uint8) float64 {
		w := tote.Wager{Pool: tote.Win, Pick: tote.Pick{post}}
		return float64(tote.NormalCrowd.Bets(f, 0, nil, 1).On(w)) / float64(tote.NormalCrowd.Bets(f, 0, nil, 2).On(w))
	}
	differ := false
	for post := uint8(3); post <= 8; post++ {
		was, is := liking(before, post)/liking(before, 2), liking(after, post)/liking(after, 2)
		if is < 0.98*was || is > 1.02*was {
			t.Errorf("post %d against post 2: %.3f before the scratch, %.3f after", post, was, is)
		}
		differ = differ || was < 0.9 || was > 1.1
	}
	if !differ {
		t.Error("two seeds gave the same opinions")
	}
}

// BenchmarkLine makes the line for the longest race with the largest field.
func BenchmarkLine(b *testing.B) {
	s := ladder(16, 18, 10)
	for b.Loop() {
		forecast(b, s)
	}
}

func BenchmarkCrowd(b *testing.B) {
	f := forecast(b, ladder(16, 18, 10))
	for b.Loop() {
		tote.NormalCrowd.Bets(f, 0, f, 1)
	}
}
