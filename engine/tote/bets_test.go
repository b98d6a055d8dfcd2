package tote_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"hhr/engine/money"
	"hhr/engine/tote"
)

// slip reads "X 2 7+W".
func slip(text string) tote.Bet {
	words := strings.SplitN(text, " ", 3)
	bet, err := tote.ParseBet(words[0], words[1], words[2])
	if err != nil {
		panic(err)
	}
	return bet
}

func poolsOf(f tote.Field, slips ...string) (p tote.Pools) {
	for _, text := range slips {
		p.Add(slip(text), f)
	}
	return p
}

func Example() {
	field := tote.FullField(8)
	var pools tote.Pools
	for _, s := range [][3]string{
		{"W", "100", "7"}, {"W", "150", "4"}, {"W", "110", "1"},
		{"P", "100", "7"}, {"P", "40", "4"}, {"P", "200", "1"},
		{"S", "$1,000", "7"}, {"S", "10", "4"}, {"S", "60", "1"},
		{"X", "2", "7+W"}, {"X", "10", "4+7"},
	} {
		if bet, err := tote.ParseBet(s[0], s[1], s[2]); err == nil && bet.Check(field) == nil {
			pools.Add(bet, field)
		}
	}
	for _, p := range pools.Prices(field, tote.Pick{7, 4, 3}) {
		fmt.Println(p.Pool.Name(), p.Pick, p.Price.Plain())
	}
	fmt.Println(tote.Pay(670, 100*money.Dollar))
	// Output:
	// Win 7 6.40
	// Place 7 3.70
	// Place 4 6.20
	// Show 7 2.20
	// Show 4 5.40
	// Show 3 0.00
	// Exacta 7+4 20.70
	// Trifecta 7+4+3 0.00
	// $335
}

func TestRefusals(t *testing.T) {
	eight := tote.FullField(8).Without(5)
	for _, c := range []struct {
		slip  string
		field tote.Field
		want  string
	}{
		{"W 1 3", eight, "least bet"}, {"W 100000001 3", eight, "largest bet"},
		{"W 2 5", eight, "no horse runs from post 5"}, {"W 2 9", eight, "post 9"},
		{"W 2 3+4", eight, "one post"}, {"T 2 3+4", eight, "3 posts"},
		{"X 2 3+3", eight, "named twice"}, {"T 2 3+W+W", eight, "only one position"}, {"P 2 W", eight, "wheeled"},
		{"D 2 9+1", eight, "post 9"},
		{"P 2 1", tote.FullField(2), "needs 3"}, {"T 2 1+2+W", tote.FullField(2), "needs 3"},
		{"S 2 1", tote.FullField(3), "needs 4"}, {"A 2 1", tote.FullField(3), "needs 4"},
	} {
		if err := slip(c.slip).Check(c.field); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", c.slip, err, c.want)
		}
	}
}

func TestCosts(t *testing.T) {
	eight := tote.FullField(8)
	for text, want := range map[string]money.Cents{
		"A 15 3": 45, "X 2 4+W": 14, "T 2 1+W+2": 12, "D 2 3+W": 32, "D 2 W+16": 16, "D 2 3+3": 2,
	} {
		if bet := slip(text); bet.Check(eight) != nil || bet.Cost(eight) != want*money.Dollar {
			t.Errorf("%s costs %v (%v), want $%d", text, bet.Cost(eight), bet.Check(eight), want)
		}
	}
}

func randomBet(chance *rand.Rand, f tote.Field) tote.Bet {
	for {
		bet := tote.Bet{Type: tote.Type("WPSAXT"[chance.IntN(6):][:1])}
		bet.Amount = money.Cents(2+chance.IntN(1<<chance.IntN(16))) * money.Dollar
		for i := range bet.Type.Posts() {
			bet.Pick[i] = uint8(1 + chance.IntN(16))
			if chance.IntN(6) == 0 {
				bet.Pick[i] = tote.Wheel
			}
		}
		if chance.IntN(4) == 0 {
			bet.Pick, bet.Box = tote.Pick{}, tote.Box(f&tote.Field(chance.Uint32()))
		}
		if bet.Check(f) == nil {
			return bet
		}
	}
}

func randomFinish(chance *rand.Rand, runners int) tote.Pick {
	order := chance.Perm(runners)
	return tote.Pick{uint8(order[0] + 1), uint8(order[1] + 1), uint8(order[2] + 1)}
}

func TestAWheelOrABoxEqualsItsSeparateBets(t *testing.T) {
	chance := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		runners := 3 + chance.IntN(6)
		f := tote.FullField(runners)
		var whole, apart tote.Pools
		parts := map[tote.Bet][]tote.Bet{}
		for range 20 {
			bet := randomBet(chance, f)
			whole.Add(bet, f)
			parts[bet] = separate(bet, f)
			for _, part := range parts[bet] {
				apart.Add(part, f)
			}
		}
		if !maps.Equal(maps.Collect(whole.All()), maps.Collect(apart.All())) {
			t.Fatal("the pools differ")
		}
		finish := randomFinish(chance, runners)
		prices := whole.Prices(f, finish)
		if !slices.Equal(prices, apart.Prices(f, finish)) {
			t.Fatal("the prices differ")
		}
		for bet, list := range parts {
			cost, worth := bet.Cost(f), prices.Worth(bet, f)
			for _, part := range list {
				cost, worth = cost-part.Cost(f), worth-prices.Worth(part, f)
			}
			if cost != 0 || worth != 0 {
				t.Fatalf("%v differs from its parts by %v in cost and %v in worth", bet, cost, worth)
			}
		}
	}
}

// separateBox writes out a box of posts up to 8 by trying every pick, with its own posts as the field.
func separateBox(box tote.Bet) (bets []tote.Bet) {
	for first := range uint8(9) {
		for second := range uint8(9) {
			for third := range uint8(9) {
				single := tote.Bet{Type: box.Type, Amount: box.Amount, Pick: tote.Pick{first, second, third}}
				if single.Check(tote.Field(box.Box)) == nil {
					bets = append(bets, single)
				}
			}
		}
	}
	return bets
}

// separate writes a wheel out by trying every post in it.
func separate(bet tote.Bet, f tote.Field) (bets []tote.Bet) {
	if bet.Box != 0 {
		return separateBox(bet)
	}
	for i, post := range bet.Pick {
		for other := uint8(1); post == tote.Wheel && other <= 16; other++ {
			single := bet
			single.Pick[i] = other
			if single.Check(f) == nil {
				bets = append(bets, single)
			}
		}
	}
	if bets == nil {
		return []tote.Bet{bet}
	}
	return bets
}

func TestShortfallBoundsWhatAPoolCanCost(t *testing.T) {
	const limit = 50 * money.Dollar
	chance, refused := rand.New(rand.NewPCG(2, 2)), 0
	for range 200 {
		f := tote.FullField(5)
		var p tote.Pools
		for range 12 {
			if bet := randomBet(chance, f); p.Shortfall(bet, f) <= limit {
				p.Add(bet, f)
			} else {
				refused++
			}
		}
		for range 30 {
			paid := map[tote.Type]money.Cents{}
			for _, payoff := range p.Prices(f, randomFinish(chance, 5)) {
				paid[payoff.Pool] += tote.Pay(payoff.Price, p.On(payoff.Wager))
			}
			for pool, sum := range paid {
				if short := sum - p.Total(pool); short > limit {
					t.Fatalf("the %s pool costs %v", pool.Name(), short)
				}
			}
		}
	}
	if refused == 0 {
		t.Error("no bet came near the limit")
	}
}

func TestTheDailyDouble(t *testing.T) {
	full := tote.FullField(16)
	p := poolsOf(tote.FullField(8),
		"D 10 3+1", "D 10 3+2", "D 10 3+5", "D 10 3+16", "D 10 4+1", "D 10 4+5", "D 10 4+16")
	for name, c := range map[string]struct {
		legs tote.Double
		want string // the price, then what each of the seven gets
	}{
		"post 5 scratched, 16 never filled": {
			tote.Double{First: 3, Second: 1, Drawn: tote.FullField(12), Started: tote.FullField(12).Without(5)},
			"3+1 $7.10: $35.50 $0 $10 $10 $0 $0 $10",
		},
		"race 2 never run": {tote.Double{First: 3}, "3+W $3.20: $16 $16 $16 $16 $0 $0 $0"},
		"nobody won": {
			tote.Double{First: 8, Second: 1, Drawn: full, Started: full},
			"8+1 $0: $0 $0 $0 $0 $0 $0 $0",
		},
	} {
		payoff := c.legs.Payoff(p)
		got := fmt.Sprintf("%v %v:", payoff.Pick, payoff.Price)
		for w, amount := range p.All() {
			got += " " + c.legs.Worth(w.Pick, amount, payoff.Price).String()
		}
		if got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", name, got, c.want)
		}
	}
}

func TestTheLargestBetsDoNotOverflow(t *testing.T) {
	f := tote.FullField(2)
	var p tote.Pools
	p.Add(slip("W 2 1"), f)
	p.Stake(tote.Wager{Pool: tote.Win, Pick: tote.Pick{2}}, 2_000_000*tote.MaxBet)
	got := p.Prices(f, tote.Pick{1, 2}).Worth(slip("W 2 1"), f)
	if want := 1_700_000*tote.MaxBet + tote.MinBet; got != want {
		t.Errorf("got %v, want %v", got, want)
	}
	if odds, _ := p.Odds(1); odds.String() != "99-1" {
		t.Errorf("the odds are %v", odds)
	}
}

func TestOddsRoundDownToAStep(t *testing.T) {
	for odds, want := range map[tote.Odds]string{
		10: "1-9", 45: "2-5", 199: "9-5", 250: "5-2", 499: "9-2", 1499: "14-1", 50000: "99-1",
	} {
		if odds.String() != want {
			t.Errorf("%d is %v, want %s", int(odds), odds, want)
		}
	}
}

func TestPoolsSurviveJSON(t *testing.T) {
	p := poolsOf(tote.FullField(8), "A 5 1", "T 2 1+W+3", "D 2 8+16", "X 2 BOX 1 2 3", "X 5 2+1")
	text, err := json.Marshal(p)
	var back tote.Pools
	if err == nil {
		err = json.Unmarshal(text, &back)
	}
	same := maps.Equal(maps.Collect(p.All()), maps.Collect(back.All()))
	if err != nil || !same || back.Total(tote.Trifecta) != 12*money.Dollar {
		t.Errorf("%s came back as %v, %v", text, back, err)
	}
}

func FuzzParseBet(f *testing.F) {
	f.Add("X", "$2", "#4+W")
	f.Add("daily double", "1,000", "9 - 11")
	f.Add("T", "2", "box 1, 4, 5, 7")
	f.Fuzz(func(t *testing.T, kind, amount, posts string) {
		bet, err := tote.ParseBet(kind, amount, posts)
		if err != nil {
			return
		}
		again, err := tote.ParseBet(bet.Type.Name(), bet.Amount.String(), bet.Posts())
		if again != bet || err != nil {
			t.Errorf("%v reads back as %v, %v", bet, again, err)
		}
		if field := tote.FullField(8); bet.Check(field) == nil && bet.Cost(field) < tote.MinBet {
			t.Errorf("%v costs %v", bet, bet.Cost(field))
		}
	})
}
