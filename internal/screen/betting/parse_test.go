package betting

import (
	"fmt"
	"strings"
	"testing"

	"hhr/engine"
)

func anyone(engine.Tag) bool { return true }

func TestParseBet(t *testing.T) {
	for line, want := range map[string]string{
		"JH X 2 4+W": "JH $2 Exacta 4+W", "jh w $1,000 #7": "JH $1,000 Win 7", "X 2 4 W": " $2 Exacta 4+W",
		"10 T 1-2-3 AMY": "AMY $10 Trifecta 1+2+3", "JH 5 P 3": "JH $5 Place 3", "WIN 5 3": " $5 Win 3",
		"DD D 2 1+1": "DD $2 Daily Double 1+1", "DD 2 1+1": " $2 Daily Double 1+1",
		"JH X 2": "one line", "5 3": "one line", "JH Q 2 4": "types of bet", "JH W -2 4": "negative",
		"JH W 2.50 4": "whole dollars", "JH W 2 17": "a post is 1 to 16",
		"JH X 10 BOX 1 4 5": "JH $10 Exacta BOX 1+4+5", "10 x 5,4,1 box jh": "JH $10 Exacta BOX 1+4+5",
		"X 10 1 4 BOX": " $10 Exacta BOX 1+4", "X 10 1 4 BOXED": " $10 Exacta BOX 1+4",
		"X 10 1 4 BOX1": "BOX1 $10 Exacta 1+4", "X 10 1 4 B2": "B2 $10 Exacta 1+4",
		"BOB XB 2 1 3": "a box is X 2 BOX", "TB 2 1 3 4": "a box is X 2 BOX", "TB 5 P 3": "TB $5 Place 3",
		"2 xb 1 3":     "a box is X 2 BOX",
		"BOX X 10 1 4": "BOX goes after", "JH X BOX 10 1 4": "BOX goes after", "10 BOX X 1 4": "BOX goes after",
	} {
		bet, err := parseBet(line, false, func(engine.Tag) bool { return false })
		got := fmt.Sprintf("%s %v", bet.For, bet.Bet)
		if err == nil && got != want || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q is %q, %v; want %q", line, got, err, want)
		}
	}
}

func TestParseBetAtARaceNight(t *testing.T) {
	for line, want := range map[string]string{
		"AMY W 3": "AMY $200 Win 3", "W 3": " $200 Win 3", "p 3 amy": "AMY $200 Place 3", "DD W 3": "DD $200 Win 3",
		"AMY D 3+W": "AMY $200 Daily Double 3+W", "AMY 500 W 3": "AMY $500 Win 3", "AMY W 5 3": "AMY $5 Win 3",
		"AMY 500 W": "one line", "AMY 3": "one line", "500 3": "one line", "XB 2": "one line",
		"AMY W 500": "a post is 1 to 16", "DD 500 W 3": "DD $500 Win 3", "WIN 500 P 3": "WIN $500 Place 3",
	} {
		bet, err := parseBet(line, true, anyone)
		got := fmt.Sprintf("%s %v", bet.For, bet.Bet)
		if err == nil && got != want || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q is %q, %v; want %q", line, got, err, want)
		}
	}
}

func FuzzParseBet(f *testing.F) {
	f.Add("JH X 2 4+W")
	f.Add("T 2 1 4 5 B BOX")
	f.Fuzz(func(t *testing.T, line string) {
		bet, err := parseBet(line, true, anyone)
		if err != nil {
			return
		}
		clean := fmt.Sprintf("%s %s %v %v", bet.For, bet.Bet.Type, bet.Bet.Amount, bet.Bet.Posts())
		if again, err := parseBet(clean, true, anyone); again != bet || err != nil {
			t.Errorf("%q is %+v, but %q is %+v, %v", line, bet, clean, again, err)
		}
	})
}
