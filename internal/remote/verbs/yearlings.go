package verbs

import (
	"fmt"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/game/studbook"
	"hhr/internal/report"
	"hhr/internal/report/bloodstock"
	"hhr/internal/screen/describe"
)

// A YearlingSale is the catalogue, or else the last prices.
type YearlingSale struct {
	Time  *game.Time
	Open  bool
	About string
	Lots  []Yearling
}

// A Yearling is a lot, with its horse.
type Yearling struct {
	game.Lot
	Record studbook.Record // only a number and a name, if the book has since forgotten it
	Bid    money.Cents     // the user's
}

// Outcome says how the lot went, once the sale is over.
func (y Yearling) Outcome() string {
	switch y.Buyer {
	case "":
		return "not sold"
	case engine.Track:
		return fmt.Sprintf("%v to the trade", y.Price)
	}
	return fmt.Sprintf("%v to %s", y.Price, y.Buyer)
}

// YearlingSale returns the sale, with the user's own bids and nobody else's.
func (u User) YearlingSale() (YearlingSale, error) {
	return lookInTime(u, func(q game.Query, t *game.Time) (YearlingSale, error) {
		bids := map[studbook.No]money.Cents{}
		for _, b := range q.YearlingBids(u.Tag()) {
			bids[b.Horse] = b.Max
		}
		sale := YearlingSale{Time: t, Open: t.Sale.Open, About: aboutSale(t)}
		for _, lot := range t.Sale.Lots {
			r, _ := t.Book.Find(lot.Horse)
			r.No, r.Name = lot.Horse, bloodstock.Name(t, lot.Horse)
			sale.Lots = append(sale.Lots, Yearling{lot, r, bids[lot.Horse]})
		}
		return sale, nil
	})
}

func aboutSale(t *game.Time) string {
	next := fmt.Sprintf("The next sale is at meet %d of %d.", game.SaleMeet, bloodstock.NextSale(t))
	switch {
	case t.Sale.Open:
		return report.AboutSale(t.Sale)
	case t.Sale.Year == 0:
		return "There has been no yearling sale yet. " + next
	}
	return fmt.Sprintf("In %d, %s %s", t.Sale.Year, report.AboutSale(t.Sale), next)
}

// BidForYearling leaves the most that the user would pay for a lot, or with zero takes that back.
// It gives a Caution about a sum that most likely has a zero too many.
func (u User) BidForYearling(no studbook.No, most money.Cents, sure bool) (string, error) {
	bid := game.YearlingBid{Horse: no, For: u.Tag(), Max: most}
	words, err := lookOwnInTime(u, func(q game.Query, t *game.Time) (string, error) {
		if _, err := q.Quote(bid); err != nil {
			return "", err
		}
		lot, _ := t.Sale.OpenLot(no)
		name := bloodstock.Name(t, no)
		switch {
		case most == 0:
			return fmt.Sprintf("You have no bid for %s now.", name), nil
		case !sure && most >= describe.SlipFactor*max(lot.Guide, lot.Reserve):
			return "", Caution(fmt.Sprintf("The guide for %s is only %v. Bid up to %v?", name, lot.Guide, most))
		}
		const left = "You bid up to %v for %s. It holds no money, and counts up to what you have as the meet ends."
		return fmt.Sprintf(left, most, name), nil
	})
	if err != nil {
		return "", err
	}
	return u.confirmed(bid, words)
}

// Consign puts one of the user's yearlings in the sale, changes its reserve, or takes it out.
func (u User) Consign(c game.Consign) (string, error) {
	t, err := u.Time()
	if err != nil {
		return "", err
	}
	name := bloodstock.Name(t, c.Horse)
	switch {
	case c.Withdraw:
		return u.confirmed(c, name+" is out of the sale.")
	case c.Reserve == 0:
		return u.confirmed(c, name+" is in the sale, with no reserve.")
	}
	return u.confirmed(c, fmt.Sprintf("%s is in the sale, with a reserve of %v.", name, c.Reserve))
}
