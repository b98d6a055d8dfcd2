package screen

import (
	"fmt"

	"hhr/internal/clubhouse/baron"
	"hhr/internal/clubhouse/baron/robot"
)

// auctionBuilding puts up one house or hotel, asking which if both are wanted.
func (t *table) auctionBuilding(caller baron.Seat) error {
	var houses, hotels baron.Set
	for s := range t.g.Seats() {
		houses |= t.g.Sites(s, baron.OneHouse)
		hotels |= t.g.Sites(s, baron.OneHotel)
	}
	house := func() error { return t.do(baron.Move{Verb: baron.AuctionHouse, Who: caller}) }
	hotel := func() error { return t.do(baron.Move{Verb: baron.AuctionHotel, Who: caller}) }
	switch {
	case hotels == 0:
		return house()
	case houses == 0:
		return hotel()
	}
	return t.submenu("AUCTION", option{label: "House", do: house}, option{label: "A hotel", do: hotel})
}

// pickSite asks where a bidder would put the building at auction.
func (t *table) pickSite(s baron.Seat) (int, error) {
	a := &t.g.Auction
	if a.Goods == baron.OneLot {
		return a.Square, nil
	}
	sites := t.g.Sites(s, a.Goods)
	if sites.Len() == 1 {
		return sites.First(), nil
	}
	return t.pickLot("TO GO ON", sites, fmt.Sprintf("%s has nowhere to put a %v.", t.g.Name(s), a.Goods))
}

// bid asks a person for their bid in an auction that the computer calls.
func (t *table) bid() error {
	g, a := t.g, t.g.Auction
	usual := func(square int) baron.Dollars {
		return min(max((a.High/10+1)*10, g.MinBid(square)), g.MaxBid(a.Turn))
	}
	offer := func(ask bool) error {
		square, err := t.pickSite(a.Turn)
		amount := usual(square)
		if err == nil && ask {
			amount, err = t.askDollars(g.Name(a.Turn)+" bids", amount, min(g.MinBid(square), amount), g.MaxBid(a.Turn))
		}
		if err != nil {
			return err
		}
		return t.do(baron.Move{Verb: baron.Bid, Who: a.Turn, Amount: amount, Square: square})
	}
	standing, by, quick := "No bid yet", "for the "+a.Goods.String(), "Bid least"
	if a.Leader != baron.Bank {
		standing, by = "High "+a.High.String(), "by "+g.Name(a.Leader)
	}
	if a.Goods == baron.OneLot {
		quick = "Bid " + usual(a.Square).String()
	}
	t.drain()
	return t.choose(t.scene(), t.question(g.Name(a.Turn),
		option{label: standing},
		option{label: by},
		option{label: quick, do: func() error { return offer(false) }},
		option{label: "Other sum", do: func() error { return offer(true) }},
		option{label: "Pass", do: t.move(baron.Pass)},
		option{label: "View board", do: t.viewBoard},
	))
}

// reportAuction takes the result of an auction held by word of mouth. The
// automatic players put in their best bid first, for the people to beat.
func (t *table) reportAuction() error {
	g := t.g
	best := baron.Move{Verb: baron.Award, Who: baron.Bank}
	var people []baron.Seat
	for s := range g.Seats() {
		if !g.Players[s].Auto {
			people = append(people, s)
		} else if limit, square := robot.Limit(g, s); limit > max(best.Amount, g.Auction.High) {
			best.Who, best.Amount, best.Square = s, limit, square
		}
	}
	standing, unbeaten := "Bid aloud", "No sale"
	if best.Who != baron.Bank {
		standing, unbeaten = fmt.Sprintf("%c bids %v", g.Players[best.Who].Token, best.Amount), "Nobody beats"
	}
	m := t.question("AUCTION",
		option{label: standing},
		option{label: "Report sale", do: func() (err error) {
			won := baron.Move{Verb: baron.Award}
			if won.Who, err = t.pickSeat("WHO WON?", people); err != nil {
				return err
			}
			if won.Square, err = t.pickSite(won.Who); err != nil {
				return err
			}
			least := min(max(g.MinBid(won.Square), best.Amount+1), baron.MaxAmount)
			if won.Amount, err = t.askDollars(g.Name(won.Who)+" pays", none, least, baron.MaxAmount); err != nil {
				return err
			}
			return t.do(won)
		}},
		option{label: unbeaten, do: func() error { return t.do(best) }},
		option{label: "View board", do: t.viewBoard},
	)
	t.drain()
	return t.choose(t.scene(), m)
}
