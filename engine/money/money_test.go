package money_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"hhr/engine/money"
)

func TestParse(t *testing.T) {
	for text, want := range map[string]money.Cents{
		"2": 200, "$1,000": 100_000, " $ 25 ": 2500, "6.70": 670, "6.7": 670, ".5": 50, "5.": 500, "2.500": 250,
		"0": 0, "007": 700, "1,000,000,000": money.Max,
	} {
		if got, err := money.Parse(text); got != want || err != nil {
			t.Errorf("Parse(%q) = %d, %v; want %d", text, got, err, want)
		}
	}
	for text, want := range map[string]string{
		"": "no amount", "$": "no amount", "-2": "negative", "$-2": "negative", "-$2": "negative",
		"2.005": "parts of a cent", "1,50": "not an amount", "1e3": "not an amount",
		".": "not an amount", "two": "not an amount", "+2": "not an amount",
		"1000000000.01": "cannot be over", strings.Repeat("9", 30): "cannot be over",
	} {
		if _, err := money.Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Parse(%q) says %v; want %q", text, err, want)
		}
	}
	if _, err := money.ParseDollars("2.50"); err == nil {
		t.Error("ParseDollars took cents")
	}
}

func FuzzParse(f *testing.F) {
	f.Add("$1,000.50")
	f.Fuzz(func(t *testing.T, text string) {
		sum, err := money.Parse(text)
		if err != nil {
			return
		}
		if again, err := money.Parse(sum.String()); sum < 0 || sum > money.Max || again != sum || err != nil {
			t.Errorf("%q is %v, which reads back as %v, %v", text, sum, again, err)
		}
	})
}

func TestWriting(t *testing.T) {
	for sum, want := range map[money.Cents]string{
		0: "$0 0.00", 5: "$0.05 0.05", -5000: "-$50 -50.00", 123456789: "$1,234,567.89 1234567.89",
		math.MinInt64: "-$92,233,720,368,547,758.08 -92233720368547758.08",
	} {
		if got := sum.String() + " " + sum.Plain(); got != want {
			t.Errorf("%d is written %q, want %q", int64(sum), got, want)
		}
	}
}

func TestScalePassesThrough128Bits(t *testing.T) {
	if got := money.Max.Scale(1e11, 2e11); got != money.Max/2 {
		t.Errorf("got %v", got)
	}
	if got := money.Cents(-101).Percent(50); got != -50 {
		t.Errorf("got %d, want rounding toward zero", got)
	}
}

func TestSplitAndLedgerLoseNoCent(t *testing.T) {
	chance := rand.New(rand.NewPCG(1, 1))
	ledger := money.Ledger{}
	for range 1000 {
		sum, shares := money.Cents(chance.Int64N(1e9)), make([]int, 1+chance.IntN(100))
		for i := range shares {
			shares[i] = 1 + chance.IntN(100)
		}
		before := ledger[money.Track]
		for i, part := range sum.Split(shares) {
			ledger.Post(money.Entry{From: money.Track, To: money.Account(fmt.Sprint(i)), Amount: part})
		}
		if before-ledger[money.Track] != sum || ledger.Sum() != 0 {
			t.Fatalf("%v split by %v does not add up", sum, shares)
		}
	}
	if got := money.Cents(100).Split([]int{1, 1, 1}); !slices.Equal(got, []money.Cents{34, 33, 33}) {
		t.Errorf("the odd cent went astray: %v", got)
	}
}

func Example() {
	fee, _ := money.Parse("$1,200")
	ledger := money.Ledger{}
	ledger.Post(money.Entry{From: "JH", To: money.Track, Amount: fee, Reason: money.Fees})
	fmt.Println(ledger["JH"], ledger[money.Track].Plain(), ledger.Sum())
	// Output: -$1,200 1200.00 $0
}
