package engine_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"hhr/engine"
	"hhr/engine/money"
)

func TestPurseShares(t *testing.T) {
	for _, c := range []struct {
		runners int
		purse   money.Cents
		want    string
	}{
		{1, 10_000, "[]"},
		{2, 10_000, "[$5,300]"},
		{3, 10_000, "[$5,400]"},
		{4, 10_000, "[$5,500 $4,500]"},
		{8, 30_000, "[$17,701 $7,028 $3,514 $1,757]"},
		{16, 20_000, "[$13,400 $3,520 $1,760 $880 $440]"},
	} {
		if got := fmt.Sprint(engine.Shares(c.purse*money.Dollar, c.runners)); got != c.want {
			t.Errorf("%d runners: got %s, want %s", c.runners, got, c.want)
		}
	}
}

func TestValueAndCashIn(t *testing.T) {
	if h := (engine.Horse{Class: 1235}); h.Value() != 12_350*money.Dollar || h.CashIn() != 11_732*money.Dollar {
		t.Errorf("value %v, cash-in %v", h.Value(), h.CashIn())
	}
}

func TestSuggestFollowsTheRulesOfThumb(t *testing.T) {
	for limits, want := range map[[2]engine.Class]string{
		{2000, 3000}: "$30,000 $600 $900 $20,000",
		{0, 500}:     "$10,000 $200 $0 $1,000",
		{20000, 0}:   "$500,000 $10,000 $15,000 $200,000",
	} {
		c := engine.Suggest(limits[0], limits[1])
		if got := fmt.Sprint(c.Purse, c.EntryFee, c.Supplement, c.Claiming); got != want {
			t.Errorf("%v: got %s, want %s", limits, got, want)
		}
	}
}

func TestEligibility(t *testing.T) {
	c := engine.Conditions{Low: 2000, High: 4000, Supplement: 100, Sexes: "MF", NonWinners: true}
	for want, h := range map[engine.Eligibility]engine.Horse{
		engine.Eligible:     {Class: 4000, Sex: engine.Mare, Outings: engine.Outings{2, 3, 4, 5, 6}},
		engine.Supplemental: {Class: 1999, Sex: engine.Filly},
		engine.AboveClass:   {Class: 4001, Sex: engine.Filly},
		engine.WrongSex:     {Class: 1000, Sex: engine.Colt},
		engine.RecentWinner: {Class: 1000, Sex: engine.Filly, Outings: engine.Outings{2, 3, 4, 5, 1}},
	} {
		if got := c.Eligibility(h); got != want || (got <= engine.Supplemental) != (c.Admit(h) == nil) {
			t.Errorf("%+v is %d (%v), want %d", h, got, c.Admit(h), want)
		}
	}
	c.Supplement = 0
	if got := c.Eligibility(engine.Horse{Class: 1999, Sex: engine.Filly}); got != engine.BelowClass {
		t.Errorf("with no supplemental fee, got %d", got)
	}
}

func TestAClaimingRaceFillsFromTheWholeBand(t *testing.T) {
	var spare []engine.Horse
	for class := engine.Class(100); class < 200; class++ {
		spare = append(spare, engine.Horse{Class: class})
	}
	chance, seen := rand.New(rand.NewPCG(1, 2)), map[engine.Class]bool{}
	for range 200 {
		for _, h := range (engine.Conditions{Low: 110, Claiming: 1}).Fill(spare, 8, chance) {
			seen[h.Class] = true
		}
	}
	if len(seen) != 90 || !seen[110] || !seen[199] {
		t.Errorf("drawn from %v, want classes 110 to 199", seen)
	}
	if got := (engine.Conditions{Low: 197}).Fill(spare, 8, chance); len(got) != 3 {
		t.Errorf("a short field has %d, want 3", len(got))
	}
}

func TestRescaleTouchesOnlyWhatChanged(t *testing.T) {
	r := engine.NewRatings(engine.Summary{Start: 100, Middle: 100, Stretch: 100})
	r[0], r[1], r[9] = 1100, 900, 1003
	got := r.Rescale(engine.Summary{Start: 120, Middle: 100, Stretch: 90})
	want := engine.Summary{Start: 120, Middle: 100, Stretch: 90}
	if got[0] != 1320 || got[1] != 1080 || got[9] != 1003 || got.Summary() != want {
		t.Errorf("got %v", got)
	}
}

func TestTags(t *testing.T) {
	if tag, err := engine.ParseTag(" jh2 "); tag != "JH2" || err != nil {
		t.Errorf("got %q, %v", tag, err)
	}
	for _, bad := range []string{"", "J", "2JH", "TOOLONG", "track", "J H", "JÖ", "JH\x1b"} {
		if _, err := engine.ParseTag(bad); err == nil {
			t.Errorf("%q was taken for a tag", bad)
		}
	}
}

func TestRegister(t *testing.T) {
	r := engine.Register{}.With(engine.Horse{ID: 9, Name: "Man o' War"}, engine.Horse{ID: 2, Name: "Café Noir"})
	next := r.With(engine.Horse{ID: 9, Name: "Omaha"})
	if h, _ := r.Horse(9); h.Name != "Man o' War" || next[1].Name != "Omaha" || len(next) != 2 {
		t.Errorf("With gave %v, and left %v", next, r)
	}
	for text, want := range map[string]engine.ID{"man owar": 9, "CAFE": 2, "'": 9} {
		if found := r.Search(text); len(found) != 1 || found[0].ID != want {
			t.Errorf("%q found %v", text, found)
		}
	}
}

func TestAProgramNamesItsFault(t *testing.T) {
	good := engine.Suggest(2000, 3000)
	good.Name = "The Test"
	for want, spoil := range map[string]func(*engine.Conditions){
		"5 to 9 furlongs":  func(c *engine.Conditions) { c.Furlongs = 10 },
		"at least $10,000": func(c *engine.Conditions) { c.Purse = 9_999 * money.Dollar },
		"upper limit":      func(c *engine.Conditions) { c.High = 1999 },
		"whole dollars":    func(c *engine.Conditions) { c.EntryFee = -100 },
		"the sexes":        func(c *engine.Conditions) { c.Sexes = "X" },
		"blank":            func(c *engine.Conditions) { c.Name = " " },
	} {
		p := engine.Program{Name: "Card", Races: slices.Repeat([]engine.Conditions{good}, 2)}
		spoil(&p.Races[1])
		err := p.Validate()
		if err == nil || !strings.HasPrefix(err.Error(), "race 2") || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q in race 2", err, want)
		}
	}
}

func Example() {
	race := engine.Suggest(2000, 3000)
	fmt.Println(race.Admit(engine.Horse{Name: "Omaha", Class: 30_000}))
	fmt.Println(engine.Shares(race.Purse, 8))
	// Output:
	// Omaha is class 30000, above the limit of 3000
	// [$17,701 $7,028 $3,514 $1,757]
}
