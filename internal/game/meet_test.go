package game_test

import (
	"testing"

	"hhr/engine"
	"hhr/engine/tote"
	"hhr/internal/game"
)

// It would run for no fee, and could change hands in the middle of its race.
func TestAnEnteredTrackHorseIsNotAuctioned(t *testing.T) {
	k := newTrack(t, "AA")
	k.must(game.Enter{Race: 1, Horse: 5})
	k.refuses("AA", game.RequestAuction{Horse: 5, For: "AA"}, "entered in race 1")
	k.refuses(game.Marshall, game.OpenAuction{Horse: 5}, "entered in race 1")
	k.must(game.Scratch{Horse: 5})
	k.buy("AA", 5)
}

func TestAClassRewrittenDuringTheFirstRaceCountsFromTheNextMeet(t *testing.T) {
	k := newTrack(t, "AA")
	k.buy("AA", 60)
	k.open(game.CloseEntries{RoundOut: true})
	h := k.horse(60)
	h.Class = 5000
	k.must(game.SetHorses{Horses: []engine.Horse{h}})
	k.refuses("AA", game.Enter{Race: 2, Horse: 60}, "class 6000, above the limit")
}

func TestADoublePaidAtTheLastRaceJoinsItsChecklist(t *testing.T) {
	k := newTrack(t, "AA")
	k.open(game.CloseEntries{RoundOut: true})
	winner := k.foresee().Finishers[0].Post
	k.must(bet("AA", tote.Win, 100, winner), bet("AA", tote.DailyDouble, 10, winner, 1))
	card := k.View().CardProgram()
	card.Races = card.Races[:1]
	k.must(game.SetCard{Program: card})
	k.run()
	if r := k.see().Reckoning(); len(r.Dues) != 1 || r.Dues[0].Net != 121*dollar {
		t.Errorf("the checklist is %+v, want $110 and $11 for AA", r)
	}
}
