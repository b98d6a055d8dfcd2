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
		Change: game.Change{Purses: 30 * money.Dollar, Horses: -35 * money.Dollar, Feed: -95 * money.Dollar},
	}}
	want := []string{
		"You are 2nd of 5, up from 4th.", "You are worth $900, down $100 from $1,000.",
		"Purses +$30, horses at value -$35, feed -$95.",
	}
	if got := r.Summary(); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	r.Since, r.Change = time.Time{}, game.Change{}
	want = []string{"You are 2nd of 5.", "You are worth $900."}
	if got := r.Summary(); !slices.Equal(got, want) {
		t.Errorf("a first summary is %q, want %q", got, want)
	}
}

func TestAHeadlineCountsRacesAndGivesNoResultAway(t *testing.T) {
	items := []game.Item{
		{Topic: game.OfSale, Words: "A gift."},
		{Topic: game.OfRunner, Meet: 1, Race: 3, Horse: "Zev", Words: "Zev won."},
		{Topic: game.OfMeet, Words: "Amy won the meet."},
		{Topic: game.OfBet, Meet: 2, Race: 1, Words: "It lost."},
	}
	const one = "You missed race 3, with your runner Zev."
	for n, want := range []string{"", "A gift.", one, one, "You missed 2 races, with Zev."} {
		if got := Headline(items[:n]); got != want {
			t.Errorf("%d items give %q, want %q", n, got, want)
		}
	}
}

func TestAPlainTracksNewsIsInTheServersZone(t *testing.T) {
	now := time.Unix(0, 0).In(time.FixedZone("EST", -5*60*60))
	r := Recap{View: &game.View{}, Now: now, News: game.News{Since: now.UTC()}}
	if r.Period() != "since Wed 31 Dec 19:00 EST" || r.Day(r.Since) != "Wed 31 Dec" {
		t.Errorf("the news is %s, and its day %s", r.Period(), r.Day(r.Since))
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
