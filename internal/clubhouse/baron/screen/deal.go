package screen

import (
	"fmt"

	"hhr/crt"
	"hhr/internal/clubhouse/baron"
	"hhr/internal/clubhouse/baron/robot"
)

const noLotsToSell = "There is no such lot. One whose colour has buildings cannot change hands."

// heldByRivals returns the lots of a player's rivals that pass a check.
func (t *table) heldByRivals(s baron.Seat, check func(baron.Seat, int) error) baron.Set {
	var lots baron.Set
	for _, rival := range t.rivals(s) {
		lots |= t.allowed(rival, check)
	}
	return lots
}

func (t *table) buyLot(s baron.Seat) error {
	square, err := t.pickLot("BUY WHICH?", t.heldByRivals(s, t.g.CanTransfer), "No other player has a lot that can change hands.")
	if err != nil {
		return err
	}
	return t.buy(s, t.g.Lots[square].Owner, baron.Bundle{Lots: baron.Only(square)})
}

func (t *table) sellLot(s baron.Seat) error {
	square, err := t.pickLot("SELL WHICH?", t.allowed(s, t.g.CanTransfer), noLotsToSell)
	if err != nil {
		return err
	}
	buyer, err := t.pickSeat("TO WHOM?", t.rivals(s))
	if err != nil {
		return err
	}
	return t.sell(s, buyer, baron.Bundle{Lots: baron.Only(square)})
}

func (t *table) buyRides(s baron.Seat) error {
	lots := t.lots(func(square int) bool { return t.g.Lots[square].Owner != baron.Bank }) &^ t.g.Owned(s)
	square, err := t.pickLot("RIDES ON", lots, "No other player has a lot.")
	if err != nil {
		return err
	}
	n, err := t.askRides()
	if err != nil {
		return err
	}
	return t.buy(s, t.g.Lots[square].Owner, baron.Bundle{Rides: n, RideLot: square})
}

func (t *table) sellRides(s baron.Seat) error {
	square, err := t.pickLot("RIDES ON", t.g.Owned(s), t.g.Name(s)+" has no lots.")
	if err != nil {
		return err
	}
	buyer, err := t.pickSeat("TO WHOM?", t.rivals(s))
	if err != nil {
		return err
	}
	n, err := t.askRides()
	if err != nil {
		return err
	}
	return t.sell(s, buyer, baron.Bundle{Rides: n, RideLot: square})
}

func (t *table) askRides() (int, error) {
	return t.askNumber("How many free rides?", 1, 1, baron.MaxRides)
}

// pickCard has the player choose one of the jail cards whose holders pass a
// test, and then deals with it.
func (t *table) pickCard(held func(baron.Seat) bool, whyNone string, then func(card int) error) error {
	var options []option
	for card, holder := range t.g.JailCards {
		if holder != baron.Bank && held(holder) {
			label := fmt.Sprintf("%d: %s's %v", card+1, t.g.Name(holder), baron.Action{Effect: baron.JailCard, N: card})
			options = append(options, option{label: label, do: func() error { return then(card) }})
		}
	}
	if len(options) == 0 {
		return t.c.Alert("JAIL CARDS", whyNone)
	}
	return t.submenu("WHICH CARD?", options...)
}

func oneCard(card int) baron.Bundle { return baron.Bundle{Cards: [2]bool{card == 0, card == 1}} }

func (t *table) buyCard(s baron.Seat) error {
	return t.pickCard(func(holder baron.Seat) bool { return holder != s }, "No other player holds a jail card.",
		func(card int) error { return t.buy(s, t.g.JailCards[card], oneCard(card)) })
}

func (t *table) sellCard(s baron.Seat) error {
	return t.pickCard(func(holder baron.Seat) bool { return holder == s }, t.g.Name(s)+" holds no jail card.",
		func(card int) error {
			buyer, err := t.pickSeat("TO WHOM?", t.rivals(s))
			if err != nil {
				return err
			}
			return t.sell(s, buyer, oneCard(card))
		})
}

func (t *table) buy(buyer, seller baron.Seat, goods baron.Bundle) (err error) {
	d := baron.Deal{From: buyer, To: seller, Take: goods}
	t.draw(t.scene().withDeal(d))
	if d.Give.Cash, err = t.askDollars("The price that "+t.g.Name(buyer)+" offers is", none, 0, baron.MaxAmount); err == nil {
		_, err = t.propose(d)
	}
	return err
}

func (t *table) sell(seller, buyer baron.Seat, goods baron.Bundle) (err error) {
	d := baron.Deal{From: seller, To: buyer, Give: goods}
	t.draw(t.scene().withDeal(d))
	if d.Take.Cash, err = t.askDollars("The price that "+t.g.Name(seller)+" asks is", none, 0, baron.MaxAmount); err == nil {
		_, err = t.propose(d)
	}
	return err
}

// propose makes an offer, gets its answer, and reports whether it was taken.
// An automatic player who refuses says what it would take.
func (t *table) propose(d baron.Deal) (bool, error) {
	g := t.g
	if made, err := t.try(baron.Move{Verb: baron.Propose, Who: d.From, Deal: d}); !made {
		return false, err
	}
	if g.Players[d.To].Auto {
		short := robot.Shortfall(g, d)
		err := t.play(robot.Move(g))
		if short > 0 {
			t.add(fmt.Sprintf("%s would want it %v better.", g.Name(d.To), (short+9)/10*10))
		}
		return short <= 0, err
	}
	taken := false
	m := t.answers(&menu{hints: savingHints, hidden: map[crt.Key]func() error{crt.F2: t.saveGame, crt.Esc: t.move(baron.Reject)}}, &taken)
	for g.Phase() == baron.Dealing {
		if err := crt.SkipEsc(t.choose(t.scene(), m)); err != nil {
			return false, err
		}
	}
	return taken, nil
}

// answers makes a menu into the answers to the offer on the table.
func (t *table) answers(m *menu, taken *bool) *menu {
	m.title = t.g.Name(t.g.Offer.To)
	m.options = []option{
		{label: "Is it a deal?"},
		{label: "No deal", do: t.move(baron.Reject)},
		{label: "Yes, agreed", do: func() error { *taken = true; return t.move(baron.Accept)() }},
		{label: "View board", do: t.viewBoard},
	}
	if interest := t.g.InterestOn(t.g.Offer.Give.Lots); interest > 0 {
		m.options = append(m.options, option{label: "Interest " + compact(interest, 6)})
	}
	return m
}

// answerOffer puts an offer to a person who was not expecting it.
func (t *table) answerOffer() error {
	t.bell()
	t.drain()
	return t.choose(t.scene(), t.answers(t.question(""), new(bool)))
}

// trade builds up a deal of any shape.
func (t *table) trade(s baron.Seat) error {
	other, err := t.pickSeat("WITH WHOM?", t.rivals(s))
	if err != nil {
		return err
	}
	g, d, over := t.g, baron.Deal{From: s, To: other}, false
	side := func(holder baron.Seat) *baron.Bundle {
		if holder == s {
			return &d.Give
		}
		return &d.Take
	}
	toggleLot := func(owner baron.Seat) error {
		square, err := t.pickLot("IN OR OUT", t.allowed(owner, g.CanTransfer), noLotsToSell)
		if err == nil {
			side(owner).Lots ^= baron.Only(square)
		}
		return err
	}
	setCash := func(payer, payee baron.Seat) error {
		cash, err := t.askDollars(g.Name(payer)+" pays", side(payer).Cash, 0, baron.MaxAmount)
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
			square, err := t.pickLot("RIDES ON", g.Owned(s)|g.Owned(other), "Neither player has a lot.")
			if err != nil {
				return err
			}
			n, err := t.askNumber("How many free rides (0 for none)?", 1, 0, baron.MaxRides)
			if b := side(g.Lots[square].Owner); err == nil {
				b.Rides, b.RideLot = n, square*min(n, 1)
			}
			return err
		}},
		{label: "Jail cards", do: func() error {
			return t.pickCard(func(holder baron.Seat) bool { return holder == s || holder == other }, "Neither player holds a jail card.",
				func(card int) error {
					b := side(g.JailCards[card])
					b.Cards[card] = !b.Cards[card]
					return nil
				})
		}},
		{label: "Offer it", do: func() (err error) {
			over, err = t.propose(d)
			return err
		}},
	}}
	m.hidden = map[crt.Key]func() error{crt.Esc: func() error { over = true; return nil }}
	for !over {
		if err := crt.SkipEsc(t.choose(t.scene().withDeal(d), m)); err != nil {
			return err
		}
	}
	return nil
}
