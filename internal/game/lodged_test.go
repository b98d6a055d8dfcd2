package game_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"hhr/engine"
	"hhr/engine/tote"
	"hhr/internal/game"
	"hhr/internal/game/riding"
)

func TestALodgedBetHoldsItsMoneyUntilTheOff(t *testing.T) {
	k := newLeague(t, "AMY", "BOB")
	slip := lodge(2, bet("AMY", tote.Win, 100, 3))
	k.refuses("AMY", slip, "no field until the entries close, at Sat 6 May 16:30 UTC")
	k.toTheDraw()
	k.must(game.Restake{Tag: "AMY", Cash: 250 * dollar})
	k.as("AMY", slip)
	equal(t, "the second's number", k.as("AMY", slip).Lodged.No, 2)
	k.refuses("AMY", slip, "$100 to spare")
	k.refuses("AMY", gift("AMY", "BOB", 51), "to spare")
	k.refuses("AMY", lodge(1, bet("AMY", tote.Win, 2, 9)), "post 9")
	k.refuses("AMY", lodge(2, bet("AMY", tote.DailyDouble, 2, 1, 1)), "Daily Double")
	k.refuses("BOB", game.Withdraw{For: "AMY", No: 1}, "only AMY")
	k.as("AMY", game.Withdraw{For: "AMY", No: 1})
	k.refuses("AMY", game.Withdraw{For: "AMY", No: 1}, "no longer lodged")

	k.waitUntil(may(6, 20, 5).Add(-1))
	equal(t, "cash", k.cash("AMY"), 250*dollar)
	equal(t, "to spare", k.Query("AMY").Available(), 150*dollar)
	equal(t, "the pool before the off", k.View().Field.Starters[2].Win, 0)
	k.wait(1)
	equal(t, "cash", k.cash("AMY"), 150*dollar)
	equal(t, "the pool", k.View().Field.Starters[2].Win, 100*dollar)
	k.refuses("AMY", game.Withdraw{For: "AMY", No: 2}, "became tickets")
	k.refuses("AMY", slip, "they are off")
	k.refuses("AMY", lodge(1, bet("AMY", tote.Win, 2, 1)), "has been run")
}

func TestASlipSentTwiceIsLodgedOnce(t *testing.T) {
	k := newLeague(t, "AMY")
	k.toTheDraw()
	slip := lodge(1, bet("AMY", tote.DailyDouble, 2, 1, 2))
	slip.From, slip.Meet = k.Query("AMY").NextLodged(), 1
	k.as("AMY", slip)
	k.refuses("AMY", slip, string(game.ErrBought))
	slip.From = k.Query("AMY").NextLodged()
	k.as("AMY", slip)
	k.toTheNextDay()
	k.toTheDraw()
	k.refuses("AMY", slip, "another meet")
}

func TestLodgingHasLimits(t *testing.T) {
	k := newLeague(t, "AMY", "BOB")
	k.Mode.Open = true
	k.toTheDraw()
	k.as("AMY", bidUpTo("AMY", 10, 10_000, 0))
	for i := range game.MaxLodgedEach - 1 {
		k.as("AMY", lodge(1+i/game.MaxTicketsEach, bet("AMY", tote.Win, 2, 1)))
	}
	k.refuses("AMY", lodge(1, bet("AMY", tote.Win, 2, 1)), "at most 100 tickets")
	k.refuses("AMY", lodge(3, bet("AMY", tote.Win, 2, 1)), "200 bets, claims and bids")
	k.as("AMY", bidUpTo("AMY", 10, 11_000, 0))

	k.as("BOB", lodge(1, bet("BOB", tote.Win, 9_999, 1)))
	k.refuses("BOB", lodge(1, bet("BOB", tote.Win, 2, 2)), "makes $10,001")
	k.waitUntil(may(6, 19, 59))
	k.refuses("BOB", bet("BOB", tote.Win, 2, 2), "makes $10,001")
}

func TestALargeTrackSharesOutItsRoomForLodging(t *testing.T) {
	k := newLeague(t, "AMY")
	k.crowd(999)
	k.toTheDraw()
	for i := range game.AllLodged / 1000 {
		k.quickly("AMY", lodge(1+i%2, bet("AMY", tote.Win, 2, 1)))
	}
	k.refuses("AMY", lodge(3, bet("AMY", tote.Win, 2, 1)), "may have 100 bets")
}

func TestTheShortfallGuardLetsALodgedBetGo(t *testing.T) {
	k := newLeague(t, "AMY")
	k.toTheDraw()
	k.as("AMY", lodge(1, bet("AMY", tote.Show, 100_000, 1)))
	k.as("AMY", lodge(1, bet("AMY", tote.Win, 5, 2)))
	k.waitUntil(k.day().Post)
	k.told("AMY", "was not taken, and cost nothing")
	k.gains(gained{"AMY": -5 * dollar})
	equal(t, "to spare", k.Query("AMY").Available(), k.cash("AMY"))
}

func TestALodgedClaim(t *testing.T) {
	k := newLeague(t, "AMY", "BOB")
	k.give("AMY", 1)
	k.as("AMY", game.Enter{Race: 1, Horse: 1})
	k.as("AMY", game.GiveOrders{Horse: 1, Plan: riding.Wide})
	k.toTheDraw()
	drawn, _ := k.see().Drawn(1)
	post := 1 + slices.IndexFunc(drawn.Runners, func(r game.Runner) bool { return r.Horse.ID == 1 })
	claim := game.LodgeClaim{For: "BOB", Race: 1, Post: post}
	k.refuses("AMY", game.LodgeClaim{For: "AMY", Race: 1, Post: post}, "own or share")
	k.refuses("BOB", game.LodgeClaim{For: "BOB", Race: 2, Post: 1}, "not a claiming race")
	k.as("BOB", claim)
	k.refuses("BOB", claim, "only one claim")
	k.waitUntil(may(6, 19, 59))
	equal(t, "the claim at hand", k.Query("BOB").Claim(), post)
	equal(t, "held", k.cash("BOB")-k.Query("BOB").Available(), 1_000*dollar)
	k.refuses("BOB", claim, "only one claim")
	k.toTheNextDay()
	k.told("BOB", "You claimed Horse 1 in race 1, for $1,000.")
	equal(t, "the orders of a horse that is sold", k.Query("BOB").Orders(1), riding.NoPlan)
}

func TestAClaimLapsesIfAnEditRaisesItsPrice(t *testing.T) {
	k := newLeague(t, "BOB")
	k.toTheDraw()
	claimed := k.horse(k.as("BOB", game.LodgeClaim{For: "BOB", Race: 1, Post: 1}).Lodged.Horse)
	claimed.Class = 9000
	k.ReplaceHorses(k.Horses.With(claimed))
	k.toTheNextDay()
	k.told("BOB", "its price has risen to $90,000")
	k.gains(gained{"BOB": 0})
}

func TestAnothersBillLetsGoOnlyWhatItMust(t *testing.T) {
	k := newLeague(t, "AMY")
	k.toTheDraw()
	for post := 1; post <= 3; post++ {
		k.as("AMY", lodge(1, bet("AMY", tote.Win, 100, post)))
	}
	k.must(game.Restake{Tag: "AMY", Cash: 200 * dollar})
	equal(t, "still lodged", len(k.lodged("AMY")), 2)
	k.told("AMY", "was let go, since a bill took its money")
	equal(t, "the last that is left", k.lodged("AMY")[1].No, 2)

	k.waitUntil(may(6, 19, 59))
	k.must(game.Restake{Tag: "AMY", Cash: k.View().Field.Starters[0].ClaimPrice(k.View().Conditions()) + 100*dollar})
	k.must(game.Claim{For: "AMY", Post: 1})
	equal(t, "still lodged, after a claim", len(k.lodged("AMY")), 1)
}

func TestOrdersAreRiddenWhenTheOwnerIsAway(t *testing.T) {
	ridden := map[riding.Plan]string{}
	for _, plan := range append([]riding.Plan{riding.NoPlan}, riding.Plans...) {
		k := newLeague(t, "AMY", "BOB")
		k.give("AMY", 30, 31)
		for _, id := range []engine.ID{30, 31} {
			k.as("AMY", game.Enter{Race: 2, Horse: id})
			k.as("AMY", game.GiveOrders{Horse: id, Plan: plan})
		}
		k.refuses("AMY", game.GiveOrders{Horse: 30, Plan: "fly"}, "lead, wait, rail or wide")
		k.refuses("BOB", game.GiveOrders{Horse: 30}, "not yours")
		k.refuses(game.Marshall, game.GiveOrders{Horse: 30}, "not yours")
		k.waitUntil(may(6, 20, 10).Add(-time.Second))
		equal(t, "the orders that stand", k.Query("AMY").Orders(30), plan)
		ridden[plan] = fmt.Sprint(k.View().Last.Frames)
		equal(t, "run as with no orders", ridden[plan] == ridden[riding.NoPlan], plan == riding.NoPlan)
	}
}
