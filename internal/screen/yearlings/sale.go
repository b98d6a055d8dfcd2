// Package yearlings has the screens of the breeder's year: the yearling sale, and the turn of the year.
//
// Each takes the tag of the player whom it is for. An empty tag is for the room, which only looks.
package yearlings

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"hhr/crt"
	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/game/studbook"
	"hhr/internal/office"
	"hhr/internal/report/bloodstock"
	"hhr/internal/screen/farm"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/phrase"
)

var help = phrase.Help("yearlings")

// A catalogue is the screen of a sale that has yet to be held.
type catalogue struct {
	s    *session.Session
	tag  engine.Tag // empty unless the session acts for them
	time *game.Time
	bids map[studbook.No]money.Cents
	list *session.List[entry]
}

// Sale shows the yearlings that are for sale, and takes a player's bids and their own yearlings.
// It ends if the sale is held meanwhile. Between sales it shows the last prices.
func Sale(s *session.Session, tag engine.Tag) error {
	t := s.View().Time
	switch {
	case t == nil:
		return s.Refuse(game.ErrAgeless)
	case !t.Sale.Open:
		return prices(s, t, tag)
	}
	c := &catalogue{s: s, time: t}
	if s.ActsFor(tag) {
		c.tag = tag
	}
	err := c.show()
	if errors.Is(err, errSaleOver) {
		s.C.Drain()
		return nil
	}
	return err
}

var errSaleOver = errors.New("the yearlings have been sold")

func (c *catalogue) show() error {
	s := c.s
	defer widgets.Open(s.C, "The yearling sale", help("sale"))()
	defer s.Until(errSaleOver, func(v *game.View) bool { return v.Time == nil || !v.Time.Sale.Open })()
	c.list = session.NewList(crt.Rows(3, 14), catalogueTable, c.row)
	c.list.About, c.list.Empty = c.about, "No yearling is for sale."
	return s.Pick(&c.list.List, c.draw, c.act)
}

func (c *catalogue) draw() {
	s := c.s
	c.time = cmp.Or(s.View().Time, c.time)
	c.list.Items = slices.Concat(c.atHome(), entries(c.time))
	c.bids = map[studbook.No]money.Cents{}
	var total money.Cents
	for _, bid := range office.Ask(s.Office, func(q game.Query) []game.YearlingBid { return q.YearlingBids(c.tag) }) {
		c.bids[bid.Horse] = bid.Max
		total += bid.Max
	}
	s.BeginWithNote("THE YEARLING SALE", bloodstock.Date(c.time), "Esc Back")
	s.C.Line(1, widgets.Note, "Bids are secret. The hammer falls as this meet ends.")
	if c.tag == "" {
		return
	}
	owner, room := s.Owner(c.tag), max(c.time.FarmLimit(c.tag)-c.time.FarmSize(c.tag), 0)
	means := fmt.Sprintf("You have %v, and room for %d.", owner.Cash, room)
	if owner.Player.Chips {
		means = fmt.Sprintf("You have room for %d.", room)
	}
	if total > 0 {
		means += fmt.Sprintf(" Your bids come to %v.", total)
	}
	s.C.Line(2, widgets.Good, means)
}

// atHome lists the player's yearlings that are not in the sale.
func (c *catalogue) atHome() (own []entry) {
	for _, r := range c.time.Farm(c.tag) {
		_, listed := c.time.Sale.OpenLot(r.No)
		if !listed && c.time.IsYearling(r) {
			own = append(own, entry{Lot: game.Lot{Horse: r.No, Seller: r.Owner, Guide: c.time.Guide(r)}, horse: r})
		}
	}
	return own
}

func (c *catalogue) act(key crt.Key) error {
	e, chosen := c.list.Chosen()
	own := e.Seller == c.tag
	switch {
	case !chosen:
	case key == 'P', key == crt.Enter && c.tag == "":
		return farm.Pedigree(c.s, e.horse)
	case key == crt.Enter && own:
		defer c.follow(e.Horse)
		return c.consign(e)
	case key == crt.Enter:
		return c.bid(e)
	case key == 'W' && own && e.number > 0:
		defer c.follow(e.Horse)
		return c.s.Try(game.Consign{Horse: e.Horse, Withdraw: true})
	case key == 'W' && c.bids[e.Horse] > 0:
		return c.s.Try(game.YearlingBid{Horse: e.Horse, For: c.tag})
	}
	return nil
}

// follow keeps the bar on a horse that may have moved in the list.
func (c *catalogue) follow(horse studbook.No) {
	c.draw()
	c.list.At = max(slices.IndexFunc(c.list.Items, func(e entry) bool { return e.Horse == horse }), 0)
}
