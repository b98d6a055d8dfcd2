package game_test

import (
	"bytes"
	"regexp"
	"testing"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/engine/tote"
	"hhr/internal/game"
)

func TestAnyMeetEndsWithPrizes(t *testing.T) {
	k := newTrack(t, "AA", "BB", "CC", "DD")
	k.open(game.CloseEntries{Random: true, Size: 4})
	order := k.foresee().Finishers
	first, second, last := order[0].Post, order[1].Post, order[3].Post
	k.must(bet("AA", tote.Win, 1000, first), bet("CC", tote.Win, 2000, last), bet("", tote.Win, 3000, first))
	k.must(bet("BB", tote.Exacta, 2, first, second), bet("CC", tote.Exacta, 100, last, first))
	if best := k.run().Highlights.Best; len(best) != 2 || best[0].Owner != "AA" || best[1].Owner != "BB" {
		t.Errorf("the best tickets are %+v", best)
	}
	k.must(game.Restake{Tag: "DD", Cash: 5_000_000 * dollar}, game.CloseMeet{})

	prizes := k.View().LastMeet.Prizes
	for i, want := range []struct {
		tag  engine.Tag
		gain money.Cents
	}{{"AA", 400 * dollar}, {"BB", 85 * dollar}, {"DD", 0}, {"CC", -2100 * dollar}} {
		if p := prizes.Placings[i]; p.Tag != want.tag || p.Gain != want.gain || p.Rank != i+1 {
			t.Errorf("place %d is %+v, want %v", i+1, p, want)
		}
	}
	winner := order[0].Horse.Name
	if a := prizes.BestBet; a.Name != "Player AA" || a.Ticket.Profit() != 400*dollar || a.Horse != winner {
		t.Errorf("the best bet is %+v", a)
	}
	if prizes.LongestShot.Ticket.Owner != "BB" || prizes.WoodenSpoon.Tag != "CC" || prizes.BestHorse.Horse != winner {
		t.Errorf("the awards are %+v", prizes)
	}
}

func TestAMeetWithNoRaceOrNoPlayerHasNoPrizes(t *testing.T) {
	noRace, noPlayer := newTrack(t, "AA"), newTrack(t)
	noPlayer.open(game.CloseEntries{Random: true})
	noPlayer.run()
	for _, k := range []*track{noRace, noPlayer} {
		k.must(game.CloseMeet{})
		if prizes := k.View().LastMeet.Prizes; prizes.Players != 0 || prizes.BestHorse.Race != 0 {
			t.Errorf("the prizes are %+v", prizes)
		}
	}
}

func TestOnlyTheBestFiveTicketsAreKept(t *testing.T) {
	k := newTrack(t, "AA")
	k.open(game.CloseEntries{Random: true, Size: 4})
	first := k.foresee().Finishers[0].Post
	for _, dollars := range []money.Cents{30, 70, 10, 50, 20, 60, 40} {
		k.must(bet("AA", tote.Win, dollars, first))
	}
	best := k.run().Highlights.Best
	if len(best) != 5 || best[0].Cost != 70*dollar || best[4].Cost != 30*dollar {
		t.Errorf("the best tickets are %+v", best)
	}
}

func TestAMeetSavedInFormat1CountsGainsFromItsStart(t *testing.T) {
	k := newTrack(t, "AA", "BB")
	k.must(game.OwnUp{}, game.CloseMeet{}, game.Join{Player: game.Player{Tag: "CC", Name: "Late"}}, game.OwnUp{})
	old := regexp.MustCompile(`,"base":\d+`).ReplaceAll(k.snapshot(), nil)
	if bytes.Equal(old, k.snapshot()) {
		t.Fatal("the accounts have no base to leave out")
	}
	k.State = k.restored(old, k.Horses)
	k.open(game.CloseEntries{Random: true})
	k.run()
	k.must(game.CloseMeet{})
	for _, p := range k.View().LastMeet.Prizes.Placings {
		if p.Gain != game.Amends || p.Rank != 1 {
			t.Errorf("%+v, want a gain of %v", p, game.Amends)
		}
	}
}
