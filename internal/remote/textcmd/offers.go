package textcmd

import (
	"slices"
	"strconv"
	"strings"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/cli"
	"hhr/internal/game"
	"hhr/internal/remote/verbs"
	"hhr/internal/text/english"
)

// offerColumns are for a program. A person gets a sentence for each offer.
var offerColumns = dataColumns("offer", "status", "to_answer", "words")

func (c *Call) offerCommand() command {
	var sure bool
	return command{
		use: "offer [HORSE PRICE [TAG]]", short: "your offers, or offer to buy or sell a horse",
		who: player, most: many, lists: true,
		flags: yesFlag(&sure, c.byTrack("offer a price that is far from the horse's worth",
			"go past a caution: an odd price, or a horse that has run or is entered")),
		more: func() {
			c.printf("To buy another owner's horse: offer HORSE PRICE")
			c.printf("To sell yours, add the buyer's tag: offer HORSE PRICE TAG")
			c.paragraph("The seller pays the Track 5% of the price or of the value, whichever is more. " +
				"An offer stands for " + c.byTrack("five minutes", english.Span(game.LeagueOfferLife)) + ".")
			c.explainHorse()
		},
		run: func(words []string) error { return c.offer(words, sure) },
	}
}

func (c *Call) offer(words []string, sure bool) error {
	if len(words) == 0 {
		err := c.listOffers()
		if err == nil {
			c.printf("To buy a horse: offer HORSE 12000")
			c.printf("To sell one, add the buyer's tag: offer HORSE 12000 TAG")
		}
		return err
	}
	buyer, err := engine.ParseTag(words[len(words)-1])
	if err == nil {
		words = words[:len(words)-1]
	}
	if len(words) < 2 {
		return cli.Usagef("usage: offer HORSE PRICE to buy, or offer HORSE PRICE TAG to sell")
	}
	price, err := money.ParseDollars(words[len(words)-1])
	if err != nil {
		return cli.Usagef("the price comes after the horse: %w", err)
	}
	name := words[:len(words)-1]
	var h engine.Horse
	if buyer == "" {
		h, err = c.findHorse(name, func(h engine.Horse) bool { return h.Owner != engine.Track })
	} else {
		h, err = c.findOwn(name)
	}
	if err != nil {
		return err
	}
	return c.confirm(c.owner().Offer(h.ID, buyer, price, sure))
}

func (c *Call) listOffers() error {
	offers, err := c.owner().Offers()
	if err != nil {
		return err
	}
	v, t := c.view(), table{columns: c.leagueColumns(offerColumns, column{key: "lapses"})}
	for _, o := range offers {
		t.add(number(o.No), text(o.Status), truth(o.ToAnswer, ""), text(o.Words),
			leagueTime(v.League, o.Made.Add(v.OfferLife)).when(o.Status == game.Waiting))
		status := string(o.Status)
		if o.Status == game.Waiting {
			status = "waiting for " + english.List(o.Awaits())
		}
		c.printf("Offer %d, %s: %s.%s %s", o.No, status, o.Words, o.Notes, o.Lapses(v, c.clock()))
	}
	if !c.inText() {
		c.list(t)
	}
	if len(offers) == 0 {
		c.printf("There are no offers.")
	}
	i := slices.IndexFunc(offers, func(o verbs.Offer) bool { return o.ToAnswer })
	if i >= 0 {
		c.printf("To answer: accept %d, or decline %[1]d", offers[i].No)
	}
	return nil
}

func (c *Call) acceptCommand() command {
	var sure bool
	accept := func(u verbs.User, no int) (string, error) { return u.Accept(no, sure) }
	cmd := command{
		use: "accept [OFFER]", short: "agree to an offer, by its number", who: player, most: 1, lists: true,
		more: func() { c.printf("The deal is done once all have agreed, and cannot be undone.") },
		run:  func(words []string) error { return c.answerOffer(words, accept) },
	}
	if c.inLeague() {
		cmd.flags = yesFlag(&sure, "agree, though the horse has run or is entered")
	}
	return cmd
}

func (c *Call) declineCommand() command {
	return command{
		use: "decline [OFFER]", short: "turn an offer down, or withdraw yours", who: player, most: 1, lists: true,
		more: func() { c.printf("With no number it lists the offers.") },
		run:  func(words []string) error { return c.answerOffer(words, verbs.User.Decline) },
	}
}

func (c *Call) answerOffer(words []string, verb func(verbs.User, int) (string, error)) error {
	if len(words) == 0 {
		return c.listOffers()
	}
	no, err := strconv.Atoi(strings.TrimPrefix(words[0], "#"))
	if err != nil {
		return cli.Usagef("give the offer's number, which 'offer' shows")
	}
	return c.confirm(verb(c.owner(), no))
}
