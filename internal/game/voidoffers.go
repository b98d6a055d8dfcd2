package game

import (
	"errors"
	"fmt"
	"slices"
)

// voidOffers ends a league's offers that some events have left unable to go through, and tells their parties.
// Any other track's lapse within minutes.
func (t *turn) voidOffers(cause []Event) (events []Event) {
	if t.league == nil || len(t.offers) == 0 || !slices.ContainsFunc(cause, mayVoidOffers) {
		return nil
	}
	item := Item{Topic: OfSale}
	if slices.ContainsFunc(cause, endsRace) { // by a claim, which gives away that the horse lost
		item.Meet, item.Race = t.lastResult.Meet, t.lastResult.Race
	}
	var news bulletin
	for _, o := range t.offers {
		if o.Status != Waiting {
			continue
		}
		why := t.stillPossible(o)
		if why == nil {
			continue
		}
		o.Status, o.Why = Void, why.Error()
		events = append(events, offerSet{o})
		item.Words = fmt.Sprintf("Offer %d is void, since %s. It was: %s.", o.No, o.Why, o.Words)
		news.addAll(o.Parties, item)
	}
	return append(events, t.tell(news)...)
}

// mayVoidOffers spares a bet the look through every offer. A change of day catches a Register edited by hand.
func mayVoidOffers(e Event) bool {
	switch e.(type) {
	case handedOver, horsesSet, horsesLeft, playerSet, syndicateSet, raceEnded, leagueSet:
		return true
	}
	return false
}

func endsRace(e Event) bool {
	_, ends := e.(raceEnded)
	return ends
}

// stillPossible says why an offer can never go through, or returns nil. A draw or a want of cash only delays one.
func (t *turn) stillPossible(o Offer) error {
	for _, tag := range o.Parties {
		if _, err := t.player(tag); err != nil {
			return err
		}
	}
	for _, sale := range o.Deal.Sales {
		h, err := t.horse(sale.Horse)
		if err == nil && h.Owner != sale.Seller {
			err = fmt.Errorf("%s no longer has %s", sale.Seller, h.Name)
		}
		if err := firstError(err, t.MayOwn(sale.Buyer)); err != nil {
			return err
		}
	}
	switch d := o.Deal; {
	case d.Share != nil:
		return t.sharesStillOnOffer(*d.Share, o.Words)
	case d.Form != nil:
		return t.tagFree(d.Form.Tag)
	}
	return nil
}

func (t *turn) sharesStillOnOffer(sale ShareSale, words string) error {
	own, _ := t.syndicates[sale.Syndicate].Shares(sale.Seller)
	if own < sale.Shares {
		return fmt.Errorf("%s no longer has the shares", sale.Seller)
	}
	deal, err := t.shareTerms(sale)
	if err == nil && deal.words != words {
		return errors.New("the worth of the shares has changed")
	}
	return nil
}
