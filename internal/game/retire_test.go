package game_test

import (
	"testing"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/engine/tote"
	"hhr/internal/game"
)

func withASyndicate(t *testing.T) *track {
	k := newTrack(t, "AA", "BB", "CC")
	k.syndicate("SYN", []game.Member{{Tag: "AA", Shares: 2}, {Tag: "BB", Shares: 1}, {Tag: "CC", Shares: 1}}...)
	k.buy("SYN", 40)
	return k
}

func TestTheOtherMembersBuyOutOneWhoLeaves(t *testing.T) {
	k := withASyndicate(t)
	k.must(game.Retire{Tag: "AA"})
	k.gains(map[engine.Tag]money.Cents{"BB": -19_500 * dollar, "CC": -19_500 * dollar})
	if y, _ := k.see().Syndicate("SYN"); y.Manager() != "BB" || len(y.Members) != 2 || k.horse(40).Owner != "SYN" {
		t.Errorf("the syndicate is %+v, and its horse %s's", y, k.horse(40).Owner)
	}
	k.open(game.CloseEntries{Random: true})
	k.run()
	k.must(game.CloseMeet{})
	if p := k.View().LastMeet.Prizes.Placings[2]; p.Tag != "AA" || p.Gain != -1000*dollar || p.Left != 1 {
		t.Errorf("the last place is %+v", p)
	}
}

func TestASyndicateThatCannotBuyOneOutCashesIn(t *testing.T) {
	k := withASyndicate(t)
	k.must(game.Restake{Tag: "CC"}, game.Retire{Tag: "AA"})
	if k.cash("CC") != 9_500*dollar || k.horse(40).Owner != engine.Track {
		t.Errorf("CC has %v, and the horse is %s's", k.cash("CC"), k.horse(40).Owner)
	}
}

func TestTheLastMemberToLeaveEndsTheSyndicate(t *testing.T) {
	k := withASyndicate(t)
	k.must(game.Retire{Tag: "CC"}, game.Retire{Tag: "AA"}, game.Retire{Tag: "BB"})
	if len(k.see().Syndicates()) != 0 || k.horse(40).Owner != engine.Track {
		t.Errorf("there are still %v, and the horse is %s's", k.see().Syndicates(), k.horse(40).Owner)
	}
}

func TestOneWhoLeavesGetsBackADoubleThatCouldStillWin(t *testing.T) {
	k := newTrack(t, "AA")
	k.open(game.CloseEntries{Random: true, Size: 4})
	k.must(bet("AA", tote.DailyDouble, 10, tote.Wheel, 3))
	k.run()
	k.must(game.Retire{Tag: "AA"})
	k.open(game.CloseEntries{})
	k.run()
	k.must(game.CloseMeet{})
	if p := k.View().LastMeet.Prizes.Placings[0]; p.Gain != -30*dollar || k.cash("AA") != 0 {
		t.Errorf("AA left as %+v, and has %v", p, k.cash("AA"))
	}
}
