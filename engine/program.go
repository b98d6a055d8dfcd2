package engine

import (
	"errors"
	"fmt"

	"hhr/engine/money"
)

// Limits on a program and its races.
const (
	MaxRaces    = 20
	MaxTitleLen = 36 // of a program's or a race's name
	MinFurlongs = 5
	MaxFurlongs = 9
	MinPurse    = 10_000 * money.Dollar
)

// A Program is the card of races for a meet.
type Program struct {
	Name  string       `json:"name"`
	Races []Conditions `json:"races"`
}

// Validate says what, if anything, keeps the program from being run.
func (p Program) Validate() error {
	if err := checkName("a program's name", p.Name, MaxTitleLen); err != nil {
		return err
	}
	if len(p.Races) < 1 || len(p.Races) > MaxRaces {
		return fmt.Errorf("a program has 1 to %d races, not %d", MaxRaces, len(p.Races))
	}
	for i, c := range p.Races {
		if err := c.Validate(); err != nil {
			return fmt.Errorf("race %d: %w", i+1, err)
		}
	}
	return nil
}

// ShortOfClaimers reports whether the program has fewer than
// the two claiming races that a meet ought to have.
func (p Program) ShortOfClaimers() bool {
	claimers := 0
	for _, c := range p.Races {
		if c.Claiming > 0 {
			claimers++
		}
	}
	return claimers < 2
}

// Conditions are the terms of one race. A zero sum means that there is none.
type Conditions struct {
	Name       string      `json:"name"`
	Furlongs   int         `json:"furlongs"`
	Purse      money.Cents `json:"purse"`
	Added      money.Cents `json:"added,omitzero"` // for the winner alone
	Low        Class       `json:"low,omitzero"`
	High       Class       `json:"high,omitzero"` // zero for no upper limit
	EntryFee   money.Cents `json:"fee"`
	Supplement money.Cents `json:"supplement,omitzero"` // lets in a horse below Low
	Claiming   money.Cents `json:"claiming,omitzero"`

	Sexes               string `json:"sexes,omitzero"`       // the letters of those admitted; empty for all
	NonWinners          bool   `json:"non_winners,omitzero"` // no win in the last five outings
	SupplementsToWinner bool   `json:"supplements_to_winner,omitzero"`
}

// Validate says what, if anything, keeps the race from being run.
func (c Conditions) Validate() error {
	if err := checkName("a race's name", c.Name, MaxTitleLen); err != nil {
		return err
	}
	switch {
	case c.Furlongs < MinFurlongs || c.Furlongs > MaxFurlongs:
		return fmt.Errorf("a race is %d to %d furlongs, not %d", MinFurlongs, MaxFurlongs, c.Furlongs)
	case c.Purse < MinPurse:
		return fmt.Errorf("a purse is at least %v", MinPurse)
	case c.Low < 0 || c.Low > MaxClass || c.High < 0 || c.High > MaxClass:
		return fmt.Errorf("a limit of class is from 0 to %d", MaxClass)
	case c.High != 0 && c.High < max(c.Low, MinClass):
		return fmt.Errorf("the upper limit of class must be at least %d", max(c.Low, MinClass))
	case c.SupplementsToWinner && c.Supplement == 0:
		return errors.New("there is no supplemental fee to give to the winner")
	}
	for _, sum := range []money.Cents{c.Purse, c.Added, c.EntryFee, c.Supplement, c.Claiming} {
		if sum < 0 || sum > money.Max || !sum.Whole() {
			return fmt.Errorf("purses, fees and prices are whole dollars up to %v, not %v", money.Max, sum)
		}
	}
	for _, letter := range c.Sexes {
		if Sex(letter).Word() == "" {
			return fmt.Errorf("the sexes are H, C, G, M and F, not %q", letter)
		}
	}
	return nil
}

// Band writes the limits of class, the higher first: 4000-2000; or up to 1000, or 30000 up.
func (c Conditions) Band() string {
	switch {
	case c.High != 0 && c.Low <= MinClass:
		return fmt.Sprintf("up to %d", c.High)
	case c.High != 0:
		return fmt.Sprintf("%d-%d", c.High, c.Low)
	case c.Low > MinClass:
		return fmt.Sprintf("%d up", c.Low)
	}
	return "any"
}

// Shares divides a purse among the paid places of a field, the winner's first.
// With two or three runners, the part that the winner does not get is not paid.
func Shares(purse money.Cents, runners int) []money.Cents {
	paid := min(5, runners/2)
	if paid == 0 {
		return nil
	}
	shares := make([]money.Cents, paid)
	shares[0] = purse.Percent(51 + runners)
	rest := purse - shares[0]
	if paid == 1 {
		return shares
	}
	ratio := []int64{8, 4, 2, 1}[:paid-1]
	var whole int64
	for _, part := range ratio {
		whole += part
	}
	shares[0] = purse
	for i, part := range ratio {
		shares[i+1] = rest.Scale(part, whole).Floor(money.Dollar)
		shares[0] -= shares[i+1]
	}
	return shares
}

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
