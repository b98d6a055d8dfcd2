package screen

import (
	"fmt"

	"hhr/internal/clubhouse/baron"
)

func (u *ui) buyHouses(s baron.Seat) error {
	g := u.g
	sites := u.g.Allowed(s, g.CanBuild)
	if sites == 0 {
		u.say(u.whyNoSites(s))
		u.draw(u.scene())
		if _, err := u.askNumber("Houses (0 auctions one among the others)?", none, 0, 0); err != nil {
			return err
		}
		return u.auctionBuilding(s)
	}
	square, err := u.pickLot("BUILD ON", sites, "")
	if err != nil {
		return err
	}
	lots := u.spreadOver(square)
	question := fmt.Sprintf("How many at %v each, from this lot on (0 auctions one)?", g.Board.HouseCost(square))
	n, err := u.askNumber(question, 1, 0, baron.Hotel*lots.Len()-g.HousesOn(lots))
	switch {
	case err != nil:
		return err
	case n == 0:
		return u.auctionBuilding(s)
	}
	return u.spread(baron.Move{Verb: baron.Build, Who: s, Square: square}, n, g.CanBuild)
}

func (u *ui) whyNoSites(s baron.Seat) string {
	for square := range u.g.Owned(s).All() {
		_, whole := u.g.Holding(square)
		if whole && u.g.Board.Squares[square].Kind.IsColour() && u.g.Lots[square].Houses < baron.Hotel {
			return u.g.CanBuild(s, square).Error()
		}
	}
	return u.g.Name(s) + " has nowhere to build: that takes a whole colour."
}

func (u *ui) sellHouses(s baron.Seat) error {
	square, err := u.pickLot("SELL FROM", u.g.Allowed(s, u.g.CanDemolish), u.g.Name(s)+" has no buildings.")
	if err != nil {
		return err
	}
	question := fmt.Sprintf("How many at %v each, from this lot on?", u.g.Board.HouseCost(square)/2)
	n, err := u.askNumber(question, 1, 1, u.g.HousesOn(u.spreadOver(square)))
	if err != nil {
		return err
	}
	return u.spread(baron.Move{Verb: baron.Demolish, Who: s, Square: square}, n, u.g.CanDemolish)
}

// spreadOver returns the lots that share an order for houses.
func (u *ui) spreadOver(square int) baron.Set {
	if !u.g.Options.On(baron.EvenBuilding) {
		return baron.Only(square)
	}
	lots, _ := u.g.Holding(square)
	return lots
}

// spread builds or sells n houses, going round the colour from the move's lot
// to wherever the rules allow the next.
func (u *ui) spread(m baron.Move, n int, check func(baron.Seat, int) error) error {
	lots := u.spreadOver(m.Square)
	for start := u.g.HousesOn(lots); max(u.g.HousesOn(lots)-start, start-u.g.HousesOn(lots)) < n; {
		if done, err := u.try(m); !done {
			return err
		}
		for step := 1; step <= baron.Squares; step++ {
			next := (m.Square + baron.Squares - step) % baron.Squares
			if lots.Has(next) && check(m.Who, next) == nil {
				m.Square = next
				break
			}
		}
	}
	return nil
}
