package game_test

import (
	"testing"
	"time"

	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/game/riding"
	"hhr/internal/game/studbook"
)

func TestAFarmIsBilledBetweenMeets(t *testing.T) {
	k := newTimedTrack(t, "AMY")
	k.toFarm("AMY", 10)
	k.give("AMY", 15)
	if training, keep := k.see().Upkeep("AMY"); training != 0 || keep != game.KeepBill {
		t.Errorf("outside a career, the bills are %v and %v", training, keep)
	}
	k.spends("AMY", game.KeepBill, func() { k.must(game.CloseMeet{}) })
}

func TestTheCheapestHorseGoesToMeetABill(t *testing.T) {
	k := newTimedTrack(t, "AMY")
	cheap, dear := k.toFarm("AMY", 10), k.toFarm("AMY", 100)
	k.give("AMY", 50)
	k.must(game.Restake{Tag: "AMY"}, game.CloseMeet{})
	if k.record(cheap).Owner != engine.Track || k.record(dear).Owner != "AMY" || k.horse(50).Owner != "AMY" {
		t.Errorf("AMY is left with %+v", k.time().Farm("AMY"))
	}
	k.told("AMY", "Horse 10 was cashed in")
}

func TestABillThatNothingCanMeetIsLetGo(t *testing.T) {
	k := newTimedTrack(t, "AMY")
	k.rewrite(k.toFarm("AMY", 10), func(r *studbook.Record) { r.Value = 10 * dollar })
	k.must(game.Restake{Tag: "AMY"}, game.CloseMeet{})
	if k.cash("AMY") != 0 || len(k.time().Farm("AMY")) != 0 {
		t.Errorf("AMY has %v and %+v", k.cash("AMY"), k.time().Farm("AMY"))
	}
}

func TestABillSparesTheMoneyBehindAHighBid(t *testing.T) {
	k := newTimedTrack(t, "AMY")
	k.toFarm("AMY", 10)
	k.skipTo(game.SeasonMeets)
	k.must(game.OpenAuction{Horse: 20}, game.Bid{Horse: 20, For: "AMY", Amount: k.cash("AMY")})
	k.must(game.CloseMeet{}, game.Gavel{}, game.Gavel{}, game.Gavel{})
	if k.horse(20).Owner != "AMY" || len(k.time().Farm("AMY")) != 0 {
		t.Errorf("the lot is %+v, and AMY's farm %+v", k.horse(20), k.time().Farm("AMY"))
	}
}

func TestBillsInChipsAreOnTheMeetsLastReckoning(t *testing.T) {
	k := newTimedTrack(t, "AMY")
	k.toFarm("AMY", 10)
	k.give("AMY", 15)
	k.amend("AMY", func(p *game.Player) { p.Chips, p.Remote = true, false })
	k.card(10_000 * dollar)
	k.win(15)
	due := k.see().Reckoning().Dues[0]
	purse := k.View().Last.Finishers[0].Purse
	if due.Net != purse-game.KeepBill || due.Before+due.Net != k.cash("AMY") {
		t.Errorf("after a purse of %v, the checklist has %+v", purse, due)
	}
	k.must(game.Restake{Tag: "AMY"}, game.CloseMeet{})
	r := k.see().Reckoning()
	if r.Title != "Meet 2 is closed" || r.Dues[0].Net != -game.KeepBill || len(k.time().Farm("AMY")) != 1 {
		t.Errorf("a meet that is closed early has %+v", r)
	}
}

func TestALeagueLetsKeepBeOwed(t *testing.T) {
	k := newTimedTrack(t, "AMY")
	mare := k.toFarm("AMY", 100)
	k.amend("AMY", func(p *game.Player) { p.Remote = false }) // so that she is never marked as away
	k.must(game.SetCalendar{Calendar: everyDay("Sat 20:00")}, game.Restake{Tag: "AMY"}, game.CloseMeet{})
	if owed, _ := k.Query("AMY").Arrears(); owed.Owed != game.KeepBill || k.record(mare).Owner != "AMY" {
		t.Fatalf("AMY owes %v, and the mare is %+v", owed.Owed, k.record(mare))
	}
	k.told("AMY", "Keep at the farm left you owing")
	k.wait(game.ArrearsWait + day)
	if _, owes := k.Query("AMY").Arrears(); owes || k.record(mare).Owner != engine.Track {
		t.Errorf("a week later, the mare is %+v", k.record(mare))
	}
}

func TestALeaguesBillTakesLodgedMoneyBeforeAHorse(t *testing.T) {
	k := newTimedTrack(t, "AMY")
	mare := k.toFarm("AMY", 10)
	k.must(game.SetCalendar{Calendar: everyDay("20:00")})
	k.as("AMY", bidUpTo("AMY", 20, k.cash("AMY")/dollar, 0))
	k.spends("AMY", game.KeepBill, func() { k.must(game.CloseMeet{}) })
	if len(k.lodged("AMY")) > 0 || k.record(mare).Owner != "AMY" {
		t.Errorf("AMY has %v lodged, and the mare is %+v", k.lodged("AMY"), k.record(mare))
	}
}

func TestALeaguesYearTurnsWithBusinessInHand(t *testing.T) {
	k := newTimedTrack(t, "AMY", "BOB")
	k.skipTo(game.SeasonMeets)
	k.must(game.SetCalendar{Calendar: everyDay("20:00")})
	for _, id := range []engine.ID{10, 15} {
		r, _ := k.time().Racer(id)
		k.rewrite(r.No, func(r *studbook.Record) { r.Born = game.FirstYear - game.LastRacingAge })
	}
	k.give("AMY", 10)
	k.as("AMY", game.GiveOrders{Horse: 10, Plan: riding.Rail})
	k.as("AMY", sale(10, "AMY", "BOB", 1))
	k.toTheDraw()
	k.as("BOB", bidUpTo("BOB", 15, 90_000, 0))
	k.waitUntil(k.day().Post.Add(time.Hour))
	if k.time().Year() != game.FirstYear+1 || k.horse(10).ID != 0 {
		t.Fatalf("it is %d, and AMY has %+v", k.time().Year(), k.horse(10))
	}
	k.told("AMY", "too old to race")
	k.told("BOB", "Offer 1 is void")
	k.toTheDraw()
	k.told("BOB", "You bought Horse 15")
}
