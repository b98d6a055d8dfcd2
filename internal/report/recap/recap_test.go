package recap

import (
	"slices"
	"testing"
	"time"

	"hhr/engine/money"
	"hhr/internal/game"
)

func TestTheSummaryComparesThenAndNow(t *testing.T) {
	r := Recap{View: &game.View{Players: 5}, News: game.News{
		Since: time.Unix(1, 0), Rank: 2, WasRank: 4, Worth: 900 * money.Dollar, WasWorth: 1000 * money.Dollar,
		Books: game.Books{Purses: 30 * money.Dollar, Feed: -100 * money.Dollar},
	}}
	want := []string{
		"You are 2nd of 5, up from 4th.", "You are worth $900, down $100 from $1,000.", "Purses +$30, feed -$100.",
	}
	if got := r.Summary(); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	r.Since, r.Books = time.Time{}, game.Books{}
	want = []string{"You are 2nd of 5.", "You are worth $900."}
	if got := r.Summary(); !slices.Equal(got, want) {
		t.Errorf("a first summary is %q, want %q", got, want)
	}
}

func TestARaceDoesNotListItsRunnersAsTheyFinished(t *testing.T) {
	races := RacesOf([]game.Item{
		{Topic: game.OfRunner, Meet: 1, Race: 3, Horse: "Zev"},
		{Topic: game.OfRunner, Meet: 1, Race: 3, Horse: "Alsab"},
		{Topic: game.OfSale},
		{Topic: game.OfBet, Meet: 1, Race: 3},
	})
	if len(races) != 1 || races[0].Part() != "your runners Alsab, Zev and a bet" {
		t.Errorf("the races are %+v", races)
	}
}
