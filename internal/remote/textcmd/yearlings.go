package textcmd

import (
	"slices"

	"github.com/spf13/pflag"

	"hhr/engine/money"
	"hhr/internal/cli"
	"hhr/internal/game"
	"hhr/internal/game/studbook"
	"hhr/internal/remote/verbs"
	"hhr/internal/report/bloodstock"
	"hhr/internal/text/paper"
)

var yearlingColumns = []column{
	bookColumn, horseColumn,
	{key: "sex", text: paper.Column{Head: "S", Width: 1}, spare: 5},
	{key: "looks", text: paper.Column{Head: "LOOKS", Width: 5}, spare: 4, folds: true},
	{key: "likely", text: paper.Figures("CLASS", 11), spare: 3, folds: true},
	{key: "guide", text: paper.Figures("GUIDE", 8)},
	{key: "sire"}, {key: "dam"}, {key: "seller"},
	{key: "reserve", text: paper.Figures("RESERVE", 8), spare: 2, folds: true},
	{key: "bid", text: paper.Figures("YOUR BID", 8), spare: 1, folds: true},
	{key: "price"}, {key: "buyer"},
	{text: paper.Column{Head: "WENT", Whole: true}, spare: 1, folds: true},
}

func (c *Call) yearlingsCommand() command {
	var sure bool
	return command{
		use: "yearlings [HORSE MAX]", short: "the yearling sale, or bid in it", most: many, lists: true,
		flags: yesFlag(&sure, "make a bid that seems to have a zero too many"),
		more: func() {
			c.paragraph("MAX is the most that you would pay, in whole dollars, and is secret. " +
				"A new bid replaces your last, and 0 takes it back. Between sales you get the last prices.")
			c.explainRecord()
		},
		run: func(words []string) error {
			sale, err := c.owner().YearlingSale()
			switch {
			case err != nil:
				return err
			case len(words) > 0:
				return c.bidForYearling(sale, words, sure)
			}
			c.listYearlings(sale)
			return nil
		},
	}
}

func (c *Call) listYearlings(sale verbs.YearlingSale) {
	now, t := sale.Time, table{columns: yearlingColumns}
	for _, y := range sale.Lots {
		r, sold, known := y.Record, y.Buyer != "", y.Record.Sex != ""
		t.add(bookNumber(r.No), text(r.Name), text(r.Sex),
			number(r.Looks).shownAs(bloodstock.Stars(r.Looks)).when(known),
			text(bloodstock.Likely(now, r)).when(known).shownIf(sale.Open), dollars(y.Guide),
			text(bloodstock.Name(now, r.Sire)), text(bloodstock.Name(now, r.Dam)), text(y.Seller),
			dollars(y.Reserve).when(y.Reserve > 0).shownIf(sale.Open), dollars(y.Bid).when(y.Bid > 0),
			dollars(y.Price).when(sold), text(y.Buyer).when(sold), text(y.Outcome()).when(!sale.Open))
	}
	c.paragraph(sale.About)
	c.list(t.lessBlankColumns())
	if sale.Open {
		c.printf("To bid: yearlings HORSE MAX. To look closer: pedigree HORSE. To sell: consign")
	}
}

func (c *Call) bidForYearling(sale verbs.YearlingSale, words []string, sure bool) error {
	const usage = "usage: yearlings HORSE MAX"
	if len(words) == 1 {
		return cli.Usagef(usage)
	}
	most, err := money.ParseDollars(words[len(words)-1])
	if err != nil {
		return cli.Usagef("NO BID: %w; %s", err, usage)
	}
	var lots []studbook.Record
	for _, y := range sale.Lots {
		lots = append(lots, y.Record)
	}
	r, err := findAmong(lots, words[:len(words)-1], "in the sale")
	if err != nil && sale.Open { // or the refusal of the bid says when it opens
		return err
	}
	return c.confirm(c.owner().BidForYearling(r.No, most, sure))
}

func (c *Call) consignCommand() command {
	var withdraw bool
	return command{
		use: "consign [HORSE [RESERVE]]", short: "put a yearling of yours in the sale", most: many, lists: true,
		flags: func(fs *pflag.FlagSet) { fs.BoolVar(&withdraw, "withdraw", false, "take it out of the sale") },
		more: func() {
			c.paragraph("If the bidding stops below RESERVE, the yearling comes home. " +
				"Left out, that is what it counts for on your farm; 0 is no reserve.")
			c.explainRecord()
		},
		run: func(words []string) error { return c.consign(words, withdraw) },
	}
}

func (c *Call) consign(words []string, withdraw bool) error {
	f, err := c.owner().Farm()
	switch {
	case err != nil:
		return err
	case len(words) == 0 && withdraw:
		return cli.Usagef("usage: consign HORSE --withdraw")
	case len(words) == 0:
		c.listOwnYearlings(f)
		return nil
	}
	r, rest, err := c.cutStock(words)
	if err != nil {
		return err
	}
	reserve := f.Time.UsualReserve(r)
	if len(rest) > 0 {
		reserve, err = money.ParseDollars(joinWords(rest))
	}
	if err != nil {
		return cli.Usagef("%w; usage: consign HORSE RESERVE", err)
	}
	return c.confirm(c.owner().Consign(game.Consign{Horse: r.No, Reserve: reserve, Withdraw: withdraw}))
}

func (c *Call) listOwnYearlings(f verbs.Farm) {
	other := func(r studbook.Record) bool { return !f.Time.IsYearling(r) }
	own := slices.DeleteFunc(slices.Clone(f.Stock), other)
	c.listStock(f, own)
	switch {
	case len(own) == 0:
		c.printf("You have no yearling.")
	case f.Time.Sale.Open:
		const hint = "Give a horse and a reserve, as in: consign %s %d"
		c.printf(hint, verbs.BookNumber(own[0].No), f.Time.UsualReserve(own[0])/money.Dollar)
	default:
		c.printf("The sale takes them only during meet %d of a season.", game.SaleMeet)
	}
}
