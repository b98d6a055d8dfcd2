package game

import (
	"errors"
	"fmt"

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
