package yearlings

import (
	"cmp"
	"fmt"
	"slices"

	"hhr/crt"
	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/report/bloodstock"
	"hhr/internal/screen/describe"
	"hhr/internal/screen/farm"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/english"
	"hhr/internal/text/paper"
)

var priceTable = paper.Table{
	paper.Figures("LOT", 3), {Head: "YEARLING", Width: engine.MaxNameLen}, paper.Figures("GUIDE", 11),
	paper.Figures("PRICE", 14), {Head: "SELLER", Width: 6, Gap: 1}, {Head: "BUYER", Width: 10},
}

// concerns reports whether a player offered a lot, or bid for it.
func (e entry) concerns(tag engine.Tag) bool {
	return tag != "" && (e.Seller == tag || slices.Contains(e.Bidders, tag))
}

// proceeds is what the seller gets.
func (e entry) proceeds() money.Cents { return e.Price - engine.Commission(e.Price) }

// topper returns the number of the dearest lot that was sold, or zero.
func topper(lots []entry) int {
	sold := slices.DeleteFunc(slices.Clone(lots), func(e entry) bool { return e.Buyer == "" })
	if len(sold) == 0 {
		return 0
	}
	return slices.MaxFunc(sold, func(a, b entry) int { return cmp.Compare(a.Price, b.Price) }).number
}

// prices lists what the lots of the last sale fetched.
func prices(s *session.Session, t *game.Time, tag engine.Tag) error {
	const format = "The next yearlings are on show during meet %d of %d."
	next := fmt.Sprintf(format, game.SaleMeet, bloodstock.NextSale(t))
	if len(t.Sale.Lots) == 0 {
		return s.C.Alert("THE YEARLING SALE", next)
	}
	defer widgets.Open(s.C, "The yearling sale", help("prices"))()
	list := session.NewList(crt.Rows(3, 15), priceTable, func(e entry) crt.Row { return priceRow(e, tag) })
	list.Items = entries(t)
	list.At = max(slices.IndexFunc(list.Items, func(e entry) bool { return e.concerns(tag) }), 0)
	list.About = func(e entry) {
		s.C.Fill(crt.Rows(18, 1), widgets.Frame, '─')
		s.Explain(19, 4, widgets.Bright, breeding(t, e)+"\n"+outcome(s, e, tag))
	}
	draw := func() {
		note := fmt.Sprint("PRICES OF ", t.Sale.Year)
		s.BeginWithNote("THE YEARLING SALE", note, "Enter Go on", "P Pedigree", "Esc Back")
		s.C.Line(1, widgets.Note, next)
	}
	return s.Pick(&list.List, draw, func(key crt.Key) error {
		e, _ := list.Chosen()
		switch key {
		case crt.Enter:
			return widgets.ErrDone
		case 'P':
			return farm.Pedigree(s, e.horse)
		}
		return nil
	})
}

func priceRow(e entry, tag engine.Tag) crt.Row {
	attr, seller, buyer := widgets.Plain, string(e.Seller), string(e.Buyer)
	if e.concerns(tag) {
		attr = widgets.Head
	}
	if e.Seller == engine.Track {
		seller = "Track"
	}
	switch e.Buyer {
	case "":
		buyer = "not sold"
	case engine.Track:
		buyer = "the trade"
	}
	return describe.Row(priceTable, attr, e.number, e.horse.Name, e.Guide, e.Price, seller, buyer)
}

// breeding is one line: "Colt by Nashua out of Small Change."
func breeding(t *game.Time, e entry) string {
	parents := bloodstock.Parents(t, e.horse)
	if parents == "" {
		return ""
	}
	return english.Capital(bloodstock.Sex(e.horse)) + " " + parents + "."
}

// outcome says how a lot ended, to the player with a tag.
func outcome(s *session.Session, e entry, tag engine.Tag) string {
	buyer := "the trade"
	if e.Buyer != engine.Track {
		buyer = cmp.Or(s.Player(e.Buyer).Name, string(e.Buyer))
	}
	switch {
	case e.Buyer == "":
		return fmt.Sprintf("Not sold: the bidding stopped at %v, under the reserve of %v.", e.Price, e.Reserve)
	case e.Buyer == tag:
		return fmt.Sprintf("Yours, for %v! %s races from %d.", e.Price, e.horse.Name, bloodstock.RacesFrom(e.horse))
	case e.Seller == tag:
		return fmt.Sprintf("Sold to %s. You get %v, after commission.", buyer, e.proceeds())
	case e.concerns(tag):
		return fmt.Sprintf("You were outbid. Sold to %s, for %v.", buyer, e.Price)
	}
	return fmt.Sprintf("Sold to %s, for %v.", buyer, e.Price)
}
