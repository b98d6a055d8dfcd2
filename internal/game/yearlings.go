package game

import (
	"errors"
	"fmt"
	"slices"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game/breeding"
	"hhr/internal/game/studbook"
)

// The size of a yearling sale.
const (
	trackLots = 12
	MaxLots   = 200
)

// A YearlingSale is the catalogue, and afterwards the prices. Its lots are replaced and never changed.
type YearlingSale struct {
	Year int   `json:"year,omitzero"`
	Open bool  `json:"open,omitzero"`
	Lots []Lot `json:"lots,omitempty"`
}

// A Lot is one yearling in the sale.
type Lot struct {
	Horse   studbook.No `json:"horse"`
	Seller  engine.Tag  `json:"seller"`
	Guide   money.Cents `json:"guide"` // what such a yearling usually fetches
	Reserve money.Cents `json:"reserve,omitzero"`

	// These are zero until the sale is over. The Track stands for the buyers from elsewhere.
	Buyer    engine.Tag  `json:"buyer,omitzero"` // empty if it was not sold
	Price    money.Cents `json:"price,omitzero"` // the last bid
	RunnerUp engine.Tag  `json:"runner_up,omitzero"`
}

func (y YearlingSale) apply(s *State) error {
	if !y.Open {
		s.yearlingBids = nil
	}
	return s.changeTime(func(t *Time) { t.Sale = y })
}

// OpenLot finds a horse in a sale that has yet to be held.
func (y YearlingSale) OpenLot(no studbook.No) (Lot, bool) {
	i := slices.IndexFunc(y.Lots, func(l Lot) bool { return l.Horse == no })
	if !y.Open || i < 0 {
		return Lot{}, false
	}
	return y.Lots[i], true
}

// Guide returns what a young horse of its pedigree and looks usually fetches as a yearling.
func (t *Time) Guide(r studbook.Record) money.Cents {
	return t.Scale.Yearling(breeding.WithLooks(r.Promise, r.Looks))
}

// openSale puts some of the Track's yearlings on show, the cheapest first.
func (t *turn) openSale() []Event {
	in, year := t.intake(*t.time, "catalogue"), t.time.Year()
	sale := YearlingSale{Year: year, Open: true}
	for _, p := range in.catalogueMatings(trackLots, year-1) {
		r := in.put(in.conceive(p.sire, p.dam, year-1))
		sale.Lots = append(sale.Lots, Lot{Horse: r.No, Seller: engine.Track, Guide: t.time.Guide(r)})
	}
	slices.SortStableFunc(sale.Lots, func(a, b Lot) int { return int((a.Guide - b.Guide) / money.Dollar) })
	const words = "The yearlings are on show, and are sold as this meet ends."
	news := bulletin{{t.joined, Item{Topic: OfFarm, Occasion: SaleOpened, Words: words}}}
	return slices.Concat(in.events(), []Event{sale}, t.tell(news))
}

func (s *State) saleIsOpen() error {
	if s.time == nil || s.time.Sale.Open {
		return s.timedOnly()
	}
	return fmt.Errorf("the yearlings are on show only during meet %d of a season", SaleMeet)
}

// Consign puts a player's yearling in the sale, changes its reserve, or takes it out.
type Consign struct {
	Horse    studbook.No
	Reserve  money.Cents // below which it is not sold
	Withdraw bool
}

func (c Consign) decide(t *turn) ([]Event, error) {
	r, err := t.stockOf(c.Horse)
	if err := firstError(t.saleIsOpen(), err, checkDollars("a reserve", c.Reserve, 0)); err != nil {
		return nil, err
	}
	sale := t.time.Sale
	sale.Lots = slices.Clone(sale.Lots)
	switch i := slices.IndexFunc(sale.Lots, func(l Lot) bool { return l.Horse == r.No }); {
	case r.Stage != studbook.Young || r.Age(sale.Year) != 1:
		return nil, fmt.Errorf("%s is not a yearling", r.Name)
	case c.Withdraw && i < 0:
		return nil, fmt.Errorf("%s is not in the sale", r.Name)
	case c.Withdraw:
		sale.Lots = slices.Delete(sale.Lots, i, i+1)
	case i >= 0:
		sale.Lots[i].Reserve = c.Reserve
	case len(sale.Lots) >= MaxLots:
		return nil, fmt.Errorf("the sale is full: it takes %d yearlings", MaxLots)
	default:
		sale.Lots = append(sale.Lots, Lot{Horse: r.No, Seller: r.Owner, Guide: t.time.Guide(r), Reserve: c.Reserve})
	}
	return []Event{sale}, nil
}

// A YearlingBid is the most that a player will pay for a lot. Nobody else sees it, and it holds no money:
// at the sale it counts up to what the bidder then has. A Max of zero takes it back.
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
	others := slices.DeleteFunc(t.bidsOf(c.For), func(b YearlingBid) bool { return b.Horse == c.Horse })
	switch {
	case c.Max == 0:
		return []Event{c}, nil
	case !listed:
		return nil, errors.New("that horse is not in the sale")
	case lot.Seller == c.For:
		return nil, errors.New("nobody may bid for their own yearling: set a reserve")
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
		if b.For != tag {
			continue
		}
		if _, listed := s.time.Sale.OpenLot(b.Horse); listed {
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
