package market

import (
	"errors"
	"fmt"
	"slices"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/screen/describe"
	"hhr/internal/screen/help"
	"hhr/internal/screen/payments"
	"hhr/internal/screen/register"
	"hhr/internal/screen/session"
	"hhr/internal/screen/sound"
	"hhr/internal/screen/widgets"
)

// followAuction takes bids in the auction that is going on, and shows how it ends.
func followAuction(s *session.Session) error {
	lot := s.View().Auction
	if lot == nil {
		return nil
	}
	defer s.Open(help.Auction.ThenIf(s.View().Time != nil, help.AskedPrice))()
	receipt, err := Ring{Draw: drawAuction}.TakeBids(s, lot.Horse)
	if left := s.View().Auction; errors.Is(err, crt.ErrEsc) && s.IsMarshall() && left != nil && left.Bidder == "" {
		return s.Try(game.PassLot{})
	}
	if err != nil {
		return crt.SkipEsc(err)
	}
	v := s.View()
	h, _ := v.Register.Horse(lot.Horse)
	s.Begin("AUCTION")
	register.DrawHorse(s, h.ID)
	ended := game.Auction{Horse: h.ID}
	if v.Gone != nil && v.Gone.Horse == h.ID && v.Gone.Bidder != "" {
		ended = *v.Gone
		sound.Play(s.C, sound.Gavel)
	}
	s.C.Center(19, widgets.Head, describe.Gone(h, ended))
	if len(receipt.Dues) > 0 {
		return payments.Show(s, "SALE", receipt)
	}
	s.Keys("Enter Go on")
	s.C.Drain()
	_, err = s.C.Choose(crt.Enter, crt.Space)
	return err
}

// nextCall is what the auctioneer's next call will do, by the number of calls made.
var nextCall = [...]string{"calls going once.", "calls going twice.", "passes the horse, unsold."}

// DrawAuction draws the auction that is going on, for a screen that takes no bids.
func DrawAuction(s *session.Session) { drawAuction(s, nil) }

func drawAuction(s *session.Session, talk []string) {
	c, v := s.C, s.View()
	lot := v.Auction
	if lot == nil {
		return
	}
	leave := "Esc Leave the ring"
	if enterBids(s, *lot) {
		leave = "Esc Pass"
	}
	s.Begin("AUCTION", slices.Concat([]string{EnterHint(s, *lot)}, talk, []string{leave})...)
	register.DrawHorse(s, lot.Horse)
	h, _ := v.Register.Horse(lot.Horse)
	if v.Time != nil && lot.Minimum == v.Time.Asking(h) {
		c.Center(11, widgets.Note, describe.Asks(v.Time, h))
	}
	in := c.DoubleBox(crt.Area(14, 12, 52, 6), widgets.Head, "THE RING")
	bid := fmt.Sprintf("Who will start at %v?", lot.Minimum)
	if lot.Bidder != "" {
		bid = fmt.Sprintf("%v from %s", lot.Bid, lot.Bidder)
		c.Center(in.Y+1, widgets.Plain, fmt.Sprintf("The next bid is %v or more", lot.Least()))
	}
	c.Center(in.Y, widgets.Bright, bid)
	c.Center(in.Y+2, widgets.Bad, Closing(s))
	c.Center(in.Y+3, widgets.Head, Call(s, *lot))
	if s.IsWatcher() {
		return
	}

	how := "Type a tag and an amount (JH 12000), or a tag alone for the least bid."
	next := "Enter alone " + nextCall[min(lot.Calls, 2)]
	if lot.Calls == 2 && lot.Bidder != "" {
		next = fmt.Sprintf("Enter alone SELLS it: %s pays the Track %v.", lot.Bidder, lot.Bid)
	}
	if !s.IsMarshall() {
		how = fmt.Sprintf("Type an amount, +500 to raise by that, or B to bid %v; then Enter.", lot.Least())
		if enterBids(s, *lot) {
			how = fmt.Sprintf("Enter bids %v. Or type an amount, or +500 to raise by that.", lot.Least())
		}
		next = fmt.Sprintf("You can spend %v.", office.Ask(s.Office, game.Query.Available))
		if mine := s.Owner(s.Me()).Syndicates; len(mine) > 0 && mine[0].Manager() == s.Me() {
			next += fmt.Sprintf(" For a syndicate, put its tag first: %s B.", mine[0].Tag)
		}
	}
	c.Print(2, 18, widgets.Plain, how)
	c.Print(2, 19, widgets.Note, next)
	s.DrawChat(crt.Area(2, 21, crt.Width-4, 2))
}

// Closing says when the ring closes, if the auction has a limit.
func Closing(s *session.Session) string {
	closes := s.View().RingCloses
	switch {
	case closes.IsZero():
		return ""
	case closes.Sub(s.C.Now()) > game.FinalBids:
		return "The ring closes in " + s.Countdown(closes) + " at most."
	}
	return fmt.Sprintf("LAST BIDS, by %d%% or more. %s left at most.", game.FinalRaise, s.Countdown(closes))
}
