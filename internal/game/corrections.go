package game

import (
	"errors"
	"fmt"
	"slices"

	"hhr/engine"
	"hhr/engine/money"
)

// Amends is what a Marshall's mistake costs the Track for each player.
const Amends = 100 * money.Dollar

// Restake sets a player's cash, to stake them anew or to correct a tally.
// The difference is the Track's, and is kept out of its profit.
type Restake struct {
	Tag  engine.Tag
	Cash money.Cents
}

func (c Restake) decide(t *turn) ([]Event, error) {
	_, err := t.player(c.Tag)
	if err := firstError(t.marshallOnly(), err); err != nil {
		return nil, err
	}
	if c.Cash < 0 || c.Cash > money.Max {
		return nil, fmt.Errorf("cash is from $0 to %v", money.Max)
	}
	b := t.bill()
	b.pay(money.Track, c.Tag.Account(), c.Cash-t.cash(c.Tag), money.Capital, "Set by the Marshall")
	return b.events(), nil
}

// Retire takes a player out of the game for good. Their horses are
// cashed in, and all their money goes back to the Track.
type Retire struct{ Tag engine.Tag }

func (c Retire) decide(t *turn) ([]Event, error) {
	p, err := t.player(c.Tag)
	if err := firstError(t.marshallOnly(), err, t.betweenRaces()); err != nil {
		return nil, err
	}
	switch syndicates := t.syndicatesOf(c.Tag); {
	case len(syndicates) > 0:
		return nil, fmt.Errorf("%s must first sell their share of %s, or dissolve it", c.Tag, syndicates[0].Tag)
	case t.double != nil && t.double.staked[c.Tag] > 0:
		return nil, fmt.Errorf("%s has a Daily Double still to be settled", c.Tag)
	}
	events := t.cashIn(t.stable(c.Tag)...)
	left := t.cash(c.Tag) + net(payments(events))[c.Tag.Account()]
	b := t.bill()
	b.pay(c.Tag.Account(), money.Track, left, money.Capital, "Retired")
	retired := p.Player
	retired.Retired = true
	return slices.Concat(events, b.events(), []Event{playerSet{retired}}), t.notBidding(c.Tag)
}

// OwnUp pays every player for a mistake of the Marshall's.
type OwnUp struct{}

func (OwnUp) decide(t *turn) ([]Event, error) {
	if err := t.marshallOnly(); err != nil {
		return nil, err
	}
	if len(t.active) == 0 {
		return nil, errors.New("there are no players to pay")
	}
	b := t.bill()
	for _, p := range t.active {
		b.pay(money.Track, p.Tag.Account(), Amends, money.Mistakes, "The Marshall's mistake")
	}
	return b.events(), nil
}
