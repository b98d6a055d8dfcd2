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
	"hhr/internal/screen/describe"
	"hhr/internal/screen/farm"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/english"
	"hhr/internal/text/paper"
	"hhr/internal/text/phrase"
)

var help = phrase.Help("yearlings")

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

// A catalogue is the screen of a sale that has yet to be held.
type catalogue struct {
	s    *session.Session
	tag  engine.Tag // empty unless the session acts for them
	time *game.Time
	bids map[studbook.No]money.Cents
	list *session.List[entry]
}

// Sale shows the yearlings that are for sale, and takes a player's bids and their own yearlings.
// Between sales it shows the last prices.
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
		return Hammer(s, tag)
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
	cash, room := s.Owner(c.tag).Cash, max(c.time.FarmLimit(c.tag)-c.time.FarmSize(c.tag), 0)
	means := fmt.Sprintf("You have %v, and room for %d.", cash, room)
	if total > 0 {
		means += fmt.Sprintf(" Your bids come to %v.", total)
	}
	s.C.Line(2, widgets.Good, means)
}

// atHome lists the player's yearlings that are not in the sale.
func (c *catalogue) atHome() (own []entry) {
	for _, r := range c.time.Farm(c.tag) {
		_, listed := c.time.Sale.OpenLot(r.No)
		if !listed && r.Stage == studbook.Young && r.Age(c.time.Year()) == 1 {
			own = append(own, entry{Lot: game.Lot{Horse: r.No, Seller: r.Owner, Guide: c.time.Guide(r)}, horse: r})
		}
	}
	return own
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
	return fmt.Sprintf("%s  class %d, %v, %d furlongs", paper.Left(r.Name, engine.MaxNameLen), r.Best, r.Style, r.Stays)
}

func (c *catalogue) keys(e entry) []string {
	switch {
	case c.tag == "":
		return []string{"Enter Pedigree"}
	case e.number == 0:
		return []string{"Enter Put in the sale", "T Pedigree"}
	case e.Seller == c.tag:
		return []string{"Enter Change the reserve", "W Withdraw", "T Pedigree"}
	case c.bids[e.Horse] > 0:
		return []string{"Enter Change the bid", "W Withdraw it", "T Pedigree"}
	}
	return []string{"Enter Bid", "T Pedigree"}
}

func (c *catalogue) act(key crt.Key) error {
	e, chosen := c.list.Chosen()
	own := e.Seller == c.tag
	switch {
	case !chosen:
	case key == 'T', key == crt.Enter && c.tag == "":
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
