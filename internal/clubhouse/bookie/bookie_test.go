package bookie

import (
	"fmt"
	"math"
	"testing"

	"hhr/engine/money"
)

func TestStepsLengthenAndReadBack(t *testing.T) {
	for i, step := range steps {
		var read Odds
		err := read.UnmarshalText([]byte(step.String()))
		if err != nil || read != step || i > 0 && step.Chance() >= steps[i-1].Chance() {
			t.Errorf("%s reads back as %s, %v, or is out of order", step, read, err)
		}
	}
	if new(Odds).UnmarshalText([]byte("1/0")) == nil {
		t.Error("1/0 is a price")
	}
}

func TestBook(t *testing.T) {
	for margin, want := range map[int]string{0: "[Evens 3/1 4/1 20/1 66/1]", 25: "[8/13 9/4 3/1 16/1 66/1]"} {
		if got := fmt.Sprint(Book([]int{50, 25, 20, 5, 0}, margin)); got != want {
			t.Errorf("margin %d: %s, want %s", margin, got, want)
		}
	}
}

func TestWeightsHalve(t *testing.T) {
	for behind := range 200 {
		w := Weights([]int{-behind, 0}, 40)
		if got, want := float64(w[0])/float64(w[1]), math.Exp2(-float64(behind)/40); math.Abs(got/want-1) > 0.002 {
			t.Errorf("%d behind: %f, want %f", behind, got, want)
		}
	}
}

func TestPounds(t *testing.T) {
	got := fmt.Sprint([]string{Pounds(100_000), Pounds(-640), Signed(500), Signed(0)})
	if got != "[£1,000 -£6.40 +£5 £0]" {
		t.Error(got)
	}
	for text, want := range map[string]money.Cents{
		"25": 2500, " £1,000 ": 100_000, "50.00": 5000,
		"2.50": 0, "-5": 0, "": 0, "lots": 0,
	} {
		if got, ok := ParseStake(text); got != want || ok != (want > 0) {
			t.Errorf("%q is %d, %t", text, got, ok)
		}
	}
}
