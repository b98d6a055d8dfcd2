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
	ToAnswer bool // it waits for the user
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
			offers = append(offers, Offer{o, slices.Contains(o.Awaits(), u.Tag())})
		}
		return offers
	})
}

// Offer offers to sell a horse of the user's to a buyer, or with no buyer to buy another owner's.
// It gives a Caution about a price that most likely has a zero too many or too few.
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
	if !sure && (price >= describe.SlipFactor*h.Value() || price <= h.Value()/describe.SlipFactor) {
		_, err := u.quote(command)
		doubt := fmt.Sprintf("%s It is worth %v, and a deal that is agreed cannot be undone.", what, h.Value())
		return "", cmp.Or(err, error(Caution(doubt)))
	}
	receipt, err := u.do(command)
	switch {
	case err != nil:
		return "", err
	case receipt.Offer == 0: // the user speaks for both sides
		return "Done: " + what, nil
	}
	return fmt.Sprintf("Offer %d: %s %s", receipt.Offer, what, u.offerStands()), nil
}

// offerStands says how long an offer that has just been made stands.
func (u User) offerStands() string {
	v := u.Now().View
	if v.League == nil {
		return "It stands for five minutes."
	}
	return fmt.Sprintf("It stands until %s.", v.League.Zone.When(u.Track.Office.Now().Add(v.OfferLife)))
}

// Accept agrees to an offer, by its number.
func (u User) Accept(no int) (string, error) {
	o, err := u.answer(no, true)
	switch {
	case err != nil:
		return "", err
	case o.Status == game.Waiting:
		return fmt.Sprintf("You have agreed. Offer %d waits for %s.", no, english.List(o.Awaits())), nil
	}
	return "Done: " + o.Words + ".", nil
}

// Decline turns an offer down, or withdraws one that the user has made or agreed to.
func (u User) Decline(no int) (string, error) {
	if _, err := u.answer(no, false); err != nil {
		return "", err
	}
	return fmt.Sprintf("Offer %d is off, and nothing changes hands.", no), nil
}

// answer answers an offer, and returns it as it then stands.
func (u User) answer(no int, yes bool) (game.Offer, error) {
	if err := u.mayAct(); err != nil {
		return game.Offer{}, err
	}
	offers, err := u.Offers()
	if err != nil {
		return game.Offer{}, err
	}
	i := slices.IndexFunc(offers, func(o Offer) bool { return o.No == no })
	if i < 0 {
		return game.Offer{}, errors.New("you have no offer with that number: it may have lapsed")
	}
	receipt, err := u.do(game.Answer{Offer: no, For: u.Tag(), Yes: yes})
	o := offers[i].Offer
	o.Agreed = append(slices.Clip(o.Agreed), u.Tag())
	if receipt.Offer == 0 {
		o.Status = game.Struck
	}
	return o, err
}
