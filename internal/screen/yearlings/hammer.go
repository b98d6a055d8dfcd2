package yearlings

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"hhr/crt"
	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/screen/farm/scenery"
	"hhr/internal/screen/poster"
	"hhr/internal/screen/session"
	"hhr/internal/screen/sound"
	"hhr/internal/screen/widgets"
)

// callTime is how long each of the auctioneer's calls stays on show.
const callTime = 650 * time.Millisecond

// The parts of the ring, between the yearling and the auctioneer.
var (
	boardArea  = crt.Area(30, 8, 28, 3)
	patterArea = crt.Area(25, 13, 36, 3)
)

// Hammer calls the lots of the last sale that concern a player, and the dearest, and then lists all the prices.
// The room is shown those that a player at the table sold or bought. Before a sale is held it shows nothing.
func Hammer(s *session.Session, tag engine.Tag) error {
	t := s.View().Time
	if t == nil || t.Sale.Open || len(t.Sale.Lots) == 0 {
		return nil
	}
	lots := entries(t)
	top := topper(lots)
	for _, e := range lots {
		wanted := e.number == top || e.concerns(tag) || tag == "" && atTable(s, e)
		if !wanted {
			continue
		}
		err := ring{s: s, time: t, tag: tag, lot: e, top: e.number == top}.show()
		if errors.Is(err, crt.ErrEsc) {
			break
		}
		if err != nil {
			return err
		}
	}
	return prices(s, t, tag)
}

func atTable(s *session.Session, e entry) bool {
	return slices.ContainsFunc([]engine.Tag{e.Seller, e.Buyer}, func(tag engine.Tag) bool {
		p := s.Player(tag)
		return p.Tag != "" && p.AtTable()
	})
}

// A call is what the auctioneer says, with the bid that stands.
type call struct {
	bid   money.Cents
	words string
}

// calls climbs to a price. Only the price is real: the bids on the way are for show, and name nobody.
func calls(price money.Cents) (all []call) {
	const step = 100 * money.Dollar
	climb := []struct {
		percent int
		words   string
	}{
		{25, "Who will start me?"}, {40, "Thank you, sir."}, {55, "And at the back."}, {70, "Look at that walk!"},
		{82, "On the rail, now."}, {92, "Do I hear more?"},
	}
	for _, c := range climb {
		bid := price.Percent(c.percent).Floor(step)
		if bid > 0 && !slices.ContainsFunc(all, func(earlier call) bool { return earlier.bid == bid }) {
			all = append(all, call{bid, c.words})
		}
	}
	return append(all, call{price, "All done?"}, call{price, "Going once..."}, call{price, "Going twice..."})
}

// A ring is the screen on which one lot is sold.
type ring struct {
	s    *session.Session
	time *game.Time
	tag  engine.Tag
	lot  entry
	top  bool // no lot fetched more
}

// show calls the lot, and waits for Enter. Esc gives crt.ErrEsc.
func (r ring) show() error {
	c := r.s.C
	defer widgets.Open(c, "The sale ring", help("hammer"))()
	if err := r.callBids(); err != nil {
		return err
	}
	tune, verdict, color := sound.Gavel, "Sold!", widgets.Bright
	switch r.lot.Buyer {
	case "":
		verdict, color = "Unsold", widgets.Bad
	case r.tag:
		tune, verdict, color = sound.Fanfare, "Yours!", widgets.Good
	}
	sound.Play(c, tune)
	defer c.Live(func() {
		r.draw(r.lot.Price, "Enter Go on")
		poster.Write(c, patterArea, color, verdict)
		words := outcome(r.s, r.lot, r.tag)
		if r.top {
			words += " That tops the sale."
		}
		poster.Center(c, crt.Area(1, 21, crt.Width-2, 2), color, words)
	})()
	_, err := widgets.EscAsError(c.Choose(crt.Enter, crt.Space))
	return err
}

// callBids runs up to the fall of the hammer, or until a key hurries it.
func (r ring) callBids() error {
	c := r.s.C
	for _, next := range calls(r.lot.Price) {
		sound.Play(c, sound.Peg)
		stop := c.Live(func() {
			r.draw(next.bid, "Enter Hurry")
			poster.Center(c, patterArea, widgets.Bright, next.words)
		})
		key, err := widgets.EscAsError(c.Pause(callTime))
		stop()
		if key != crt.Timeout {
			return err
		}
	}
	return nil
}

func (r ring) draw(bid money.Cents, enter string) {
	c, e := r.s.C, r.lot
	r.s.BeginWithNote("THE YEARLING SALE", fmt.Sprint(r.time.Sale.Year), enter, "Esc All the prices")
	poster.Write(c, crt.Rows(1, 6), widgets.Head, strings.TrimPrefix(bid.String(), "$")) // big letters have no $
	scenery.Ring(c, 18, e.Horse)
	board := c.DoubleBox(boardArea, widgets.Frame, fmt.Sprint("LOT ", e.number))
	poster.Center(c, board, widgets.Bright, e.horse.Name)
	c.Center(19, widgets.Bright, breeding(r.time, e))
	note := fmt.Sprintf("Bid: %v.  Guide: %v.", bid, e.Guide)
	switch {
	case e.Seller == r.tag:
		note += "  You are the seller."
	case e.concerns(r.tag):
		note += "  You are a bidder."
	}
	c.Center(20, widgets.Note, note)
}
