package stables

import (
	"cmp"
	"fmt"
	"slices"

	"hhr/crt"
	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/game/night"
	"hhr/internal/screen/describe"
	"hhr/internal/screen/help"
	"hhr/internal/screen/market"
	"hhr/internal/screen/payments"
	"hhr/internal/screen/poster"
	"hhr/internal/screen/session"
	"hhr/internal/screen/sound"
	"hhr/internal/screen/widgets"
)

// The rows of the sale. The prompt for a bid has those below.
const (
	nameRow   = 1
	lotRow    = nameRow + poster.LineRows
	bidRow    = lotRow + 2
	callRow   = bidRow + bannerRows
	prizeRow  = callRow + 1
	toComeRow = prizeRow + 2
	toBuyRow  = toComeRow + 1
	adviceRow = toBuyRow + 2
)

// runSale takes bids for one lot after another, until the sale is over or Esc leaves it.
func runSale(s *session.Session) error {
	defer s.Open(help.NightSale)()
	ring := market.Ring{Draw: drawRing, Key: restKey, OnKey: dealTheRest}
	for lot := s.View().Auction; lot != nil; lot = s.View().Auction {
		receipt, err := ring.TakeBids(s, lot.Horse)
		if err != nil {
			return err
		}
		if err := announce(s, lot.Horse, receipt); err != nil {
			return err
		}
	}
	return errMovedOn
}

// announce flashes how a lot ended. It waits for a key only if there are chips to collect.
func announce(s *session.Session, horse engine.ID, receipt game.Receipt) error {
	gone := s.View().Gone
	if gone == nil || gone.Horse != horse || gone.Bidder == "" {
		return nil
	}
	s.Begin("THE SALE")
	drawLot(s, lookUp(s), *gone)
	sound.Play(s.C, sound.Gavel)
	const sold = "G O N E !"
	if err := s.C.Flash((crt.Width-len(sold))/2, callRow, widgets.Head, sold); err != nil {
		return err
	}
	if !slices.ContainsFunc(receipt.Dues, func(due game.Due) bool { return due.Chips }) {
		return nil
	}
	s.C.Drain()
	return payments.Show(s, "SALE", receipt)
}

func drawRing(s *session.Session, talk []string) {
	v, t := s.View(), lookUp(s)
	if v.Auction == nil || v.Night == nil {
		return
	}
	lot := *v.Auction
	keys := []string{market.EnterHint(s, lot)}
	if s.IsMarshall() {
		keys = append(keys, restHint)
	}
	s.Begin("THE SALE", slices.Concat(keys, talk, []string{"Esc Back"})...)
	drawLot(s, t, lot)
	s.C.Center(callRow, widgets.Head, market.Call(s, lot))

	if t.hasTeams() {
		s.C.Center(prizeRow+1, widgets.Plain, teamsNote)
	}
	last, _ := t.lastRace()
	var toCome []string
	for _, id := range v.Night.Lots {
		r, _ := last.runner(id)
		toCome = append(toCome, fmt.Sprintf("%s %v", r.Horse.Name, r.Line))
	}
	x := s.C.Print(1, toComeRow, widgets.Plain, "Up next:    ")
	s.C.Print(x, toComeRow, widgets.Bright, cmp.Or(listInLine(toCome, crt.Width-1-x), "nothing"))
	drawTags(s.C, toBuyRow, "Yet to buy:", t.lacking(last))
	s.C.Paragraph(crt.Area(1, adviceRow, crt.Width-2, 2), widgets.Note, advice(s, t, lot))
	s.DrawChat(crt.Area(2, widgets.KeyRow-2, crt.Width-4, 2))
}

// drawLot draws the horse that is up, and the high bid in its bidder's colours.
func drawLot(s *session.Session, t tonight, lot game.Auction) {
	c := s.C
	last, _ := t.lastRace()
	horse, _ := last.runner(lot.Horse)
	poster.Write(c, crt.Rows(nameRow, poster.LineRows), widgets.Head, horse.Horse.Name)
	table := fieldTable("", last)
	c.Print(1, lotRow, widgets.Note, table.FormatHead())
	c.Print(1, lotRow+1, widgets.Bright, fieldRow(table, "", last, horse).Text)

	colors := banner{widgets.Bright, widgets.Bright.On(crt.Blue)}
	sum, words := lot.Minimum, fmt.Sprintf("Who will start at %v?", lot.Minimum)
	bidder, ok := t.stableWith(lot.Bidder)
	if ok {
		colors, sum, words = bidder.banner(c), lot.Bid, fmt.Sprintf("%v from %s", lot.Bid, bidder.label(crt.Width))
	}
	colors.draw(c, bidRow, describe.Figure(sum), words)

	prize := fmt.Sprintf("It runs in race %d, whose winner gets the sale's takings too", last.number)
	if last.Added > 0 {
		prize += fmt.Sprintf(": %v so far", last.Added)
	}
	c.Center(prizeRow, widgets.Plain, prize+".")
}

// advice says how to bid.
func advice(s *session.Session, t tonight, lot game.Auction) string {
	const rule = "Each stable may buy one. The last one left is dealt a runner, free.\n"
	next := s.View().UsualBid(lot)
	last, _ := t.lastRace()
	lacking := t.lacking(last)
	switch {
	case s.IsWatcher():
		return rule
	case s.IsMarshall() && len(lacking) > 0:
		return fmt.Sprintf("%sType a tag and an amount (%s %d), or a tag alone to bid %v.",
			rule, lacking[0].tag, (next+4*night.LeastBid)/money.Dollar, next)
	case slices.ContainsFunc(lacking, func(st stable) bool { return st.has(s.Me()) }):
		return fmt.Sprintf("%sType an amount, or B to bid %v. You have %v.", rule, next, s.Owner(s.Me()).Cash)
	}
	return rule + "Your stable has its runner."
}
