package breeding

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game/shape"
)

func seeded() *rand.Rand { return rand.New(rand.NewPCG(1, 0)) }

func registerOf(class func(i int) engine.Class) engine.Register {
	horses := make(engine.Register, 1000)
	for i := range horses {
		horses[i].Class = class(i)
	}
	return horses
}

// usual is the scale of a Register that runs from class 250 to about 50,000.
var usual = ScaleOf(registerOf(func(i int) engine.Class { return engine.Class(250 + i*i/20) }))

// scales has the usual one, and those at the limits, where 32 bits would first overflow.
var scales = []Scale{
	usual,
	ScaleOf(registerOf(func(int) engine.Class { return engine.MinClass })),
	ScaleOf(registerOf(func(int) engine.Class { return engine.MaxClass })),
	ScaleOf(registerOf(func(i int) engine.Class { return []engine.Class{engine.MinClass, engine.MaxClass}[i%2] })),
}

// moments returns the mean and the standard deviation of many draws.
func moments(draw func() Score) (mean, deviation float64) {
	const n = 20_000
	var squares float64
	for range n {
		x := float64(draw())
		mean, squares = mean+x/n, squares+x*x/n
	}
	return mean, math.Sqrt(squares - mean*mean)
}

func near(t *testing.T, name string, got, want, slack float64) {
	t.Helper()
	if math.Abs(got-want) > slack {
		t.Errorf("%s is %.1f, not %.1f", name, got, want)
	}
}

func TestACurveIsStraightBetweenItsPointsAndLevelBeyond(t *testing.T) {
	c := curve{{0, 10}, {10, 30}, {20, 30}, {30, 60}}
	for x, want := range map[int]int{-5: 10, 0: 10, 5: 20, 15: 30, 25: 45, 99: 60} {
		if got := c.at(x); got != want {
			t.Errorf("at %d it is %d, not %d", x, got, want)
		}
	}
	for y, want := range map[int]int{0: 0, 20: 5, 30: 10, 45: 25, 99: 30} {
		if got := c.inverse().at(y); got != want {
			t.Errorf("it reaches %d at %d, not %d", y, got, want)
		}
	}
}

func TestAScaleGoesBothWays(t *testing.T) {
	for talent := Score(-2000); talent <= 2000; talent += 250 {
		near(t, "the talent of a talent's peak", float64(usual.Talent(usual.Peak(talent))), float64(talent), 5)
	}
	for _, s := range scales {
		if err := s.Validate(); err != nil {
			t.Errorf("%v: %v", s, err)
		}
	}
	falling := usual
	slices.Reverse(falling[:])
	if falling.Validate() == nil || (Scale{}).Validate() == nil {
		t.Error("a falling or an empty scale is valid")
	}
}

func TestRandomMatingsKeepTheBreedAsItIs(t *testing.T) {
	chance := seeded()
	anyHorse := func() Genes { return Invent(AnyTalent(chance), chance) }
	for name, trait := range map[string]func(Genes) Trait{
		"talent": func(g Genes) Trait { return g.Talent }, "stamina": func(g Genes) Trait { return g.Stamina },
	} {
		mean, deviation := moments(func() Score { return trait(Foal(anyHorse(), anyHorse(), 0, chance)).Has() })
		near(t, "the mean "+name, mean, 0, 25)
		near(t, "the deviation of "+name, deviation, 1000, 25)
	}
}

func TestAFoalIsSetAgainstTheStandard(t *testing.T) {
	chance, parent := seeded(), Genes{Talent: Trait{0, 900}}
	mean, _ := moments(func() Score { return Foal(parent, parent, 400, chance).Talent.Has() })
	near(t, "the mean talent", mean, 500, 25)
}

func TestEachGenerationByAGreatIsBetter(t *testing.T) {
	const standard, good = 400, 1000
	chance, great := seeded(), Genes{}.AsGreat(0, 16)
	first := func() Genes { return Foal(great, Invent(good, chance), standard, chance) }
	firstMean, deviation := moments(func() Score { return first().Talent.Has() })
	secondMean, _ := moments(func() Score { return Foal(great, first(), standard, chance).Talent.Has() })
	if firstMean < 600 || secondMean < firstMean+200 || deviation < 900 {
		t.Errorf("the means are %.0f and %.0f, and the deviation %.0f", firstMean, secondMean, deviation)
	}
}

func TestLooksAreWorthWhatIsPaidForThem(t *testing.T) {
	chance := seeded()
	for _, mark := range []int{2, 4} {
		mean, _ := moments(func() Score {
			for {
				foal := Foal(Genes{}, Genes{}, 0, chance)
				if foal.Looks(0, chance) == mark {
					return foal.Talent.Has()
				}
			}
		})
		near(t, "the talent behind a mark", mean, float64(WithLooks(0, mark)), 40)
	}
}

func TestAHorseGrowsToItsPeakAndDeclines(t *testing.T) {
	for late, peakAge := range map[Score]Age{-3000: 38, 0: 45, 1000: 48, 3000: 52} {
		n := Nature{Genes: Genes{Talent: Trait{1000}, Late: Trait{late}}, Scale: usual}
		class, _ := n.Debut(FirstRace, seeded())
		best, bestAge := class, FirstRace
		for age := FirstRace; age < 9*Year; age++ {
			class, _ = n.Grow(class, Growth{age, int(age - FirstRace)}, Growth{age + 1, int(age + 1 - FirstRace)})
			if class > best {
				best, bestAge = class, age+1
			}
		}
		if bestAge != peakAge || class > best*2/3 {
			t.Errorf("a horse of lateness %d is best at %d, and falls from %d to %d", late, bestAge, best, class)
		}
		near(t, "its best class", float64(best), float64(usual.Peak(1000)), 50)
	}
}

func TestGrowthKeepsWhatRacingAdded(t *testing.T) {
	n, from, to := Nature{Scale: usual}, Growth{Age: 30}, Growth{Age: 40}
	plain, _ := n.Grow(5_000, from, to)
	raced, _ := n.Grow(10_000, from, to)
	near(t, "twice the class, grown", float64(raced), float64(2*plain), 1)
}

func TestEveryHorseFitsTheRegister(t *testing.T) {
	chance := seeded()
	for _, s := range scales {
		for range 500 {
			n := Nature{Invent(2*AnyTalent(chance), chance), AnyTalent(chance), s}
			h := engine.Horse{ID: 1, Name: "Any", Sex: engine.Colt, Owner: engine.Track}
			h.Class, h.Ratings = n.Debut(FirstRace, chance)
			if err := h.Validate(); err != nil || shape.Of(h.Ratings).Stays != n.Stays() {
				t.Fatalf("%+v makes %+v: %v", n, h, err)
			}
			grown, _ := n.Grow(engine.MaxClass, Growth{Age: FirstRace}, Growth{Age: n.PeakAge()})
			if grown < engine.MinClass || grown > engine.MaxClass {
				t.Fatalf("%+v grows to class %d", n, grown)
			}
		}
	}
}

func TestFoundGenesFitTheHorse(t *testing.T) {
	ratings := shape.Shape{Stays: 6}.Ratings(engine.Summary{Start: 108, Middle: 100, Stretch: 96})
	g := usual.Found(engine.Horse{Class: 9_000, Ratings: ratings}, usualPeak, seeded())
	near(t, "its peak", float64(usual.Peak(g.Talent.Has())), 9_000, 20)
	near(t, "its st over its str", float64(g.Lean()), 12, 1)
	near(t, "its distance", float64(g.Stays()), 6, 0)
}

func TestPricesRiseWithPromiseAndMerit(t *testing.T) {
	for _, s := range scales {
		var yearling, fee money.Cents
		for score := Score(-3000); score <= 3000; score += 100 {
			if s.Yearling(score) < max(yearling, 100*money.Dollar) || s.Fee(score) < max(fee, 100*money.Dollar) {
				t.Fatalf("%v: at %d a yearling is %v, and the fee %v", s, score, s.Yearling(score), s.Fee(score))
			}
			yearling, fee = s.Yearling(score), s.Fee(score)
		}
	}
}

func TestTheTradeBidsTheUsualPriceOnAverage(t *testing.T) {
	chance := seeded()
	mean, _ := moments(func() Score { return Score(TradeBid(30_000*money.Dollar, chance) / money.Dollar) })
	near(t, "the mean bid", mean, 30_000, 1_000)
}

func TestAYoungHorseCostsMoreThanItsValue(t *testing.T) {
	h := engine.Horse{Class: 3_000}
	young, older, grown := Asking(h, FirstRace), Asking(h, 3*Year), Asking(h, 5*Year)
	peak := engine.Horse{Class: LikelyPeak(h.Class, FirstRace)}.Value()
	if young >= peak || older >= young || grown >= older || grown != h.Value() {
		t.Errorf("the prices are %v, %v and %v", young, older, grown)
	}
}

func TestAPriceHasTwoFigures(t *testing.T) {
	for dollars, want := range map[money.Cents]money.Cents{0: 100, 999: 900, 9_990: 9_900, 123_456: 120_000} {
		if got := roundPrice(dollars * money.Dollar); got != want*money.Dollar {
			t.Errorf("$%d is rounded to %v", dollars, got)
		}
	}
}
