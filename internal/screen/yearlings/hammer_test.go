package yearlings

import (
	"fmt"
	"testing"

	"hhr/crt"
	"hhr/engine/money"
	"hhr/internal/dev/crttest"
	"hhr/internal/game"
	"hhr/internal/screen/session"
	"hhr/internal/screen/sound"
)

func TestThePlayersLotsAreCalled(t *testing.T) {
	k, yearling := atSale(t)
	lots := k.View().Time.Sale.Lots
	k.Must(
		game.YearlingBid{Horse: lots[0].Horse, For: jo, Max: 4 * lots[0].Guide},
		game.YearlingBid{Horse: lots[1].Horse, For: jo, Max: 100 * money.Dollar},
		game.Consign{Horse: yearling, Reserve: money.Max},
		game.CloseMeet{},
	)
	sold := entries(k.View().Time)
	s, _ := show(t, k, game.As(jo), josHammer)

	for _, next := range calls(sold[0].Price) {
		s.Want("LOT 1 ", fmt.Sprintf("Bid: %v.", next.bid), next.words)
		s.WantNot("Yours")
		s.Advance(callTime)
	}
	s.Want(fmt.Sprintf("Yours, for %v!", sold[0].Price))
	if crttest.Played(s, sound.Fanfare) != 1 {
		t.Errorf("the tunes were %v", s.Tunes())
	}

	s.Type("\r\r")
	s.Want("LOT 2 ", "You were outbid.")
	s.Type("\r\r")
	s.Want("That tops the sale.")
	s.Type("\r\r")
	s.Want(longest, "Not sold: the bidding stopped at")
	s.Type("\r")
	s.Want("PRICES OF 1991", "not sold", "the trade")
	s.Type("\r")
	if err := s.Result(); err != nil {
		t.Error(err)
	}
}

func TestALotIsCalledForABidderInThirdPlace(t *testing.T) {
	k, _ := atSale(t)
	lot := k.View().Time.Sale.Lots[0]
	k.Must(
		game.Join{Player: game.Player{Tag: "CC", Name: "Cy"}},
		game.YearlingBid{Horse: lot.Horse, For: "CC", Max: 4 * lot.Guide},
		game.YearlingBid{Horse: lot.Horse, For: jo, Max: 100 * money.Dollar},
		game.CloseMeet{},
	)
	s, _ := show(t, k, game.As(jo), josHammer)
	s.Type("\r")
	s.Want("LOT 1 ", "You were outbid. Sold to Cy")
}

func TestTheRingLeavesChipsToTheReckoning(t *testing.T) {
	k, _ := atSale(t)
	lot := k.View().Time.Sale.Lots[0]
	k.Must(
		game.Join{Player: game.Player{Tag: "CC", Name: "Cy", Chips: true}},
		game.YearlingBid{Horse: lot.Horse, For: "CC", Max: 4 * lot.Guide},
		game.CloseMeet{},
	)
	price := k.View().Time.Sale.Lots[0].Price
	s, _ := show(t, k, game.Marshall, func(s *session.Session) error { return Hammer(s, "") })
	s.Type("\r")
	s.Want(fmt.Sprintf("Sold to Cy, for %v.", price))
	s.WantNot("CHIPS") // or they would be collected twice
	s.Press(crt.Esc)
	s.Want("PRICES OF 1991")
}

func TestTheBidsClimbToThePrice(t *testing.T) {
	for _, price := range []money.Cents{100 * money.Dollar, 350 * money.Dollar, 84_100 * money.Dollar, money.Max} {
		var last money.Cents
		for _, next := range calls(price) {
			if next.bid <= last && next.bid != price {
				t.Errorf("on the way to %v, %v follows %v", price, next.bid, last)
			}
			last = next.bid
		}
		if last != price {
			t.Errorf("the bids for %v end at %v", price, last)
		}
	}
}
