package desk

import (
	"fmt"
	"strings"
	"testing"

	"hhr/engine"
	"hhr/engine/money"
)

func TestParseSlip(t *testing.T) {
	for line, want := range map[string]string{
		"JH X 2 4+W": "JH $2 Exacta 4+W", "jh w $1,000 #7": "JH $1,000 Win 7", "X 2 4 W": " $2 Exacta 4+W",
		"10 T 1-2-3 AMY": "AMY $10 Trifecta 1+2+3", "JH 5 P 3": "JH $5 Place 3", "WIN 5 3": " $5 Win 3",
		"DD D 2 1+1": "DD $2 Daily Double 1+1", "DD 2 1+1": " $2 Daily Double 1+1",
		"JH X 2": "one line", "5 3": "one line", "JH Q 2 4": "types of bet", "JH W -2 4": "negative",
		"JH W 2.50 4": "whole dollars", "JH W 2 17": "a post is 1 to 16",
	} {
		slip, err := parseSlip(line)
		if got := fmt.Sprintf("%s %v", slip.For, slip.Bet); err == nil && got != want || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q is %q, %v; want %q", line, got, err, want)
		}
	}
}

func FuzzParseSlip(f *testing.F) {
	f.Add("JH X 2 4+W")
	f.Fuzz(func(t *testing.T, line string) {
		slip, err := parseSlip(line)
		if err != nil {
			return
		}
		clean := fmt.Sprintf("%s %s %v %v", slip.For, slip.Bet.Type, slip.Bet.Amount, slip.Bet.Pick)
		if again, err := parseSlip(clean); again != slip || err != nil {
			t.Errorf("%q is %+v, but %q is %+v, %v", line, slip, clean, again, err)
		}
	})
}

func TestShort(t *testing.T) {
	for dollars, want := range map[money.Cents]string{0: "-", 999: "999", 1000: "1K", 1690: "1.6K", 12_500: "12K", 999_999: "999K", 1_250_000: "1.2M"} {
		if got := Short(dollars * money.Dollar); got != want {
			t.Errorf("$%d is %q, want %q", dollars, got, want)
		}
	}
}

func TestFindHorses(t *testing.T) {
	r := engine.Register{{ID: 1, Name: "Bold"}, {ID: 2, Name: "Bold Ruler"}, {ID: 3, Name: "Catch 22"}}
	for text, want := range map[string]int{"bold": 1, "bol": 2, "#2": 1, "22": 1, "4": 0} {
		if got := FindHorses(r, text); len(got) != want {
			t.Errorf("%q finds %v, want %d", text, got, want)
		}
	}
}
