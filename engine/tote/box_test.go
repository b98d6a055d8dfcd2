package tote_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"hhr/engine/money"
	"hhr/engine/tote"
	"hhr/internal/dev/must"
)

const everyPost = "BOX 1+2+3+4+5+6+7+8+9+10+11+12+13+14+15+16"

func ExampleBox() {
	bet, _ := tote.ParseBet("X", "10", "box 5, 1, 4")
	field := tote.FullField(8)
	fmt.Println(bet, "costs", bet.Cost(field))
	for w := range bet.Wagers(field) {
		fmt.Print(" ", w.Pick)
	}
	// Output:
	// $10 Exacta BOX 1+4+5 costs $60
	//  1+4 4+1 1+5 5+1 4+5 5+4
}

func TestABoxIsReadAsPeopleWriteIt(t *testing.T) {
	for kind, spellings := range map[string][]string{
		"X": {
			"BOX 1 4 5", "box 1+4+5", " Box  5, 4, 1 ", "BOX1-4-5", "box: #1 #4 #5", "BOX-1-4-5", "B 1/4/5", "b1+4+5",
			"1 4 5 BOX", "1,4,5,box", "1+4+5B", "1-4-5 boxed",
		},
		"Exacta Box":     {"1-4-5", "BOX 1 4 5"},
		"boxed forecast": {"1 4 5"},
	} {
		for _, posts := range spellings {
			bet, err := tote.ParseBet(kind, "10", posts)
			if err != nil || bet.String() != "$10 Exacta BOX 1+4+5" {
				t.Errorf("%q on %q is %v, %v", kind, posts, bet, err)
			}
		}
	}
}

func TestAWrongBoxIsRefusedWithItsReason(t *testing.T) {
	field := tote.FullField(16).Without(5)
	for text, want := range map[string]string{
		"X 2 BOX":             "no post was given",
		"X 2 BOX 1":           "a boxed Exacta takes 2 posts or more",
		"T 2 BOX 1 4":         "a boxed Trifecta takes 3 posts or more",
		"X 2 BOX 1 4 1":       "post 1 is named twice",
		"X 2 BOX 1 W":         "a box cannot have a wheel",
		"X 2 BOX 1 17":        `1 to 16, not "17"`,
		"X 2 BOX -1 4":        "negative",
		"X 2 BOX 1 4 5":       "no horse runs from post 5",
		"X 2 1 BOX 4":         `not "BOX"`,
		"X 2 BOXER 1 4":       `not "BOXER"`,
		"W 2 BOX 1 4":         "only an Exacta or Trifecta",
		"A 2 BOX 1":           "only an Exacta or Trifecta",
		"D 2 BOX 1 4":         "only an Exacta or Trifecta",
		"X BOX 3 4 6":         "BOX goes after the type and the amount",
		"BOX 3 4 6":           "BOX goes after the type and the amount",
		"X 2 1 4 6":           "unless BOX comes before them",
		"T 2 1 4 6 7":         "only a box takes more than three",
		"X 1 BOX 1 4":         "the least bet is $2",
		"X 50000001 BOX 1 4":  "at most $100,000,000, and this one comes to $100,000,002",
		"T 100000000 B 1 2 3": "comes to $600,000,000",
	} {
		words := strings.SplitN(text, " ", 3)
		bet, err := tote.ParseBet(words[0], words[1], words[2])
		if err == nil {
			err = bet.Check(field)
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
	both := slip("X 2 BOX 1 4")
	both.Pick = tote.Pick{1, 4}
	if both.Check(field) == nil {
		t.Error("a bet was taken with a box and a pick")
	}
}

func TestWhatABoxCosts(t *testing.T) {
	full := tote.FullField(16)
	for text, want := range map[string]money.Cents{
		"X 10 BOX 1 4": 20, "X 10 BOX 1 4 5": 60, "T 2 BOX 1 4 5": 12, "T 2 BOX 1 4 5 16": 48,
		"X 2 " + everyPost: 480, "T 2 " + everyPost: 6720, "X 50000000 BOX 1 2": 100_000_000,
	} {
		bet := slip(text)
		if bet.Check(full) != nil || bet.Cost(full) != want*money.Dollar {
			t.Errorf("%s costs %v (%v), want $%d", text, bet.Cost(full), bet.Check(full), want)
		}
	}
}

func TestABoxIsSavedAsItsPosts(t *testing.T) {
	for text, want := range map[string]string{
		"X 10 BOX 5 4 1": `{"type":"X","cents":1000,"box":"1+4+5"}`,
		"X 10 4+W":       `{"type":"X","cents":1000,"posts":"4+W"}`,
	} {
		saved := must.Get(json.Marshal(slip(text)))
		var back tote.Bet
		must.Do(t, json.Unmarshal(saved, &back))
		if string(saved) != want || back != slip(text) {
			t.Errorf("%s is saved as %s, and comes back as %v", text, saved, back)
		}
	}
}

func TestAClonedPoolKeepsItsOwnBoxes(t *testing.T) {
	field := tote.FullField(8)
	pools := poolsOf(field, "X 2 BOX 1 4")
	clone := pools.Clone()
	clone.Add(slip("X 5 BOX 1 4 5"), field)
	w := tote.Wager{Pool: tote.Exacta, Pick: tote.Pick{4, 1}}
	if pools.On(w) != 2*money.Dollar || clone.On(w) != 7*money.Dollar {
		t.Errorf("the pool has %v on 4+1, and its clone %v", pools.On(w), clone.On(w))
	}
}

// worstShortfall is the most that any finish costs the Track in the pool of a box.
func worstShortfall(p tote.Pools, box tote.Bet, f tote.Field) (worst money.Cents) {
	for _, finish := range separate(tote.Bet{Type: tote.Trifecta, Amount: tote.MinBet, Box: tote.Box(f)}, f) {
		for _, payoff := range p.Prices(f, finish.Pick) {
			if payoff.Pool == box.Type {
				worst = max(worst, tote.Pay(payoff.Price, p.On(payoff.Wager))-p.Total(box.Type))
			}
		}
	}
	return worst
}

func TestABoxOnlyLessensTheShortfall(t *testing.T) {
	chance, f := rand.New(rand.NewPCG(3, 3)), tote.FullField(4)
	for range 100 {
		p := poolsOf(f, "X 100000 2+1", "T 100000 2+1+3")
		box := tote.Bet{Type: tote.Exacta, Amount: money.Cents(2+chance.IntN(1<<chance.IntN(18))) * money.Dollar}
		box.Box = tote.Box(tote.FullField(3 + chance.IntN(2)))
		if chance.IntN(2) == 0 {
			box.Type = tote.Trifecta
		}
		before, foreseen := worstShortfall(p, box, f), p.Shortfall(box, f)
		p.Add(box, f)
		after := worstShortfall(p, box, f)
		if after >= before || after != foreseen {
			t.Fatalf("%v takes the shortfall from %v to %v, and %v was foreseen", box, before, after, foreseen)
		}
	}
}

// BenchmarkLargestBox times what the office does with a ticket of 3,360 Trifectas.
func BenchmarkLargestBox(b *testing.B) {
	f, box := tote.FullField(16), slip("T 2 "+everyPost)
	pools := poolsOf(f, "T 2 "+everyPost)
	prices := pools.Prices(f, tote.Pick{7, 4, 3})
	b.Run("sell", func(b *testing.B) {
		for b.Loop() {
			must.Do(b, box.Check(f))
			pools.Add(box, f)
		}
	})
	b.Run("pay", func(b *testing.B) {
		for b.Loop() {
			prices.Worth(box, f)
		}
	})
}
