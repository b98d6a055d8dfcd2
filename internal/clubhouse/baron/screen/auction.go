package screen

import (
	"fmt"

	"hhr/internal/clubhouse/baron"
	"hhr/internal/clubhouse/baron/robot"
)

// auctionBuilding puts up one house or hotel, asking which if both are wanted.
func (u *ui) auctionBuilding(caller baron.Seat) error {
	var houses, hotels baron.Set
	for s := range u.g.Seats() {
		houses |= u.g.Sites(s, baron.OneHouse)
		hotels |= u.g.Sites(s, baron.OneHotel)
	}
	house := func() error { return u.do(baron.Move{Verb: baron.AuctionHouse, Who: caller}) }
	hotel := func() error { return u.do(baron.Move{Verb: baron.AuctionHotel, Who: caller}) }
	switch {
	case hotels == 0:
		return house()
	case houses == 0:
		return hotel()
	}
	return u.submenu("AUCTION", option{label: "House", do: house}, option{label: "A hotel", do: hotel})
}

// pickSite asks where a bidder would put the building at auction.
func (u *ui) pickSite(s baron.Seat) (int, error) {
	a := &u.g.Auction
	if a.Goods == baron.OneLot {
		return a.Square, nil
	}
	sites := u.g.Sites(s, a.Goods)
	if sites.Len() == 1 {
		return sites.First(), nil
	}
	return u.pickLot("TO GO ON", sites, fmt.Sprintf("%s has nowhere to put a %v.", u.g.Name(s), a.Goods))
}

// bid asks a person for their bid in an auction that the computer runs.
func (u *ui) bid() error {
	g, a := u.g, u.g.Auction
	usual := func(square int) baron.Dollars {
		return min(max((a.High/10+1)*10, g.MinBid(square)), g.MaxBid(a.Turn))
	}
	offer := func(ask bool) error {
		square, err := u.pickSite(a.Turn)
		amount := usual(square)
		if err == nil && ask {
			amount, err = u.askDollars(g.Name(a.Turn)+" bids", amount, min(g.MinBid(square), amount), g.MaxBid(a.Turn))
		}
		if err != nil {
			return err
		}
		return u.do(baron.Move{Verb: baron.Bid, Who: a.Turn, Amount: amount, Square: square})
	}
	standing, by, quick := "No bid yet", "for the "+a.Goods.String(), "Bid least"
	if a.Leader != baron.Bank {
		standing, by = "High "+a.High.String(), "by "+g.Name(a.Leader)
	}
	if a.Goods == baron.OneLot {
		quick = "Bid " + usual(a.Square).String()
	}
	u.dropTypeahead()
	return u.choose(u.scene(), u.question(g.Name(a.Turn),
		option{label: standing},
		option{label: by},
		option{label: quick, do: func() error { return offer(false) }},
		option{label: "Other sum", do: func() error { return offer(true) }},
		option{label: "Pass", do: u.move(baron.Pass)},
		option{label: "View board", do: u.viewBoard},
	))
}

// reportAuction takes the result of an auction held by word of mouth. The
// automatic players put in their best bid first, for the people to beat.
func (u *ui) reportAuction() error {
	g := u.g
	best := baron.Move{Verb: baron.Award, Who: baron.Bank}
	for s := range g.Seats() {
		if limit, square := robot.Limit(g, s); g.Players[s].Auto && limit > max(best.Amount, g.Auction.High) {
			best.Who, best.Amount, best.Square = s, limit, square
		}
	}
	standing, unbeaten := "Bid aloud", "No sale"
	if best.Who != baron.Bank {
		standing, unbeaten = fmt.Sprintf("%c bids %v", g.Players[best.Who].Token, best.Amount), "Nobody beats"
	}
	u.dropTypeahead()
	return u.choose(u.scene(), u.question("AUCTION",
		option{label: standing},
		option{label: "Report sale", do: func() error { return u.reportSale(best.Amount) }},
		option{label: unbeaten, do: func() error { return u.do(best) }},
		option{label: "View board", do: u.viewBoard},
	))
}

// reportSale asks which person beat the automatic players' best bid, and how.
func (u *ui) reportSale(toBeat baron.Dollars) error {
	winner, err := u.pickSeat("WHO WON?", u.people())
	if err != nil {
		return err
	}
	square, err := u.pickSite(winner)
	if err != nil {
		return err
	}
	least := min(max(u.g.MinBid(square), toBeat+1), baron.MaxAmount)
	price, err := u.askDollars(u.g.Name(winner)+" pays", none, least, baron.MaxAmount)
	if err != nil {
		return err
	}
	return u.do(baron.Move{Verb: baron.Award, Who: winner, Square: square, Amount: price})
}
