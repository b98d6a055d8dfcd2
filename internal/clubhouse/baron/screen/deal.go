package screen

import (
	"fmt"
	"slices"

	"hhr/crt"
	"hhr/internal/clubhouse/baron"
	"hhr/internal/clubhouse/baron/robot"
)

const noLotsToSell = "There is no such lot. One whose colour has buildings cannot change hands."

func (u *ui) buyLot(s baron.Seat) error {
	var lots baron.Set
	for _, rival := range u.rivals(s) {
		lots |= u.g.Allowed(rival, u.g.CanTransfer)
	}
	square, err := u.pickLot("BUY WHICH?", lots, "No other player has a lot that can change hands.")
	if err != nil {
		return err
	}
	return u.buy(s, u.g.Lots[square].Owner, baron.Bundle{Lots: baron.Only(square)})
}

func (u *ui) sellLot(s baron.Seat) error {
	square, err := u.pickLot("SELL WHICH?", u.g.Allowed(s, u.g.CanTransfer), noLotsToSell)
	if err != nil {
		return err
	}
	return u.sell(s, baron.Bundle{Lots: baron.Only(square)})
}

func (u *ui) buyRides(s baron.Seat) error {
	lots := baron.AllSquares &^ u.g.Owned(baron.Bank) &^ u.g.Owned(s)
	square, err := u.pickLot("RIDES ON", lots, "No other player has a lot.")
	if err != nil {
		return err
	}
	n, err := u.askNumber("How many free rides?", 1, 1, baron.MaxRides)
	if err != nil {
		return err
	}
	return u.buy(s, u.g.Lots[square].Owner, baron.Bundle{Rides: n, RideLot: square})
}

func (u *ui) sellRides(s baron.Seat) error {
	square, err := u.pickLot("RIDES ON", u.g.Owned(s), u.g.Name(s)+" has no lots.")
	if err != nil {
		return err
	}
	buyer, err := u.pickSeat("TO WHOM?", u.rivals(s))
	if err != nil {
		return err
	}
	n, err := u.askNumber("How many free rides?", 1, 1, baron.MaxRides)
	if err != nil {
		return err
	}
	return u.offerAtPrice(baron.Deal{From: s, To: buyer, Give: baron.Bundle{Rides: n, RideLot: square}})
}

// pickCard has the player choose one of some players' jail cards, and then deals with it.
func (u *ui) pickCard(holders []baron.Seat, whyNone string, then func(card int) error) error {
	var options []option
	for card, holder := range u.g.JailCards {
		if slices.Contains(holders, holder) {
			label := fmt.Sprintf("%d: %s's %v", card+1, u.g.Name(holder), baron.Action{Effect: baron.JailCard, N: card})
			options = append(options, option{label: label, do: func() error { return then(card) }})
		}
	}
	if len(options) == 0 {
		return u.c.Alert("JAIL CARDS", whyNone)
	}
	return u.submenu("WHICH CARD?", options...)
}

func oneCard(card int) baron.Bundle { return baron.Bundle{Cards: [2]bool{card == 0, card == 1}} }

func (u *ui) buyCard(s baron.Seat) error {
	return u.pickCard(u.rivals(s), "No other player holds a jail card.",
		func(card int) error { return u.buy(s, u.g.JailCards[card], oneCard(card)) })
}

func (u *ui) sellCard(s baron.Seat) error {
	return u.pickCard([]baron.Seat{s}, u.g.Name(s)+" holds no jail card.",
		func(card int) error { return u.sell(s, oneCard(card)) })
}

func (u *ui) buy(buyer, seller baron.Seat, goods baron.Bundle) error {
	return u.offerAtPrice(baron.Deal{From: buyer, To: seller, Take: goods})
}

func (u *ui) sell(seller baron.Seat, goods baron.Bundle) error {
	buyer, err := u.pickSeat("TO WHOM?", u.rivals(seller))
	if err != nil {
		return err
	}
	return u.offerAtPrice(baron.Deal{From: seller, To: buyer, Give: goods})
}

// offerAtPrice asks for the cash to go on the empty side of a deal, and proposes it.
func (u *ui) offerAtPrice(d baron.Deal) (err error) {
	verb, price := "asks", &d.Take.Cash
	if d.Give == (baron.Bundle{}) {
		verb, price = "offers", &d.Give.Cash
	}
	u.draw(u.scene().withDeal(d))
	*price, err = u.askDollars(fmt.Sprintf("The price that %s %s is", u.g.Name(d.From), verb), none, 0, baron.MaxAmount)
	if err != nil {
		return err
	}
	_, err = u.propose(d)
	return err
}

// propose makes an offer, gets its answer, and reports whether it was taken.
// An automatic player who refuses says what it would take.
func (u *ui) propose(d baron.Deal) (bool, error) {
	g := u.g
	if made, err := u.try(baron.Move{Verb: baron.Propose, Who: d.From, Deal: d}); !made {
		return false, err
	}
	if g.Players[d.To].Auto {
		short := robot.Shortfall(g, d)
		err := u.play(robot.Move(g))
		if short > 0 {
			u.sayMore(fmt.Sprintf("%s would want it %v better.", g.Name(d.To), (short+9)/10*10))
		}
		return short <= 0, err
	}
	taken := false
	hidden := map[crt.Key]func() error{crt.F2: u.saveGame, crt.Esc: u.move(baron.Reject)}
	m := u.answers(&menu{hints: savingHints, hidden: hidden}, &taken)
	for g.Phase() == baron.Dealing {
		if err := crt.SkipEsc(u.choose(u.scene(), m)); err != nil {
			return false, err
		}
	}
	return taken, nil
}

// answers makes a menu into the answers to the pending offer.
func (u *ui) answers(m *menu, taken *bool) *menu {
	m.title = u.g.Name(u.g.Offer.To)
	m.options = []option{
		{label: "Is it a deal?"},
		{label: "No deal", do: u.move(baron.Reject)},
		{label: "Yes, agreed", do: func() error {
			*taken = true
			return u.move(baron.Accept)()
		}},
		{label: "View board", do: u.viewBoard},
	}
	if interest := u.g.InterestOn(u.g.Offer.Give.Lots); interest > 0 {
		m.options = append(m.options, option{label: "Interest " + compact(interest, 6)})
	}
	return m
}

// answerOffer puts an offer to a person who was not expecting it.
func (u *ui) answerOffer() error {
	u.bell()
	u.dropTypeahead()
	return u.choose(u.scene(), u.answers(u.question(""), new(bool)))
}

// trade builds up a deal of any shape.
func (u *ui) trade(s baron.Seat) error {
	other, err := u.pickSeat("WITH WHOM?", u.rivals(s))
	if err != nil {
		return err
	}
	g, d, taken := u.g, baron.Deal{From: s, To: other}, false
	side := func(holder baron.Seat) *baron.Bundle {
		if holder == s {
			return &d.Give
		}
		return &d.Take
	}
	toggleLot := func(owner baron.Seat) error {
		square, err := u.pickLot("IN OR OUT", u.g.Allowed(owner, g.CanTransfer), noLotsToSell)
		if err == nil {
			side(owner).Lots ^= baron.Only(square)
		}
		return err
	}
	setCash := func(payer, payee baron.Seat) error {
		cash, err := u.askDollars(g.Name(payer)+" pays", side(payer).Cash, 0, baron.MaxAmount)
		if err == nil {
			side(payer).Cash, side(payee).Cash = cash, 0
		}
		return err
	}
	m := &menu{title: "TRADE", options: []option{
		{label: "Give a lot", do: func() error { return toggleLot(s) }},
		{label: "Take a lot", do: func() error { return toggleLot(other) }},
		{label: "Pay cash", do: func() error { return setCash(s, other) }},
		{label: "Ask cash", do: func() error { return setCash(other, s) }},
		{label: "Free rides", do: func() error {
			square, err := u.pickLot("RIDES ON", g.Owned(s)|g.Owned(other), "Neither player has a lot.")
			if err != nil {
				return err
			}
			n, err := u.askNumber("How many free rides (0 for none)?", 1, 0, baron.MaxRides)
			if err == nil {
				b := side(g.Lots[square].Owner)
				b.Rides, b.RideLot = n, square*min(n, 1)
			}
			return err
		}},
		{label: "Jail cards", do: func() error {
			return u.pickCard([]baron.Seat{s, other}, "Neither player holds a jail card.", func(card int) error {
				b := side(g.JailCards[card])
				b.Cards[card] = !b.Cards[card]
				return nil
			})
		}},
		{label: "Offer it", do: func() (err error) {
			taken, err = u.propose(d)
			return err
		}},
	}}
	for !taken && !m.closed {
		if err := crt.SkipEsc(u.choose(u.scene().withDeal(d), m)); err != nil {
			return err
		}
	}
	return nil
}
