package game

import (
	"errors"
	"fmt"
	"slices"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game/studbook"
)

// A YearlingBid is the most that a player will pay for a lot. Nobody else sees it, and it holds no money:
// at the sale it counts up to what the bidder then has, after the meet's bills.
// A Max of zero takes it back.
type YearlingBid struct {
	Horse studbook.No `json:"horse"`
	For   engine.Tag  `json:"for"`
	Max   money.Cents `json:"max,omitzero"`
}

func (c YearlingBid) decide(t *turn) ([]Event, error) {
	if err := firstError(t.saleIsOpen(), t.actForPlayer(c.For), checkDollars("a bid", c.Max, 0)); err != nil {
		return nil, err
	}
	lot, listed := t.time.Sale.OpenLot(c.Horse)
	own := t.bidsOf(c.For)
	others := slices.DeleteFunc(slices.Clone(own), func(b YearlingBid) bool { return b.Horse == c.Horse })
	switch {
	case c.Max == 0 && len(others) == len(own):
		return nil, nil
	case c.Max == 0:
		return []Event{c}, nil
	case !listed:
		return nil, errors.New("that horse is not in the sale")
	case lot.Seller == c.For:
		return nil, errors.New("nobody may bid for their own yearling: set a reserve")
	case t.Mode.Open && lot.Seller != engine.Track:
		return nil, errors.New("on an open track, a player's yearling is sold only to buyers from elsewhere")
	case c.Max < lot.Reserve:
		return nil, fmt.Errorf("the reserve is %v", lot.Reserve)
	case len(others) >= MaxFarm:
		return nil, fmt.Errorf("a player bids for at most %d yearlings", MaxFarm)
	}
	return []Event{c}, firstError(t.cover(c.For, c.Max), t.time.farmHasRoom(c.For, 0))
}

func (c YearlingBid) apply(s *State) error {
	same := func(b YearlingBid) bool { return b.Horse == c.Horse && b.For == c.For }
	s.yearlingBids = slices.DeleteFunc(s.yearlingBids, same)
	if c.Max > 0 {
		s.yearlingBids = append(s.yearlingBids, c)
	}
	return s.saleIsOpen()
}

func (s *State) bidsOf(tag engine.Tag) (bids []YearlingBid) {
	for _, b := range s.yearlingBids {
		if b.For == tag {
			bids = append(bids, b)
		}
	}
	return bids
}

// YearlingBids lists a player's bids, to that player. The Marshall may see those of a player at the table.
func (q Query) YearlingBids(tag engine.Tag) []YearlingBid {
	p := q.s.players[tag]
	if p == nil || q.by != As(tag) && (q.by != Marshall || !p.AtTable()) {
		return nil
	}
	return q.s.bidsOf(tag)
}
