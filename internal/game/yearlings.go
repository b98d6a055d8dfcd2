package game

import (
	"cmp"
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
	Buyer   engine.Tag   `json:"buyer,omitzero"`    // empty if it was not sold
	Price   money.Cents  `json:"price,omitzero"`    // the last bid
	Bidders []engine.Tag `json:"bidders,omitempty"` // the players whose bids were made, in order of tag
}

// apply lets go the bids for whatever is no longer on show.
func (y YearlingSale) apply(s *State) error {
	s.yearlingBids = slices.DeleteFunc(s.yearlingBids, func(b YearlingBid) bool {
		_, listed := y.OpenLot(b.Horse)
		return !listed
	})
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

// withdraw returns the event, if one is needed, that takes some horses out of a sale that has yet to be held.
func (y YearlingSale) withdraw(stock []studbook.Record) []Event {
	kept := slices.DeleteFunc(slices.Clone(y.Lots), func(l Lot) bool {
		return slices.ContainsFunc(stock, func(r studbook.Record) bool { return r.No == l.Horse })
	})
	if !y.Open || len(kept) == len(y.Lots) {
		return nil
	}
	y.Lots = kept
	return []Event{y}
}

// Guide returns what a young horse of its pedigree and looks usually fetches as a yearling.
func (t *Time) Guide(r studbook.Record) money.Cents {
	return t.Scale.Yearling(breeding.WithLooks(r.Promise, r.Looks))
}

// IsYearling reports whether a horse is of an age for this year's sale.
func (t *Time) IsYearling(r studbook.Record) bool {
	return r.Stage == studbook.Young && r.Age(t.Year()) == 1
}

// UsualReserve is the reserve to suggest: the one that a yearling has, or else what it counts for at home.
func (t *Time) UsualReserve(r studbook.Record) money.Cents {
	if lot, listed := t.Sale.OpenLot(r.No); listed {
		return lot.Reserve
	}
	return t.Worth(r).Floor(money.Dollar)
}

// openSale puts some of the Track's yearlings on show, the cheapest first.
func (t *turn) openSale() []Event {
	in, year := t.intake(*t.time, "catalogue"), t.time.Year()
	sale := YearlingSale{Year: year, Open: true}
	for _, p := range in.catalogueMatings(trackLots, year-1) {
		r := in.put(in.conceive(p.sire, p.dam, year-1))
		sale.Lots = append(sale.Lots, Lot{Horse: r.No, Seller: engine.Track, Guide: t.time.Guide(r)})
	}
	slices.SortStableFunc(sale.Lots, func(a, b Lot) int { return cmp.Compare(a.Guide, b.Guide) })
	const words = "The yearlings are on show, and are sold as this meet ends."
	news := t.saleNews(sale, Item{Topic: OfFarm, Occasion: SaleOpened, Words: words})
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
	i := slices.IndexFunc(sale.Lots, func(l Lot) bool { return l.Horse == r.No })
	switch {
	case !t.time.IsYearling(r):
		return nil, fmt.Errorf("%s is not a yearling", r.Name)
	case c.Withdraw && i < 0:
		return nil, fmt.Errorf("%s is not in the sale", r.Name)
	case c.Withdraw:
		return sale.withdraw([]studbook.Record{r}), nil
	case i >= 0:
		sale.Lots[i].Reserve = c.Reserve
	case len(sale.Lots) >= MaxLots:
		return nil, fmt.Errorf("the sale is full: it takes %d yearlings", MaxLots)
	default:
		sale.Lots = append(sale.Lots, Lot{Horse: r.No, Seller: r.Owner, Guide: t.time.Guide(r), Reserve: c.Reserve})
	}
	return []Event{sale}, nil
}
