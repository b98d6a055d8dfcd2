package report

import (
	"fmt"
	"slices"
	"strconv"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/report/art"
	"hhr/internal/report/bloodstock"
	"hhr/internal/text/english"
	"hhr/internal/text/paper"
)

var lotColumns = paper.Table{
	paper.Figures("LOT", 3), {Head: "YEARLING", Width: engine.MaxNameLen, Gap: 1}, {Head: "SEX", Width: 5},
	{Head: "LOOKS", Width: 5, Gap: 1}, {Head: "SELLER", Width: 6, Gap: 1}, paper.Figures("GUIDE", 10),
}

// The columns that end a lot's line, before the sale and after it.
var (
	catalogueColumns = paper.Table{paper.Figures("RESERVE", 10), {Head: "BID", Width: 6, Gap: 1}}
	priceColumns     = paper.Table{paper.Figures("PRICE", 10), {Head: "BUYER", Width: 6, Gap: 1}}
)

// yearlings gives the catalogue while the lots are on show, and afterwards the prices.
func yearlings(src Source, _ Options) (*paper.Doc, error) {
	v, err := src.timedView()
	if err != nil {
		return nil, err
	}
	t, sale := v.Time, v.Time.Sale
	if sale.Year == 0 {
		return nil, fmt.Errorf("there has been no yearling sale yet: its catalogue comes out at meet %d of a season",
			game.SaleMeet)
	}
	d := &paper.Doc{Title: "YEARLING SALE", Note: strconv.Itoa(sale.Year), File: "Yearling sale"}
	dateline, table := "The prices of "+d.Note, slices.Concat(lotColumns, priceColumns)
	if sale.Open {
		dateline, table = "The catalogue for "+d.Note, slices.Concat(lotColumns, catalogueColumns)
	}
	masthead(d, art.Slab, d.Title, dateline, func(d *paper.Doc) { d.Text(dateline + ".") })
	d.Gap()
	d.Paragraph(AboutSale(sale))
	d.Gap()
	d.Heading(table.Head())
	for i, lot := range sale.Lots {
		r, _ := t.Book.Find(lot.Horse)
		cells := []string{
			strconv.Itoa(i + 1), bloodstock.Name(t, r.No), bloodstock.Sex(r), bloodstock.Stars(r.Looks),
			string(lot.Seller), lot.Guide.String(),
		}
		about := fmt.Sprintf("%s. Likely class %s.", english.Capital(bloodstock.Parents(t, r)), bloodstock.Likely(t, r))
		lines := []paper.Line{table.Row(append(cells, lotEnding(sale, lot)...)...)}
		const indent = "     "
		for _, line := range paper.Wrap(about, d.Columns()-len(indent)) {
			lines = append(lines, paper.Plain(indent+line))
		}
		d.Keep(lines...)
		d.Gap()
	}
	d.Heading()
	return d, nil
}

func lotEnding(sale game.YearlingSale, lot game.Lot) []string {
	switch {
	case sale.Open && lot.Reserve == 0:
		return []string{"none", "______"}
	case sale.Open:
		return []string{lot.Reserve.String(), "______"}
	case lot.Buyer == "":
		return []string{"not sold"}
	case lot.Buyer == engine.Track:
		return []string{lot.Price.String(), "trade"}
	}
	return []string{lot.Price.String(), string(lot.Buyer)}
}

// AboutSale says how a sale will be held, or sums up how it went.
func AboutSale(sale game.YearlingSale) string {
	const guide = " Looks are marked out of five, and the guide is what such a yearling usually fetches."
	lots := english.Count(len(sale.Lots), "lot")
	if sale.Open {
		return fmt.Sprintf("%s, to be sold as this meet ends. Bids are secret, "+
			"and the highest pays just over the next. They can race in %d.", lots, sale.Year+1) + guide
	}
	var sold int
	var total, top money.Cents
	for _, lot := range sale.Lots {
		if lot.Buyer != "" {
			sold, total, top = sold+1, total+lot.Price, max(top, lot.Price)
		}
	}
	return fmt.Sprintf("%d of %s sold, for %v in all. The top price was %v.", sold, lots, total, top) +
		guide + " The trade is the buyers from elsewhere."
}
