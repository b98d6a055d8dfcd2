package yearlings

import (
	"fmt"
	"slices"
	"testing"

	"hhr/crt"
	"hhr/engine/money"
	"hhr/internal/dev/meettest"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/screen/session"
)

func bidsAt(track *office.Office) []game.YearlingBid {
	return office.Ask(track.Client(game.As(jo)), func(q game.Query) []game.YearlingBid { return q.YearlingBids(jo) })
}

func TestABidIsMadeChangedAndTakenBack(t *testing.T) {
	k, _ := meettest.Breeder(t)
	k.SkipTo(game.SaleMeet)
	lot := k.View().Time.Sale.Lots[0]
	s, track := show(t, k, game.Marshall, josSale)
	wantBid := func(sum money.Cents) {
		t.Helper()
		if got := bidsAt(track); !slices.Equal(got, []game.YearlingBid{{Horse: lot.Horse, For: jo, Max: sum}}) {
			t.Fatalf("the bids are %v, and not one of %v", got, sum)
		}
		s.Want(fmt.Sprintf("Your bids come to %v.", sum))
	}
	s.Want("The hammer falls as this meet ends.", "Out of ", "Races from 1990")
	s.Type("\r\r")
	wantBid(lot.Guide)

	s.Type("\r900000000\r")
	s.Want("900000000", "to spare")
	s.Press(crt.Ctrl('U'))
	s.Type((10 * lot.Guide).String() + "\r")
	s.Want("The guide is only")
	s.Type("n")
	wantBid(lot.Guide)

	s.Type("\r700\r")
	wantBid(700 * money.Dollar)
	s.Type("w")
	s.WantNot("Your bids")
}

func TestAYearlingIsConsignedAndWithdrawn(t *testing.T) {
	k, yearling := atSale(t)
	s, track := show(t, k, game.As(jo), josSale)
	s.Want("►  - "+longest, "keeping", "Enter Put in the sale")
	s.Type("\r1,000,000,000\r")
	sale := track.Client(game.Watcher).View().Time.Sale
	if lot, _ := sale.OpenLot(yearling); lot.Reserve != money.Max {
		t.Errorf("the lot is %+v", lot)
	}
	s.Want(fmt.Sprintf("►%3d %s", len(sale.Lots), longest), "selling", "$1,000,000,000.")
	s.Type("w")
	s.Want("►  - " + longest)
}

func TestTheRoomSeesNoBidAndMakesNone(t *testing.T) {
	k, _ := atSale(t)
	k.Must(game.YearlingBid{Horse: k.View().Time.Sale.Lots[0].Horse, For: jo, Max: 12_345 * money.Dollar})
	s, _ := show(t, k, game.Marshall, func(s *session.Session) error { return Sale(s, "") })
	s.WantNot("12,345", "You have", longest)
	s.Type("w\r")
	s.Want("THE PEDIGREE OF")
}

func TestTheCatalogueClosesWithTheMeet(t *testing.T) {
	k, _ := atSale(t)
	s, track := show(t, k, game.As(jo), func(s *session.Session) error {
		if err := josSale(s); err != nil {
			return err
		}
		return josSale(s)
	})
	s.Type("\r12")
	if _, err := track.Client(game.Marshall).Do(game.CloseMeet{}); err != nil {
		t.Fatal(err)
	}
	s.Until("PRICES OF 1991")
	s.Want(fmt.Sprintf("during meet %d of 1992", game.SaleMeet))
}

func TestBeforeAnySale(t *testing.T) {
	k, _ := meettest.Breeder(t)
	s, _ := show(t, k, game.As(jo), josSale)
	s.Want(fmt.Sprintf("meet %d of 1989", game.SaleMeet))

	s, _ = show(t, meettest.New(t), game.Marshall, josSale)
	s.Want("Time does not pass")
	for _, screen := range []session.Screen{josHammer, josNewYear} {
		s, _ = show(t, meettest.New(t), game.Marshall, screen)
		if err := s.Result(); err != nil {
			t.Error(err)
		}
	}
}
