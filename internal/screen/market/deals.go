package market

import (
	"fmt"
	"slices"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/screen/ask"
	"hhr/internal/screen/describe"
	"hhr/internal/screen/payments"
	"hhr/internal/screen/session"
)

// Resale sells or swaps a horse between owners. A player may offer to buy as well as to sell.
func Resale(s *session.Session) error {
	owned := s.View().Register.Select(func(h engine.Horse) bool { return h.Owner != engine.Track })
	if len(owned) == 0 {
		return s.C.Alert("RE-SALE", "No player owns a horse yet. The Track sells them "+howSold(s.View()))
	}
	const intro = "At any price agreed. The seller pays the Track 5% of the price or of the value, " +
		"whichever is more. A swap is two re-sales."
	f := ask.NewForm(s, "RE-SALE", intro, 7)
	h := f.Horse("Horse", owned)
	f.Say(fmt.Sprintf("%-19sOwned by %s, and worth %v.", "", h.Owner, h.Value()))
	sale := game.Sale{Horse: h.ID, Seller: h.Owner, Buyer: s.Me()}
	if slices.Contains(s.Owned(), h) {
		sale.Buyer = f.Tag("Buyer", ask.Owners)
	}
	sale.Price = f.Dollars("Price", h.Value())
	deal := game.Deal{Sales: []game.Sale{sale}}
	what := fmt.Sprintf("%s goes from %s to %s for %v.", h.Name, sale.Seller, sale.Buyer, sale.Price)
	theirs := owned.Select(func(h engine.Horse) bool { return h.Owner == sale.Buyer })
	if len(theirs) > 0 && f.YesNo(fmt.Sprintf("Does a horse of %s's go the other way, in a swap?", sale.Buyer), false) {
		other := f.Horse("In exchange", theirs)
		price := f.Dollars("Its price", sale.Price)
		back := game.Sale{Horse: other.ID, Seller: sale.Buyer, Buyer: sale.Seller, Price: price}
		deal.Sales = append(deal.Sales, back)
		what += fmt.Sprintf(" %s goes back for %v.", other.Name, price)
	}
	what += office.Ask(s.Office, func(q game.Query) string { return describe.DealNotes(q, deal) })
	return propose(s, f, "RE-SALE", what, deal)
}

// propose closes the form on which a deal was drawn up, and proposes the deal unless that was cancelled.
func propose(s *session.Session, f ask.Form, title, what string, deal game.Deal) error {
	if err := f.End(); err != nil {
		return crt.SkipEsc(err)
	}
	return payments.Confirm(s, title, what, game.Propose{Deal: deal})
}

// Gift lends or gives money from one player to another.
func Gift(s *session.Session) error {
	if s.View().Mode.Open { // the rules would say so only after all the questions
		return s.Refuse(game.ErrNoGifts)
	}
	f := ask.NewForm(s, "LOAN OR GIFT", "The computer moves the money. Getting it back is up to the lender.", 4)
	gift := game.Gift{
		From:   f.OwnTag("From"),
		To:     f.Tag("To", ask.Players),
		Amount: f.Money("Amount", ask.NoUsual),
		Loan:   f.YesNo("Is it a loan?", true),
	}
	return propose(s, f, "LOAN OR GIFT", "", game.Deal{Gift: &gift})
}

// CashIn asks for a horse, and sells it back to the Track.
func CashIn(s *session.Session) error {
	owned := s.Owned()
	if len(owned) == 0 {
		return s.C.Alert("CASH-IN", "There is no horse to cash in. Horses are bought "+howSold(s.View()))
	}
	h, err := ask.Horse(s, "CASH-IN", "The Track buys any horse for 95% of its value.", owned)
	if err != nil {
		return crt.SkipEsc(err)
	}
	return SellBack(s, h)
}

// SellBack sells a horse back to the Track, once the user has seen the price.
func SellBack(s *session.Session, h engine.Horse) error {
	race := office.Ask(s.Office, func(q game.Query) int { return q.Prospects(h.ID).Entered })
	what := describe.CashIn(h, race) + describe.GrowthLost(s.View().Time, h)
	return payments.Confirm(s, "CASH-IN", what, game.CashIn{Horse: h.ID})
}
