package desk

import (
	"fmt"
	"slices"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/game"
)

// Resale sells or swaps a horse between owners. A player may offer to buy as well as to sell.
func (d *Desk) Resale() error {
	owned := d.View().Register.Select(func(h engine.Horse) bool { return h.Owner != engine.Track })
	if len(owned) == 0 {
		return d.C.Alert("RE-SALE", "No player owns a horse yet. The Track sells them at auction.")
	}
	f := d.Form("RE-SALE", "At any price agreed. The seller pays the Track 5% of the price or of the value, whichever is more. A swap is two re-sales.", 7)
	h := f.Horse("Horse", owned)
	f.Say(fmt.Sprintf("%-19sOwned by %s, and worth %v.", "", h.Owner, h.Value()))
	sale := game.Sale{Horse: h.ID, Seller: h.Owner, Buyer: d.Me()}
	if slices.Contains(d.Owned(), h) {
		sale.Buyer = f.Tag("Buyer", Owners)
	}
	sale.Price = f.Dollars("Price", h.Value())
	deal := game.Deal{Sales: []game.Sale{sale}}
	what := fmt.Sprintf("%s goes from %s to %s for %v.", h.Name, sale.Seller, sale.Buyer, sale.Price)
	theirs := owned.Select(func(h engine.Horse) bool { return h.Owner == sale.Buyer })
	if len(theirs) > 0 && f.YesNo(fmt.Sprintf("Does a horse of %s's go the other way, in a swap?", sale.Buyer), false) {
		other := f.Horse("In exchange", theirs)
		back := game.Sale{Horse: other.ID, Seller: sale.Buyer, Buyer: sale.Seller, Price: f.Dollars("Its price", sale.Price)}
		deal.Sales = append(deal.Sales, back)
		what += fmt.Sprintf(" %s goes back for %v.", other.Name, back.Price)
	}
	return d.propose(f, "RE-SALE", what, deal)
}

func (d *Desk) propose(f *Form, title, what string, deal game.Deal) error {
	if err := f.End(); err != nil {
		return crt.SkipEsc(err)
	}
	_, err := d.Transact(title, what, game.Propose{Deal: deal})
	return err
}

// Gift lends or gives money from one player to another.
func (d *Desk) Gift() error {
	if d.View().Mode.Open { // the rules would say so only after all the questions
		return d.Refuse(game.ErrNoGifts)
	}
	f := d.Form("LOAN OR GIFT", "The computer moves the money. Getting it back is up to the lender.", 4)
	gift := game.Gift{From: f.Own("From"), To: f.Tag("To", Players), Amount: f.Money("Amount", NoUsual), Loan: f.YesNo("Is it a loan?", true)}
	return d.propose(f, "LOAN OR GIFT", "", game.Deal{Gift: &gift})
}
