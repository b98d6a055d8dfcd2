package engine

import "hhr/engine/money"

// Suggest fills in the rules of thumb for a mile race between two limits of
// class. It gives a claiming price, for the caller to keep or drop.
func Suggest(low, high Class) Conditions {
	purse := money.Cents(high) * 10 * money.Dollar
	if high == 0 {
		purse = money.Cents(low) * 25 * money.Dollar
	}
	purse = max(purse, MinPurse)
	c := Conditions{
		Furlongs: 8, Purse: purse, Low: low, High: high,
		Claiming: max(money.Cents(low)*10, 1000) * money.Dollar,
	}
	c.EntryFee, c.Supplement = c.usualEntryFee(), c.usualSupplement()
	return c
}

// WithClass returns the race with new limits of class. Each figure that was
// what [Suggest] gave for the old limits follows to the new, and the others stay.
func (c Conditions) WithClass(low, high Class) Conditions {
	was, now := Suggest(c.Low, c.High), Suggest(low, high)
	if c.Claiming == was.Claiming {
		c.Claiming = now.Claiming
	}
	usualSupplement := c.Supplement == c.usualSupplement()
	c.Low, c.High = low, high
	if c.Purse == was.Purse {
		c = c.WithPurse(now.Purse)
	}
	if usualSupplement {
		c.Supplement = c.usualSupplement()
	}
	c.SupplementsToWinner = c.SupplementsToWinner && c.Supplement > 0
	return c
}

// WithPurse returns the race with a new purse. A fee that was its usual
// share of the old purse becomes that share of the new.
func (c Conditions) WithPurse(purse money.Cents) Conditions {
	was := c
	c.Purse = purse
	if was.EntryFee == was.usualEntryFee() {
		c.EntryFee = c.usualEntryFee()
	}
	if was.Supplement == was.usualSupplement() {
		c.Supplement = c.usualSupplement()
	}
	return c
}

func (c Conditions) usualEntryFee() money.Cents { return c.Purse.Percent(2).Floor(money.Dollar) }

func (c Conditions) usualSupplement() money.Cents {
	if c.Low <= MinClass {
		return 0
	}
	return c.Purse.Percent(3).Floor(money.Dollar)
}
