package game_test

import (
	"fmt"
	"testing"
	"time"

	"hhr/engine"
	"hhr/engine/tote"
	"hhr/internal/game"
)

func TestAuction(t *testing.T) {
	k := newTrack(t, "AA", "BB")
	k.must(game.Restake{Tag: "BB", Cash: 15_000 * dollar}, game.OpenAuction{Horse: 10, Every: 3 * time.Second})
	k.refuses("AA", game.Bid{Horse: 10, For: "AA", Amount: 9_999 * dollar}, "at least $10,000")
	k.refuses("AA", game.Bid{Horse: 10, For: "BB", Amount: 10_000 * dollar}, "only BB")
	k.refuses("BB", game.Bid{Horse: 10, For: "BB", Amount: 15_001 * dollar}, "to spare")
	k.as("BB", game.Bid{Horse: 10, For: "BB", Amount: 14_000 * dollar})
	k.as("BB", game.Bid{Horse: 10, For: "BB", Amount: 15_000 * dollar}) // its own bid does not stand in its way
	k.refuses("BB", gift("BB", "AA", 1), "to spare")
	k.refuses(game.Marshall, game.PassLot{}, "no bid")
	k.wait(8 * time.Second)
	k.refuses("AA", game.Bid{Horse: 10, For: "AA", Amount: 15_000 * dollar}, "at least $15,001")
	k.wait(time.Second)
	h := k.horse(10)
	if h.Owner != "BB" || h.Price != 15_000*dollar || h.Bought.String() != "1989-05-06" || k.cash("BB") != 0 {
		t.Errorf("after the sale: %+v, and BB has %v", h, k.cash("BB"))
	}
	k.as("BB", game.CashIn{Horse: 10})
	if k.cash("BB") != 9_500*dollar || k.see().Books().Ever.Sales != 5_500*dollar {
		t.Errorf("BB has %v, and the books say %+v", k.cash("BB"), k.see().Books())
	}
}

func TestResaleCommissionIsOnPriceOrValue(t *testing.T) {
	k := newTrack(t, "AA", "BB")
	k.buy("AA", 10, 20)
	k.must(sale(10, "AA", "BB", 1), sale(20, "AA", "BB", 30_000))
	k.gains(gained{"AA": (-30_000 + 30_001 - 500 - 1_500) * dollar, "BB": -30_001 * dollar})
}

func TestASwapNeedsOnlyTheCommissions(t *testing.T) {
	k := newTrack(t, "AA", "BB")
	k.buy("AA", 10)
	k.buy("BB", 9)
	k.must(game.Restake{Tag: "AA", Cash: 500 * dollar}, game.Restake{Tag: "BB", Cash: 500 * dollar})
	swap := sale(10, "AA", "BB", 10_000)
	swap.Deal.Sales = append(swap.Deal.Sales, sale(9, "BB", "AA", 10_000).Deal.Sales...)
	k.must(swap)
	if k.horse(10).Owner != "BB" || k.horse(9).Owner != "AA" || k.cash("AA")+k.cash("BB") != 0 {
		t.Errorf("after the swap: %+v", k.see().Standings(0, 2))
	}
}

func TestAnOfferNeedsEveryParty(t *testing.T) {
	k := newTrack(t, "AA", "BB", "CC")
	k.buy("AA", 10)
	k.refuses("CC", sale(10, "AA", "BB", 1), "only a party")
	no := k.as("BB", sale(10, "AA", "BB", 12_000)).Offer
	k.refuses("BB", game.Answer{Offer: no, For: "AA", Yes: true}, "only AA")
	if len(k.Query("CC").Offers()) != 0 || k.horse(10).Owner != "AA" {
		t.Error("the offer was seen by another, or struck unanswered")
	}
	k.as("AA", game.Answer{Offer: no, For: "AA", Yes: true})
	k.refuses("AA", game.Answer{Offer: no, For: "AA", Yes: true}, "no longer open")
	k.gains(gained{"AA": 1_400 * dollar, "BB": -12_000 * dollar})

	no = k.as("BB", sale(10, "BB", "CC", 12_000)).Offer
	k.wait(game.OfferLife)
	k.refuses("CC", game.Answer{Offer: no, For: "CC", Yes: true}, "no longer open")
}

func TestMoneyForChipsGoesThroughTheMarshall(t *testing.T) {
	k := newTrack(t, "AA", "BB")
	k.amend("BB", func(p *game.Player) { p.Chips = true })
	no := k.as("AA", gift("AA", "BB", 70)).Offer
	k.gains(gained{"BB": 0})
	dues := k.as(game.Marshall, game.Answer{Offer: no, For: "BB", Yes: true}).Dues
	if !dues[1].Chips || dues[1].Notes() != 70*dollar {
		t.Errorf("the dues are %+v", dues)
	}
	k.must(gift("BB", "AA", 2_000_000)) // chips refuse nothing
	p, _ := k.see().Player("BB")
	p.Chips = false
	k.refuses(game.Marshall, game.Amend{Player: p}, "correct it first")
}

func TestTheTallyCarriesOddCents(t *testing.T) {
	first, second := game.Due{Before: 0, Net: 640}, game.Due{Before: 640, Net: 370}
	if first.Notes() != 600 || second.Notes() != 400 || (game.Due{Before: 50, Net: -100}).Notes() != -100 {
		t.Errorf("$6.40 then $3.70 are paid as %v and %v", first.Notes(), second.Notes())
	}
}

func TestASyndicateSplitsEverything(t *testing.T) {
	k := newTrack(t, "AA", "BB", "CC", "DD")
	k.syndicate("SYN", []game.Member{{Tag: "AA", Shares: 1}, {Tag: "BB", Shares: 1}, {Tag: "CC", Shares: 1}}...)
	k.buy("SYN", 10)
	k.gains(gained{"AA": -3_333_34, "BB": -3_333_33, "CC": -3_333_33})
	k.refuses("BB", game.Enter{Race: 1, Horse: 10}, "its manager")
	k.refuses("AA", game.Dissolve{Tag: "SYN"}, "sell its horses")
	share := game.ShareSale{Syndicate: "SYN", Shares: 1, Seller: "AA", Buyer: "DD", Price: 3_000 * dollar}
	k.must(game.Propose{Deal: game.Deal{Share: &share}})
	k.gains(gained{"AA": -3_333_34 + 3_000_00 - 166_66, "DD": -3_000 * dollar})
	k.as("BB", game.CashIn{Horse: 10}) // the next member manages it now
	k.gains(gained{"BB": -3_333_33 + 3_166_68, "DD": -3_000_00 + 3_166_66})
	k.as("BB", game.Dissolve{Tag: "SYN"})
}

func TestEntriesAndScratches(t *testing.T) {
	k := newTrack(t, "AA", "BB")
	k.buy("AA", 10, 30)
	k.refuses("AA", game.Enter{Race: 1, Horse: 30}, "above the limit of 2000")
	k.refuses("BB", game.Enter{Race: 2, Horse: 30}, "only AA")
	k.as("AA", game.Enter{Race: 3, Horse: 10})
	k.refuses("AA", game.Enter{Race: 1, Horse: 10}, "entered in race 3")
	k.gains(gained{"AA": -41_500 * dollar})

	k.must(sale(10, "AA", "BB", 10_000))
	k.as("BB", game.Scratch{Horse: 10}) // the entry went with the horse
	k.gains(gained{"BB": -9_250 * dollar})

	k.as("BB", game.Enter{Race: 1, Horse: 10})
	k.open(game.CloseEntries{RoundOut: true})
	k.refuses("BB", game.CashIn{Horse: 10}, "until that is over")
	k.must(bet("", tote.Win, 2, 1))
	k.refuses("BB", game.Scratch{Horse: 10}, "a bet is down")
	k.run()
	k.refuses("BB", game.Enter{Race: 2, Horse: 10}, "once a meet")
}

func TestMoreThanSixteenEntries(t *testing.T) {
	k := newTrack(t, "AA")
	k.must(game.CloseEntries{}) // race 1 is void
	k.open(game.CloseEntries{})
	k.run()
	var entered []engine.ID
	for id := engine.ID(1); len(entered) < 18; id++ {
		if k.see().Prospects(id).Ran == 0 && (len(entered) < 4 || id >= 50) {
			k.buy("AA", id)
			k.as("AA", game.Enter{Race: 3, Horse: id})
			entered = append(entered, id)
		}
	}
	before := k.cash("AA")
	k.must(game.CloseEntries{})
	for i, id := range entered { // the four supplemental ones came first, the cheapest first
		if in := k.post(id) != 0; in != (i >= 2) {
			t.Errorf("entry %d, #%d: in is %v", i, id, in)
		}
	}
	if got, want := k.cash("AA")-before, (2*1_500-18*50)*dollar; got != want {
		t.Errorf("closing paid AA %v, want %v", got, want)
	}
	k.must(game.OpenBetting{})
	if got, want := k.run().Finishers[0].Purse, (20_100+500+2*900)*dollar; got != want {
		t.Errorf("the winner got %v, want %v with the added sum and the supplements", got, want)
	}
}

func TestEligibilityGoesByTheClassAtTheStartOfTheMeet(t *testing.T) {
	k := newTrack(t, "AA")
	k.buy("AA", 10, 30)
	k.as("AA", game.Enter{Race: 2, Horse: 10})
	h := k.horse(30)
	h.Class = 100
	k.must(game.SetHorses{Horses: []engine.Horse{h}})
	k.refuses("AA", game.Enter{Race: 1, Horse: 30}, "class 3000")
	k.must(game.CloseMeet{})
	k.as("AA", game.Enter{Race: 1, Horse: 30})
}

func TestAnAnnouncedRaceOnlyGoesUp(t *testing.T) {
	k := newTrack(t, "AA")
	k.rule(func(r *game.Rules) { r.Tough = true })
	k.buy("AA", 10)
	k.as("AA", game.Enter{Race: 2, Horse: 10})
	p := k.View().CardProgram()
	p.Races[0].Furlongs = 9
	k.must(game.SetCard{Program: p})
	p.Races[1].Furlongs = 9
	k.refuses(game.Marshall, game.SetCard{Program: p}, "race 2 is announced")
	k.refuses(game.Marshall, game.RaisePurse{Race: 2, Purse: 19_000 * dollar}, "only be raised")
	k.must(game.RaisePurse{Race: 2, Purse: 90_000 * dollar})
	if fee := k.View().Card[1].EntryFee; fee != 2_000*dollar {
		t.Errorf("the fee is %v, want a tenth of the purse as announced", fee)
	}
}

func TestLiquidation(t *testing.T) {
	k := newTrack(t, "AA", "BB")
	k.buy("AA", 1, 2, 3)
	k.buy("BB", 4, 5)
	k.must(game.Restake{Tag: "AA"}, game.Restake{Tag: "BB", Cash: 99 * dollar}, game.CloseEntries{RoundOut: true})
	v := k.View()
	if v.Phase != game.Closing || len(v.Debts) != 2 || v.Debts[0].Owed != 150*dollar || v.Debts[1].Owed != dollar {
		t.Fatalf("phase %s, debts %+v", v.Phase, v.Debts)
	}
	k.as("BB", game.CashIn{Horse: 5})
	k.wait(game.LiquidationWait - time.Second)
	if k.View().Phase != game.Closing {
		t.Fatal("the entries closed on a debt")
	}
	k.wait(time.Second)
	if k.View().Phase != game.Drawn || k.horse(1).Owner != engine.Track ||
		k.cash("AA") != 850*dollar || k.cash("BB") != 4_799*dollar {
		t.Errorf("phase %s, standings %+v", k.View().Phase, k.see().Standings(0, 2))
	}
}

func TestLiquidationWithChips(t *testing.T) {
	k := newTrack(t, "AA")
	k.amend("AA", func(p *game.Player) { p.Chips = true })
	k.buy("AA", 1, 2, 3)
	k.must(game.DemandDebt{Tag: "AA", Owed: 2_000 * dollar}, game.CloseEntries{RoundOut: true})
	k.wait(game.LiquidationWait)
	if o, _ := k.see().Owner("AA"); len(o.Stable) != 1 || o.Stable[0].ID != 3 || k.View().Phase != game.Drawn {
		t.Errorf("AA is left with %+v", o.Stable)
	}
}

func TestAMemberWhoCannotPayGivesUpTheShare(t *testing.T) {
	for _, otherCanPay := range []bool{true, false} {
		k := newTrack(t, "AA", "BB")
		k.syndicate("SYN", game.Member{Tag: "AA", Shares: 1}, game.Member{Tag: "BB", Shares: 3})
		k.buy("SYN", 10)
		k.must(game.Restake{Tag: "AA"})
		if !otherCanPay {
			k.must(game.Restake{Tag: "BB", Cash: 100 * dollar})
		}
		k.must(game.CloseEntries{RoundOut: true})
		y, _ := k.see().Syndicate("SYN")
		got, want := fmt.Sprint(k.cash("AA"), y.Members, k.horse(10).Owner), "$2,375 [{BB 3}]SYN"
		if !otherCanPay {
			want = "$2,375 [{AA 1} {BB 3}]TRACK"
		}
		if got != want || k.View().Phase != game.Drawn {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestUpkeep(t *testing.T) {
	k := newTrack(t, "AA", "BB")
	k.buy("AA", 10, 11)
	k.as("AA", game.Enter{Race: 2, Horse: 10})
	k.amend("AA", func(p *game.Player) { p.Away = true })
	k.refuses("AA", game.Enter{Race: 2, Horse: 10}, "away")
	k.must(game.CloseEntries{}, game.OwnUp{})
	k.gains(gained{"AA": (-21_000 + 100) * dollar, "BB": 100 * dollar})

	p, _ := k.see().Player("BB")
	p.Away = true
	k.refuses("BB", game.Amend{Player: p}, "only the Marshall")
	k.must(game.Retire{Tag: "AA"})
	k.refuses(game.Marshall, game.Join{Player: game.Player{Tag: "AA", Name: "Another"}}, "taken")
	if k.cash("AA") != 0 || k.horse(11).Owner != engine.Track || k.View().Players != 1 {
		t.Errorf("AA retired with %v, and %+v", k.cash("AA"), k.horse(11))
	}
	k.must(game.Join{Player: game.Player{Tag: "CC", Name: " Zoë\x1b[2J  Łuk "}})
	if p, _ := k.see().Player("CC"); p.Name != "Zoë[2J Luk" {
		t.Errorf("the name was kept as %q", p.Name)
	}
}

func TestWhatGoesUnaskedIsOnTheReckoning(t *testing.T) {
	k := newTrack(t, "AA")
	k.amend("AA", func(p *game.Player) { p.Chips = true })
	k.buy("AA", 1, 2, 3)
	for _, id := range []engine.ID{1, 2} {
		want := k.horse(id).CashIn()
		k.must(game.DemandDebt{Tag: "AA", Owed: dollar})
		k.wait(game.LiquidationWait)
		if r := k.see().Reckoning(); r.Title != game.ForcedSales || len(r.Dues) != 1 || r.Dues[0].Net != want {
			t.Errorf("horse %d fetched %v, but the reckoning is %+v", id, want, r)
		}
	}
}

func TestAReckoningEndsOnThePlayersCash(t *testing.T) {
	k := newTrack(t, "AA")
	k.buy("AA", 1, 2)
	k.must(game.Restake{Tag: "AA"}, game.CloseEntries{RoundOut: true})
	k.wait(game.LiquidationWait)
	due := k.see().Reckoning().Dues[0]
	if due.Books.Sales != k.horse(1).CashIn() || due.Before+due.Net != k.cash("AA") {
		t.Errorf("AA has %v, but the reckoning says %+v", k.cash("AA"), due)
	}
}
