package game_test

import (
	"slices"
	"testing"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/game/studbook"
)

// atTheSale makes a track whose yearlings are on show, and returns the first of the Track's lots.
func atTheSale(t *testing.T) (*track, game.Lot) {
	k := newTimedTrack(t, "AMY", "BOB", "CY")
	k.refuses("AMY", yearlingBid("AMY", 1, dollar), "only during meet")
	k.refuses("AMY", game.Consign{}, "only during meet")
	k.skipTo(game.SaleMeet)
	return k, k.time().Sale.Lots[0]
}

func yearlingBid(tag engine.Tag, no studbook.No, most money.Cents) game.YearlingBid {
	return game.YearlingBid{Horse: no, For: tag, Max: most}
}

func (k *track) bid(tag engine.Tag, no studbook.No, most money.Cents) {
	k.Helper()
	k.as(game.As(tag), yearlingBid(tag, no, most))
}

func (k *track) lot(no studbook.No) game.Lot {
	lots := k.time().Sale.Lots
	return lots[slices.IndexFunc(lots, func(l game.Lot) bool { return l.Horse == no })]
}

// plenty is more than the trade bids for any yearling of a test's.
const plenty = 800_000 * dollar

func TestConsigning(t *testing.T) {
	k, _ := atTheSale(t)
	no, mare := k.yearling("AMY", 10), k.toFarm("AMY", 15)
	k.refuses("BOB", game.Consign{Horse: no}, "only AMY")
	k.refuses("AMY", game.Consign{Horse: mare}, "not a yearling")
	k.refuses("AMY", game.Consign{Horse: no, Reserve: 150}, "whole dollars")
	k.refuses("AMY", game.Consign{Horse: no, Withdraw: true}, "not in the sale")
	k.as("AMY", game.Consign{Horse: no})
	k.refuses("AMY", game.CashInStock{Horse: no}, "taken out first")

	k.bid("BOB", no, plenty)
	k.as("AMY", game.Consign{Horse: no, Withdraw: true})
	k.as("AMY", game.Consign{Horse: no})
	if bids := k.Query("BOB").YearlingBids("BOB"); len(bids) > 0 {
		t.Errorf("%v has outlived the lot that it was for", bids)
	}
	k.bid("BOB", no, plenty)
	k.as("AMY", game.Consign{Horse: no, Reserve: plenty + dollar})
	k.must(game.CloseMeet{})
	if lot := k.lot(no); lot.Buyer != "" || k.record(no).Owner != "AMY" {
		t.Errorf("it went under its reserve: %+v", lot)
	}
	k.told("AMY", "was not sold")
	k.told("BOB", "was not sold")
}

func TestBiddingForAYearling(t *testing.T) {
	k, lot := atTheSale(t)
	own := k.yearling("AMY", 10)
	k.as("AMY", game.Consign{Horse: own, Reserve: 500 * dollar})
	k.refuses("BOB", yearlingBid("AMY", lot.Horse, dollar), "only AMY")
	k.refuses("AMY", yearlingBid("AMY", 1, dollar), "not in the sale")
	k.refuses("AMY", yearlingBid("AMY", own, plenty), "their own yearling")
	k.refuses("BOB", yearlingBid("BOB", own, 499*dollar), "the reserve is $500")
	k.refuses("BOB", yearlingBid("BOB", own, -dollar), "whole dollars")
	k.refuses("BOB", yearlingBid("BOB", own, k.cash("BOB")+dollar), "to spare")
	k.Mode.Open = true
	k.refuses("BOB", yearlingBid("BOB", own, plenty), "on an open track")

	k.bid("BOB", lot.Horse, dollar)
	k.bid("BOB", lot.Horse, plenty)
	if bids := k.Query("BOB").YearlingBids("BOB"); len(bids) != 1 || bids[0].Max != plenty {
		t.Errorf("BOB's bids are %v", bids)
	}
	k.bid("BOB", lot.Horse, 0)
	k.spends("BOB", 0, func() { k.must(game.CloseMeet{}) })
}

func TestTheHammer(t *testing.T) {
	k, tied := atTheSale(t)
	no := k.yearling("CY", 10)
	k.as("CY", game.Consign{Horse: no})
	k.must(game.Restake{Tag: "AMY", Cash: 3 * plenty})
	k.bid("AMY", tied.Horse, plenty)
	k.bid("BOB", tied.Horse, plenty)
	k.bid("BOB", no, plenty)
	k.bid("AMY", no, 2*plenty)
	const price = plenty + 100*dollar
	k.spends("CY", engine.Commission(price)-price, func() {
		k.spends("AMY", plenty+price+2*game.KeepBill, func() { k.must(game.CloseMeet{}) })
	})
	lot := k.lot(tied.Horse)
	if lot.Buyer != "AMY" || lot.Price != plenty || !slices.Contains(lot.Bidders, "BOB") {
		t.Errorf("the earlier of two equal bids should win: %+v", lot)
	}
	if farm := k.time().Farm("AMY"); len(farm) != 2 || k.time().Sale.Open {
		t.Errorf("AMY's farm is %+v", farm)
	}
	k.told("BOB", "outbid for "+k.record(no).Name)
	k.told("BOB", "tied at "+plenty.String()+", and the earlier bid won")
	k.told("CY", "fetched "+price.String())
	k.told("CY", "from Player AMY. You get "+(price-engine.Commission(price)).String()+", after the Track's 5%")
}

func TestABidThatWasCutDownSaysSo(t *testing.T) {
	k, lot := atTheSale(t)
	k.bid("AMY", lot.Horse, plenty)
	k.must(game.Restake{Tag: "AMY", Cash: game.KeepBill + dollar}, game.CloseMeet{})
	k.told("AMY", "You had only $1 to spare")
}

func TestABoughtYearlingHasItsPriceInTheRegister(t *testing.T) {
	k, lot := atTheSale(t)
	k.bid("AMY", lot.Horse, plenty)
	k.must(game.CloseMeet{})
	price, day := k.lot(lot.Horse).Price, k.View().LastMeet.Date
	k.skipTo(game.SeasonMeets + 1)
	if h := k.horse(k.record(lot.Horse).ID); h.Price != price || h.Bought != day {
		t.Errorf("bought for %v on %v, it is %+v", price, day, h)
	}
}

func TestTheSaleAndTheBillsAreBookedToTheirOwnMeet(t *testing.T) {
	k, lot := atTheSale(t)
	k.bid("AMY", lot.Horse, plenty)
	worth := k.time().Worth(k.record(lot.Horse))
	k.must(game.CloseMeet{})
	want := game.Books{Sales: k.lot(lot.Horse).Price - worth, Feed: game.KeepBill}
	equal(t, "the books of the sale's meet", k.View().LastMeet.Books, want)
	equal(t, "the books of the next", k.see().Books().Meet, game.Books{})
	statement, _ := k.Query("AMY").Statement("AMY")
	for _, line := range statement.Lines {
		equal(t, "the meet of "+line.Note, line.Meet, game.SaleMeet)
	}
}

func TestABidLeavesEnoughForTheBills(t *testing.T) {
	k, lot := atTheSale(t)
	second := k.time().Sale.Lots[1].Horse
	k.toFarm("AMY", 10)
	k.must(game.Restake{Tag: "AMY", Cash: plenty})
	k.bid("AMY", lot.Horse, plenty)
	k.bid("AMY", second, plenty)
	k.bid("BOB", lot.Horse, plenty-2*game.KeepBill)
	k.must(game.CloseMeet{})
	if farm := k.time().Farm("AMY"); len(farm) != 2 || k.cash("AMY") != 0 {
		t.Errorf("AMY has %v and %+v", k.cash("AMY"), farm)
	}
	k.told("AMY", "no money to spare")
}

func TestNoYearlingIsBoughtForLessThanItsCashIn(t *testing.T) {
	k, _ := atTheSale(t)
	for year := range 3 {
		k.skipTo(year*game.SeasonMeets + game.SaleMeet)
		now := k.time()
		for _, lot := range now.Sale.Lots {
			k.bid("AMY", lot.Horse, now.CashIn(k.record(lot.Horse)))
		}
		k.spends("AMY", 0, func() { k.must(game.CloseMeet{}) })
	}
}
