package yearlings

import (
	"cmp"
	"fmt"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/game/studbook"
	"hhr/internal/report/bloodstock"
	"hhr/internal/screen/describe"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/english"
	"hhr/internal/text/paper"
)

var catalogueTable = paper.Table{
	paper.Figures("LOT", 3), {Head: "YEARLING", Width: engine.MaxNameLen}, {Width: 5}, {Head: "LOOKS", Width: 5},
	paper.Figures("LIKELY CLASS", 13), paper.Figures("GUIDE", 10), paper.Figures("YOUR BID", 11),
}

// An entry is a lot with its horse.
type entry struct {
	game.Lot
	number int // from 1; zero for a player's yearling that is not in the sale
	horse  studbook.Record
}

// entries returns the lots of a sale. A horse that the book has since forgotten has only a name.
func entries(t *game.Time) (all []entry) {
	for i, lot := range t.Sale.Lots {
		r, _ := t.Book.Find(lot.Horse)
		r.Name = bloodstock.Name(t, lot.Horse)
		all = append(all, entry{lot, i + 1, r})
	}
	return all
}

func (c *catalogue) row(e entry) crt.Row {
	r, number, own, attr := e.horse, fmt.Sprint(e.number), "", widgets.Plain
	switch {
	case e.number == 0:
		number, own, attr = "-", "keeping", widgets.Head
	case e.Seller == c.tag:
		own, attr = "selling", widgets.Head
	case c.bids[e.Horse] > 0:
		own, attr = c.bids[e.Horse].String(), widgets.Good
	}
	return describe.Row(catalogueTable, attr,
		number, r.Name, bloodstock.Sex(r), bloodstock.Stars(r.Looks), bloodstock.Likely(c.time, r), e.Guide, own)
}

func (c *catalogue) about(e entry) {
	c.s.Keys(append(c.keys(e), "Esc Back")...)
	t, r := c.time, e.horse
	sire, _ := t.Book.Find(r.Sire)
	dam, _ := t.Book.Find(r.Dam)
	c.s.C.Fill(crt.Rows(17, 1), widgets.Frame, '─')
	c.s.C.Line(18, widgets.Bright, "By     "+parent(sire))
	c.s.C.Line(19, widgets.Bright, "Out of "+parent(dam))
	words := english.Capital(bloodstock.LooksInFull(r.Looks)) + "."
	sort := bloodstock.Sort(sire, dam)
	if sort != "" {
		words += " Bred to be " + sort + "."
	}
	words += fmt.Sprintf(" Races from %d.", bloodstock.RacesFrom(r))
	switch {
	case e.number == 0:
		words += " Yours, and not in the sale."
	case e.Reserve > 0:
		words += fmt.Sprintf(" Offered by %s, with a reserve of %v.", describe.Owner(e.Seller), e.Reserve)
	default:
		words += fmt.Sprintf(" Offered by %s.", describe.Owner(e.Seller))
	}
	c.s.Explain(20, 3, widgets.Note, words)
}

func parent(r studbook.Record) string {
	if r.Stays == 0 {
		return cmp.Or(r.Name, "unknown")
	}
	name := paper.Left(r.Name, engine.MaxNameLen)
	return fmt.Sprintf("%s  class %d, %v, %s", name, r.Best, r.Style, bloodstock.Furlongs(r.Stays))
}

func (c *catalogue) keys(e entry) []string {
	switch {
	case c.tag == "":
		return []string{"Enter Pedigree"}
	case e.number == 0:
		return []string{"Enter Put in the sale", "P Pedigree"}
	case e.Seller == c.tag:
		return []string{"Enter Change the reserve", "W Withdraw", "P Pedigree"}
	case c.bids[e.Horse] > 0:
		return []string{"Enter Change the bid", "W Withdraw it", "P Pedigree"}
	}
	return []string{"Enter Bid", "P Pedigree"}
}
