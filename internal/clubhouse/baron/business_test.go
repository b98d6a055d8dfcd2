package baron_test

import (
	"errors"
	"testing"

	"hhr/internal/clubhouse/baron"
)

func build(square int) baron.Move { return baron.Move{Verb: baron.Build, Square: square} }

func TestBuildingIsEvenAndNeedsTheColour(t *testing.T) {
	r := newRig(t)
	r.give(ann, sky1, sky2, rail1)
	r.refused(build(sky1), "every lot")
	r.refused(build(rail1), "colour lots")
	r.refused(build(sky3), "not yours")
	r.give(ann, sky3)
	r.on(baron.Mortgage, sky3)
	r.refused(build(sky1), "mortgages")
	r.on(baron.Redeem, sky3)
	r.on(baron.Build, sky1)
	r.refused(build(sky1), "evenly")
	r.refused(baron.Move{Verb: baron.Mortgage, Square: sky3}, "buildings")
	r.on(baron.Build, sky2, sky3, sky1)
	r.refused(baron.Move{Verb: baron.Demolish, Square: sky2}, "evenly")
	r.on(baron.Demolish, sky1)
	r.wantCash(1500 - 12 - 4*50 + 25)
	want(t, "the bank's houses", r.Houses, 29)
	want(t, "liquidity", r.Liquidity(ann), 1313+3*25+50+50+60+100)
	want(t, "worth", r.Worth(ann), 1313+3*50+100+100+120+200)
}

func TestRelaxedBuildingOptions(t *testing.T) {
	r := newRig(t)
	r.give(ann, sky1, sky2)
	r.set(baron.WholeColour, 0)
	r.on(baron.Build, sky1)
	r.refused(build(sky1), "evenly")
	r.set(baron.EvenBuilding, 0)
	r.on(baron.Build, sky1, sky1, sky1, sky1, sky2)
	r.refused(build(sky1), "hotel already")
	r.on(baron.Demolish, sky2)
	want(t, "the rent", r.Rent(sky1, 7), 550)
}

// shortRig has all 32 houses built, eight of them on Ann's browns.
func shortRig(t *testing.T) rig {
	r := newRig(t)
	r.give(ann, brown1, brown2, blue1, blue2)
	r.give(bob, sky1, sky2, sky3, 11, 13, 14)
	for _, square := range []int{brown1, brown2, sky1, sky2, sky3, 11, 13, 14} {
		r.SetHouses(square, 4)
	}
	return r
}

func TestShortages(t *testing.T) {
	r := shortRig(t)
	r.refused(build(blue1), "no houses")
	r.on(baron.Build, brown1) // A hotel gives four houses back.
	r.on(baron.Build, blue1, blue2, blue1)
	cash := r.Players[ann].Cash
	r.on(baron.Demolish, brown1)
	want(t, "what is left of a hotel", r.Lots[brown1].Houses, 1)
	r.wantCash(cash + 4*25)

	r = shortRig(t)
	r.give(cy, 16, 18, 19, 21, 23, 24, 26, 27, 29, 31, 32, 34)
	for square := range r.Owned(cy).All() {
		r.SetHouses(square, baron.Hotel)
	}
	r.refused(build(brown1), "no hotels")
	r.set(baron.Shortages, 0)
	r.on(baron.Build, blue1, brown1)
}

func TestInterestIsOnThePriceAndDueOnTransfer(t *testing.T) {
	for _, c := range []struct {
		rate     int
		interest baron.Dollars
	}{{10, 35}, {0, 0}, {25, 88}} {
		r := newRig(t)
		r.set(baron.Interest, c.rate)
		r.give(ann, blue1)
		r.on(baron.Mortgage, blue1)
		want(t, "the cost of lifting", r.RedeemCost(blue1), 175+c.interest)
		r.deal(baron.Deal{From: ann, To: bob, Give: baron.Bundle{Lots: lots(blue1)}, Take: baron.Bundle{Cash: 100}})
		r.wantCash(1775, 1400-c.interest)
		want(t, "the cost of lifting at once", r.RedeemCost(blue1), 175)
		r.roll(4, 6)
		r.do(baron.Next)
		r.on(baron.Redeem, blue1)
		r.wantCash(1775, 1400-175-2*c.interest)
	}
}

func TestFreeRides(t *testing.T) {
	r := newRig(t)
	r.give(bob, blue2)
	rides := baron.Deal{From: ann, To: bob, Give: baron.Bundle{Cash: 30}, Take: baron.Bundle{Rides: 2, RideLot: blue2}}
	r.deal(rides)
	r.land(blue2)
	r.land(blue2)
	r.wantCash(1470, 1530)
	r.land(blue2)
	r.wantCash(1420, 1580)

	r.deal(rides)
	r.on(baron.Mortgage, blue2)
	r.land(blue2)
	want(t, "the rides after a landing with no rent", r.Lots[blue2].Rides[ann], 2)
	r.deal(baron.Deal{From: bob, To: cy, Give: baron.Bundle{Lots: lots(blue2)}})
	want(t, "the rides after a sale", r.Lots[blue2].Rides[ann], 0)
}

func TestDeals(t *testing.T) {
	r := newRig(t)
	r.give(ann, brown1, brown2, rail1)
	r.SetHouses(brown1, 1)
	r.JailCards = [2]baron.Seat{ann, ann}
	offer := func(give, take baron.Bundle) baron.Move {
		return baron.Move{Verb: baron.Propose, Deal: baron.Deal{From: ann, To: bob, Give: give, Take: take}}
	}
	r.refused(offer(baron.Bundle{}, baron.Bundle{}), "nothing")
	r.refused(offer(baron.Bundle{Lots: lots(brown2)}, baron.Bundle{}), "buildings")
	r.refused(offer(baron.Bundle{}, baron.Bundle{Lots: lots(rail1)}), "does not own")
	r.refused(offer(baron.Bundle{}, baron.Bundle{Cards: [2]bool{true}}), "does not hold")
	r.refused(offer(baron.Bundle{Lots: lots(rail1), Rides: 1, RideLot: rail1}, baron.Bundle{}), "keeps")
	r.refused(offer(baron.Bundle{Cash: -1}, baron.Bundle{}), "price")
	_, err := r.Play(offer(baron.Bundle{}, baron.Bundle{Cash: 1501}))
	if short, ok := errors.AsType[*baron.ShortError](err); !ok || short.Who != bob {
		t.Errorf("got %v, want Bob to be short", err)
	}

	second := offer(baron.Bundle{Cards: [2]bool{false, true}}, baron.Bundle{Cash: 40})
	r.play(second)
	r.do(baron.Reject)
	r.wantCash(1500, 1500)
	r.deal(second.Deal)
	want(t, "the holders", r.JailCards, [2]baron.Seat{ann, bob})
	r.wantCash(1540, 1460)
}

func TestLotAuction(t *testing.T) {
	r := newRig(t)
	r.give(cy, rail1)
	r.land(blue2)
	r.do(baron.Decline)
	r.bid(100, 0) // Bob
	r.refused(baron.Move{Verb: baron.Bid, Who: cy, Amount: 100}, "at least $101")
	r.refused(baron.Move{Verb: baron.Bid, Who: cy, Amount: 1601}, "no more than $1,600")
	r.bid(150, 0)
	r.bid(160, 0) // Ann may bid for what she declined.
	r.do(baron.Pass)
	r.bid(1550, 0) // That is beyond Ann, so the auction closes.
	want(t, "the owner", r.Lots[blue2].Owner, cy)
	r.on(baron.Mortgage, rail1)
	r.do(baron.Pay)
	r.wantCash(1500, 1500, 50)

	r.land(blue1)
	r.do(baron.Decline, baron.Pass, baron.Pass, baron.Pass)
	want(t, "the owner of what nobody wants", r.Lots[blue1].Owner, baron.Bank)

	r.land(blue1)
	r.do(baron.Decline)
	r.play(baron.Move{Verb: baron.Award, Who: bob, Amount: 5})
	want(t, "the reported owner", r.Lots[blue1].Owner, bob)

	r.set(baron.Auctions, 0)
	r.land(sky1)
	r.do(baron.Decline)
	want(t, "the phase without auctions", r.Phase(), baron.Ending)
}

func TestHouseAndHotelAuctions(t *testing.T) {
	r := newRig(t)
	r.refused(baron.Move{Verb: baron.AuctionHouse}, "Nobody")
	r.give(bob, brown1, brown2)
	r.give(cy, blue1, blue2)
	r.do(baron.AuctionHouse) // Ann is only the go-between.
	r.refused(baron.Move{Verb: baron.Bid, Who: bob, Amount: 49, Square: brown1}, "at least $50")
	r.refused(baron.Move{Verb: baron.Bid, Who: bob, Amount: 300, Square: blue1}, "cannot put")
	r.bid(50, brown1)
	r.refused(baron.Move{Verb: baron.SetOption, Option: baron.WholeColour}, "cannot change")
	r.bid(210, blue2)
	r.do(baron.Pass)
	want(t, "the houses", r.Lots[blue2].Houses, 1)

	r.SetHouses(brown1, 4)
	r.SetHouses(brown2, 4)
	r.do(baron.AuctionHotel)
	r.bid(50, brown2)
	want(t, "the hotel", r.Lots[brown2].Houses, baron.Hotel)
	r.wantCash(1500, 1450, 1290)
}

// ruinRig leaves Ann with $10, a house, a mortgage, a card and a free ride.
func ruinRig(t *testing.T) rig {
	r := newRig(t)
	r.give(ann, brown1, brown2, rail1)
	r.SetHouses(brown1, 1)
	r.Lots[rail1].Mortgaged, r.JailCards[0] = true, ann
	r.Lots[brown2].Rides[cy] = 3
	r.setCash(ann, 10)
	r.give(bob, blue1, blue2)
	return r
}

func TestBankruptcyToAPlayer(t *testing.T) {
	r := ruinRig(t)
	r.setCash(bob, 0)
	r.land(blue2)
	r.refused(baron.Move{Verb: baron.Pay}, "needs $100")
	r.refused(build(brown2), "Debts")
	r.do(baron.GoBankrupt)
	want(t, "out", r.Players[ann].Out, true)
	want(t, "Bob's lots", r.Owned(bob), lots(brown1, brown2, rail1, blue1, blue2))
	want(t, "the card's holder", r.JailCards[0], bob)
	want(t, "the bank's houses", r.Houses, baron.BankHouses)
	want(t, "the free rides", r.Lots[brown2].Rides[cy], 0)
	want(t, "still mortgaged", r.Lots[rail1].Mortgaged, true)
	r.wantCash(0, 10+25-20)
	r.do(baron.Next)
	r.play(baron.Move{Verb: baron.Retire, Who: cy})
	want(t, "the winner", r.Winner, bob)
	r.refused(baron.Move{Verb: baron.Roll, Who: bob}, "over")
}

func TestBankruptcyToTheBank(t *testing.T) {
	r := ruinRig(t)
	r.draw("-500")
	r.do(baron.GoBankrupt)
	want(t, "the card's holder", r.JailCards[0], baron.Bank)
	for _, square := range []int{brown1, brown2, rail1} {
		want(t, "the lot at auction", r.Auction.Square, square)
		r.bid(10, 0)
		r.do(baron.Pass)
	}
	want(t, "still mortgaged", r.Lots[rail1].Mortgaged, false)
	r.wantCash(0, 1470, 1500)
	want(t, "the phase", r.Phase(), baron.Ending)
}

func TestOneLastChance(t *testing.T) {
	r := ruinRig(t)
	r.land(blue2)
	want(t, "insolvent", r.Insolvent(), true)
	r.deal(baron.Deal{From: ann, To: cy, Give: baron.Bundle{Cards: [2]bool{true}}, Take: baron.Bundle{Cash: 5}})
	r.refused(baron.Move{Verb: baron.GoBankrupt}, "must pay")
	r.on(baron.Demolish, brown1)
	r.on(baron.Mortgage, brown1, brown2)
	r.do(baron.Pay)
	r.wantCash(0, 1600, 1495)
}

func TestBankruptsMayStay(t *testing.T) {
	r := ruinRig(t)
	r.set(baron.StayBankrupt, 1)
	r.land(blue2)
	r.do(baron.GoBankrupt)
	want(t, "the players left", r.Left(), 3)
	want(t, "Ann's worth", r.Worth(ann), 0)
	r.do(baron.Finish)
	want(t, "the richest", r.Winner, bob)
}

func TestBankruptcyOnACardForEachPlayer(t *testing.T) {
	r := newRig(t)
	r.setCash(bob, 20)
	r.draw("RE")
	want(t, "the debtor", r.Actor(), bob)
	r.do(baron.GoBankrupt)
	r.wantCash(1570, 0, 1450)

	r = newRig(t)
	r.setCash(ann, 70)
	r.draw("PE")
	r.do(baron.GoBankrupt)
	r.wantCash(0, 1550, 1520)
}

func TestIncome(t *testing.T) {
	r := newRig(t)
	traffic := r.Board.Traffic()
	if income := r.Income(ann, &traffic); income < 25 || income > 40 {
		t.Errorf("an empty board pays %v a turn, want about $32", income)
	}
	r.give(bob, blue1, blue2)
	r.SetHouses(blue2, baron.Hotel)
	if a, b := r.Income(ann, &traffic), r.Income(bob, &traffic); a >= 0 || b < 140 {
		t.Errorf("with Bob's hotel, Ann makes %v and Bob %v", a, b)
	}
}

func TestEdits(t *testing.T) {
	r := newRig(t)
	edit := func(change func(*baron.PlayerData)) error {
		d := r.Data(ann)
		change(&d)
		return r.SetPlayer(ann, d)
	}
	for what, change := range map[string]func(*baron.PlayerData){
		"a name in use":  func(d *baron.PlayerData) { d.Name = "BOB" },
		"a token in use": func(d *baron.PlayerData) { d.Token = 'B' },
		"a blank token":  func(d *baron.PlayerData) { d.Token = ' ' },
		"square 40":      func(d *baron.PlayerData) { d.Square = 40 },
		"a debt":         func(d *baron.PlayerData) { d.Cash = -1 },
	} {
		want(t, what+" refused", edit(change) != nil, true)
	}
	want(t, "renaming", edit(func(d *baron.PlayerData) { d.Name, d.Token, d.Auto = "Zed", '!', true }), nil)
	want(t, "shuffling", r.ShufflePlayers(), nil)
	want(t, "unranked before play", r.Unranked, false)
	want(t, "editing cash", edit(func(d *baron.PlayerData) { d.Cash = 9 }), nil)
	want(t, "unranked after that", r.Unranked, true)

	r = newRig(t)
	r.land(blue2)
	r.do(baron.Buy)
	want(t, "swapping", r.SwapPlayers(ann, cy), nil)
	want(t, "the owner's name", r.Name(r.Lots[blue2].Owner), "Ann")
	want(t, "the current player", r.Name(r.Turn), "Ann")
	want(t, "her spending", r.Lots[blue2].Spent[r.Turn], 400)
	want(t, "removing refused", r.RemovePlayer(bob) != nil, true)
	other := *r.Board
	other.Squares[blue2].Kind = baron.Rest
	want(t, "an unfit board refused", r.SetBoard(&other) != nil, true)
}

func TestATokenIsAnInitialUnlessThatWouldMislead(t *testing.T) {
	g := newRig(t)
	for name, token := range map[string]rune{"zed": 'Z', "Alf": '@', "Mary": '@', "mo": '@', "4th": '@'} {
		want(t, name+"'s token", g.FreeToken(name), token)
	}
}
