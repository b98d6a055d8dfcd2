package verbs

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/screen/describe"
	"hhr/internal/text/english"
)

// An Offer is a deal that has not lapsed, to which the user is a party.
type Offer struct {
	game.Offer
	ToAnswer bool   // it waits for the user
	Notes    string // on its horses, or why it is void; each sentence has a blank before it
}

// Lapses says when a league's offer does, if it is still waiting. Any other track's is soon gone, and it says nothing.
func (o Offer) Lapses(v *game.View, now time.Time) string {
	if v.League == nil || o.Status != game.Waiting {
		return ""
	}
	return fmt.Sprintf("It lapses %s.", v.League.WhenAndIn(o.Made.Add(v.OfferLife), now))
}

// Offers lists the user's, the latest first.
func (u User) Offers() ([]Offer, error) {
	return lookOwn(u, func(q game.Query) (offers []Offer) {
		for _, o := range slices.Backward(q.Offers()) {
			offers = append(offers, Offer{o, slices.Contains(o.Awaits(), u.Tag()), describe.OfferState(q, o)})
		}
		return offers
	})
}

// Offer offers to sell a horse of the user's to a buyer, or with no buyer to buy another owner's.
// It gives a Caution about a price that most likely has a zero too many or too few,
// and in a league about a horse that has run or is entered.
func (u User) Offer(id engine.ID, buyer engine.Tag, price money.Cents, sure bool) (string, error) {
	h, err := u.Horse(id)
	if err := cmp.Or(u.mayAct(), err); err != nil {
		return "", err
	}
	if buyer == "" && h.Owner == u.Tag() {
		return "", fmt.Errorf("%s is yours, so say who is to buy it", h.Name)
	}
	sale := game.Sale{Horse: id, Seller: h.Owner, Buyer: cmp.Or(buyer, u.Tag()), Price: price}
	command := game.Propose{Deal: game.Deal{Sales: []game.Sale{sale}}}
	what := fmt.Sprintf("%s goes from %s to %s for %v.", h.Name, sale.Seller, sale.Buyer, price)
	notes, err := look(u, func(q game.Query) string { return describe.DealNotes(q, command.Deal) })
	if err != nil {
		return "", err
	}
	slip := price >= describe.SlipFactor*h.Value() || price <= h.Value()/describe.SlipFactor
	if !sure && (slip || u.cautionsOf(notes)) {
		_, err := u.quote(command)
		doubt := fmt.Sprintf("%s It is worth %v, and a deal that is agreed cannot be undone.%s", what, h.Value(), notes)
		return "", cmp.Or(err, error(Caution(doubt)))
	}
	receipt, err := u.do(command)
	switch {
	case err != nil:
		return "", err
	case receipt.Offer == 0: // the user speaks for both sides
		return "Done: " + what + notes, nil
	}
	return fmt.Sprintf("Offer %d: %s%s %s", receipt.Offer, what, notes, u.offerStands()), nil
}

// cautionsOf reports whether a deal's notes call for a Caution. On a plain track the parties have just seen the horse.
func (u User) cautionsOf(notes string) bool { return notes != "" && u.Now().League != nil }

// offerStands says how long an offer that has just been made stands.
func (u User) offerStands() string {
	v := u.Now().View
	if v.League == nil {
		return "It stands for five minutes."
	}
	return fmt.Sprintf("It stands until %s.", v.League.Zone.When(u.Track.Office.Now().Add(v.OfferLife)))
}

// Accept agrees to an offer, by its number. In a league it gives a Caution about a horse that has run or is entered.
func (u User) Accept(no int, sure bool) (string, error) {
	o, err := u.findOffer(no)
	if err != nil {
		return "", err
	}
	command := game.Answer{Offer: no, For: u.Tag(), Yes: true}
	if !sure && u.cautionsOf(o.Notes) {
		_, err := u.quote(command)
		return "", cmp.Or(err, error(Caution(o.Words+"."+o.Notes+cannotBeUndone)))
	}
	receipt, err := u.do(command)
	o.Agreed = append(slices.Clip(o.Agreed), u.Tag())
	switch {
	case err != nil:
		return "", err
	case receipt.Offer != 0:
		return fmt.Sprintf("You have agreed. Offer %d waits for %s.", no, english.List(o.Awaits())), nil
	}
	return "Done: " + o.Words + "." + o.Notes, nil
}

// Decline turns an offer down, or withdraws one that the user has made or agreed to.
func (u User) Decline(no int) (string, error) {
	if _, err := u.findOffer(no); err != nil {
		return "", err
	}
	if _, err := u.do(game.Answer{Offer: no, For: u.Tag()}); err != nil {
		return "", err
	}
	return fmt.Sprintf("Offer %d is off, and nothing changes hands.", no), nil
}

func (u User) findOffer(no int) (Offer, error) {
	if err := u.mayAct(); err != nil {
		return Offer{}, err
	}
	offers, err := u.Offers()
	if err != nil {
		return Offer{}, err
	}
	i := slices.IndexFunc(offers, func(o Offer) bool { return o.No == no })
	if i < 0 {
		return Offer{}, errors.New("you have no offer with that number: it may have lapsed")
	}
	return offers[i], nil
}
