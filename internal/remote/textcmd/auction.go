package textcmd

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/pflag"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/cli"
	"hhr/internal/game"
	"hhr/internal/remote/verbs"
	"hhr/internal/text/english"
	"hhr/internal/text/paper"
)

// lotColumns are for a program. A person is told the same in prose.
var lotColumns = dataColumns("id", "name", "class", "value", "minimum", "bidder", "bid", "least", "calls")

var forSaleColumns = []column{
	{key: "id", text: idColumn.text}, horseColumn, {key: "class", text: classColumn.text, spare: 2},
	{key: "value", text: valueColumn.text},
	{key: "st", text: paper.Figures("st", 3), spare: 1, folds: true},
	{key: "mid", text: paper.Figures("mid", 3), spare: 1, folds: true},
	{key: "str", text: paper.Figures("str", 3), spare: 1, folds: true},
}

func (c *Call) auctionCommand() command {
	if c.inLeague() {
		return c.saleCommand()
	}
	var race int
	return command{
		use: "auction [HORSE] [--race N]", short: "the horse in the ring, or have one put up",
		who: player, most: many, lists: true,
		flags: func(fs *pflag.FlagSet) { fs.IntVar(&race, "race", 0, "list the horses for sale that fit race `N`") },
		more: func() {
			c.printf("Any of the Track's horses can be put up. You have one request at a time.")
			c.paragraph("The computer Marshall sells it once nobody has bid for a while, so bid at once.")
			c.explainHorse()
		},
		run: func(words []string) error { return c.auction(words, race) },
	}
}

func (c *Call) auction(words []string, race int) error {
	switch {
	case race != 0 && len(words) > 0:
		return cli.Usagef("usage: auction HORSE, or auction --race N")
	case race != 0:
		return c.listForSale(race)
	case len(words) == 0:
		return c.showRing()
	}
	h, err := c.findForSale(words)
	if err != nil {
		return err
	}
	if err := c.confirm(c.owner().PutUp(h.ID)); err != nil {
		return err
	}
	least := c.view().Time.Asking(h) / money.Dollar
	c.printf("To follow the ring: auction. To bid once it is up: bid %d %d", least, h.ID)
	return nil
}

func (c *Call) listForSale(race int) error {
	horses, err := c.owner().ForSale(race)
	if err != nil {
		return err
	}
	t := c.forSaleTable(horses)
	hint := func(h engine.Horse) { // of the horse next to it, which is sure to be on show
		c.printf("To have one put up: auction %d", h.ID)
	}
	switch {
	case len(horses) == 0:
		c.list(t)
		c.printf("No horse that is for sale fits race %d.", race)
	case c.Prompt: // which shows a page at a time
		hint(horses[0])
		c.list(t)
	default:
		c.list(t)
		hint(horses[len(horses)-1])
	}
	return nil
}

func (c *Call) forSaleTable(horses engine.Register) table {
	t := table{columns: forSaleColumns}
	for _, h := range horses {
		t.add(forSaleCells(h)...)
	}
	return withPrices(t, c.view().Time, horses)
}

func forSaleCells(h engine.Horse) []cell {
	r := h.Ratings.Summary()
	return []cell{
		number(h.ID), text(h.Name), number(h.Class), dollars(h.Value()),
		number(r.Start), number(r.Middle), number(r.Stretch),
	}
}

func (c *Call) showRing() error {
	t := table{columns: lotColumns}
	lot, err := c.owner().Lot()
	switch {
	case errors.Is(err, verbs.ErrNoAuction):
		c.tellEmptyRing()
	case err != nil:
		return err
	default:
		c.Grant.Visit.ActAsOwner() // so that the lot waits while they think
		h, bidden := lot.Up, lot.Bidder != ""
		t.add(number(h.ID), text(h.Name), number(h.Class), dollars(h.Value()), dollars(lot.Minimum),
			text(lot.Bidder).when(bidden), dollars(lot.Bid).when(bidden), dollars(lot.Least()), number(lot.Calls))
		c.tellLot(lot)
	}
	if !c.inText() {
		c.list(t)
	}
	c.tellRequests()
	return nil
}

func (c *Call) tellEmptyRing() {
	v, last := c.view(), c.owner().LastLot()
	if last != "" {
		c.printf("%s", last)
	}
	c.printf("No horse is in the ring.")
	if v.Night != nil || c.user().Status().Over {
		return
	}
	race := v.Race
	if v.Field != nil {
		race = min(race+1, len(v.Card))
	}
	c.printf("To list those that fit a race: auction --race %d", race)
	c.printf("To have one put up: auction HORSE")
}

func (c *Call) tellLot(lot verbs.Lot) {
	about := fmt.Sprintf("class %d, worth %v", lot.Up.Class, lot.Up.Value())
	if lot.Line != "" {
		about = fmt.Sprintf("%s in race %d", lot.Line, len(c.view().Card))
	}
	c.printf("In the ring: %s (ID# %d), %s.", lot.Up.Name, lot.Up.ID, about)
	c.printf("%s %s", lot.Words, lot.Next.Sentence(c.Auth.Office.Now()))
	switch {
	case lot.Leading:
		c.printf("The high bid is yours.")
	case lot.Barred != "":
		c.printf("You cannot bid: %s.", lot.Barred)
	default:
		c.printf("The least bid is %v. To bid: bid %d %d", lot.Least(), lot.Usual/money.Dollar, lot.Up.ID)
	}
}

func (c *Call) tellRequests() {
	const mostNamed = 5
	v := c.view()
	var asked []string
	for _, r := range v.Requests {
		h, _ := v.Register.Horse(r.Horse)
		asked = append(asked, fmt.Sprintf("%s (%s)", h.Name, r.By))
	}
	if len(asked) > 0 {
		c.paragraph("Asked for: " + english.Some(asked, mostNamed) + ".")
	}
}

func (c *Call) bidCommand() command {
	if c.inLeague() {
		return c.sealedBidCommand()
	}
	var sure bool
	var syndicate string
	return command{
		use: "bid [AMOUNT [HORSE]] [--yes]", short: "bid on the horse in the ring", who: player, most: many,
		atOnce: true, // or it could wait, and land on the next lot
		flags: func(fs *pflag.FlagSet) {
			fs.BoolVar(&sure, "yes", false, "raise your own bid, or make one that seems to have a zero too many")
			fs.StringVar(&syndicate, "for", "", "bid for the syndicate `TAG`, which you manage")
		},
		more: func() {
			c.printf("AMOUNT is whole dollars, +500 to raise by that, or B for the next bid.")
			c.printf("B is the least that will do, or at a race night the next round sum.")
			c.printf("With HORSE, the bid is refused unless that horse is the one in the ring.")
			c.printf("A bid cannot be taken back. To say that you will bid no more: bid pass")
		},
		run: func(words []string) error { return c.bid(words, syndicate, sure) },
	}
}

func (c *Call) bid(words []string, syndicate string, sure bool) error {
	if len(words) == 0 {
		return c.showRing()
	}
	v := c.view()
	if v.Auction == nil {
		return verbs.ErrNoAuction
	}
	lot := *v.Auction
	bid := game.Bid{Horse: lot.Horse, For: engine.Tag(strings.ToUpper(syndicate))}
	if len(words) > 1 {
		h, err := c.findHorse(words[1:], func(h engine.Horse) bool { return h.ID == lot.Horse })
		if err != nil {
			return err
		}
		bid.Horse = h.ID
	}
	if strings.EqualFold(words[0], "pass") {
		return c.confirm(c.owner().Waive(bid.Horse))
	}
	amount, err := v.ReadBid(lot, words[0])
	if err != nil {
		return cli.Usagef("NO BID: %w", err)
	}
	bid.Amount = amount
	if strings.EqualFold(words[0], "B") && c.owner().Leads(bid) {
		bid.Amount = lot.Bid // which changes nothing
	}
	return c.confirm(c.owner().Bid(bid, sure))
}
