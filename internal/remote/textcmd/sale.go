package textcmd

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/spf13/pflag"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/cli"
	"hhr/internal/game"
	"hhr/internal/remote/verbs"
	"hhr/internal/screen/describe"
)

func (c *Call) howTheSaleGoes() string {
	return "You bid the most that you would pay, in secret. At the close the highest bidder " +
		"pays $1 over the next, and at least " + verbs.LeastPrice(c.view()) + "."
}

// saleCommand is auction in a league, which has no ring.
func (c *Call) saleCommand() command {
	var race int
	var all bool
	return command{
		use: "auction [HORSE] [--race N]", short: "the sale by sealed bids, and what is in it",
		who: player, most: many, lists: true, dates: c.tellSaleCloses,
		flags: func(fs *pflag.FlagSet) {
			fs.IntVar(&race, "race", 0, "list the best horses for sale that fit race `N`")
			fs.BoolVar(&all, "all", false, "list every one that fits it")
		},
		more: func() {
			c.paragraph("Any of the Track's horses is for sale. " + c.howTheSaleGoes())
			c.explainHorse()
		},
		run: func(words []string) error {
			switch {
			case len(words) > 0:
				return c.showForSale(words, race)
			case race != 0:
				return c.showShortlist(race, all)
			}
			return c.showSale()
		},
	}
}

func (c *Call) tellSaleCloses() {
	if v := c.view(); v.League != nil {
		c.paragraph(verbs.SaleCloses(v, c.clock()))
		c.tellNextRace()
	}
}

func (c *Call) showSale() error {
	c.paragraph("Any of the Track's horses is for sale. " + c.howTheSaleGoes())
	bids, err := c.ownLodged(game.LodgedBid)
	if err != nil {
		return err
	}
	c.listLodged(bids, nil)
	race, err := c.owner().RaceToBuyFor()
	if err != nil {
		return err
	}
	race = cmp.Or(race, c.view().FirstOpen())
	if race != 0 {
		c.printf("To list those that fit a race: auction --race %d", race)
	}
	c.printf("To bid: bid HORSE MAX")
	return nil
}

func (c *Call) findForSale(words []string) (engine.Horse, error) {
	return c.findHorse(words, func(h engine.Horse) bool { return h.Owner == engine.Track })
}

func (c *Call) showForSale(words []string, race int) error {
	found, err := c.findForSale(words)
	if err != nil {
		return err
	}
	if found.Owner != engine.Track {
		return fmt.Errorf("%s belongs to %s. To buy it: offer %d PRICE", found.Name, found.Owner, found.ID)
	}
	h, err := c.owner().Horse(found.ID)
	if err != nil {
		return err
	}
	bids, err := c.ownLodged(game.LodgedBid)
	if err != nil {
		return err
	}
	if !c.inText() {
		c.list(c.forSaleTable(engine.Register{h.Horse}))
	}
	c.paragraph(fmt.Sprintf("%s (ID# %d) is class %d, and worth %v. %s", h.Name, h.ID, h.Class, h.Value(), h.Plans()))
	if h.Age > 0 {
		c.paragraph(fmt.Sprintf("%s The Track asks %v.", h.Condition(), h.Asking))
	}
	doubts := describe.EntryDoubts(c.view(), race, h.Horse, h.Prospects)
	if doubts != "" {
		c.paragraph(fmt.Sprintf("Think twice about race %d.%s", race, doubts))
	}
	c.paragraph(c.howTheSaleGoes())
	for i, l := range bids {
		if l.Horse == h.ID {
			c.tellLodged(bids[i : i+1])
		}
	}
	c.printf("%s", c.bidHint(h.Horse, race))
	return nil
}

// bidHint gives the least bid for a horse, to run in a race unless that is zero.
func (c *Call) bidHint(h engine.Horse, race int) string {
	least := c.view().Time.Asking(h) / money.Dollar
	if race == 0 {
		return fmt.Sprintf("To bid: bid %d %d", h.ID, least)
	}
	return fmt.Sprintf("To bid, and enter it if you win: bid %d %d --race %d", h.ID, least, race)
}

// sealedBidCommand is bid in a league.
func (c *Call) sealedBidCommand() command {
	var sure bool
	var race int
	return command{
		use: "bid [HORSE MAX] [--race N]", short: "lodge the most that you would pay for a horse",
		who: player, most: many, dates: c.tellSaleCloses,
		flags: func(fs *pflag.FlagSet) {
			fs.IntVar(&race, "race", 0, "enter the horse in race `N` if you win it, and hold the fees too")
			fs.BoolVar(&sure, "yes", false, "go past a caution: a claim, a supplement or a zero too many")
		},
		more: func() {
			c.paragraph(c.howTheSaleGoes() + " Of two equal bids, the earlier wins.")
			c.paragraph("MAX is whole dollars, and is held back until then. A new bid for a horse replaces your last.")
			c.explainHorse()
		},
		run: func(words []string) error { return c.sealedBid(words, race, sure) },
	}
}

func (c *Call) sealedBid(words []string, race int, sure bool) error {
	const usage = "a league sells by sealed bids, with the horse first: bid HORSE MAX"
	if len(words) == 0 {
		return c.showSale()
	}
	if len(words) == 1 {
		return cli.Usagef(usage)
	}
	most, err := money.ParseDollars(words[len(words)-1])
	if err != nil {
		return cli.Usagef("NO BID: %w; %s", err, usage)
	}
	h, err := c.findForSale(words[:len(words)-1])
	if errors.Is(err, verbs.ErrNoSuchHorse) {
		return fmt.Errorf("%w; %s", err, usage)
	}
	if err != nil {
		return err
	}
	return c.confirm(c.owner().LodgeBid(h.ID, most, race, sure))
}
