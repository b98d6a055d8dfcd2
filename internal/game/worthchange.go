package game

import (
	"hhr/engine"
	"hhr/engine/money"
)

// A Change is a change in a player's worth, by its causes.
type Change struct {
	Stake    money.Cents // from the Track
	Purses   money.Cents
	Bets     money.Cents // once they are settled
	Horses   money.Cents // what those held have gained in value, with what sales brought and purchases cost
	Fees     money.Cents // once the race is run
	Feed     money.Cents
	Gifts    money.Cents // and loans
	Mistakes money.Cents
}

// Total adds the causes up.
func (c Change) Total() money.Cents {
	return c.Stake + c.Purses + c.Bets + c.Horses + c.Fees + c.Feed + c.Gifts + c.Mistakes
}

// A cashFlow is all that an account has taken in and paid out.
type cashFlow struct {
	Books
	Stake money.Cents `json:"stake,omitzero"`
	Gifts money.Cents `json:"gifts,omitzero"`
}

func (f *cashFlow) add(reason money.Reason, gain money.Cents) {
	f.Books.add(reason, gain)
	if reason == money.Capital {
		f.Stake += gain
	}
	if reason == money.Transfer {
		f.Gifts += gain
	}
}

// assets are the parts of a player's worth that are not cash.
type assets struct {
	Horses money.Cents `json:"horses,omitzero"` // and shares
	Fees   money.Cents `json:"fees,omitzero"`   // held for races to come
	Bets   money.Cents `json:"bets,omitzero"`   // not yet settled, less the odd cents that a race night leaves out
}

func (s *State) assetsOf(o Owner) (a assets) {
	tag := o.Player.Tag
	stock := s.holding(tag)
	a.Horses = s.stableValue(tag)
	for _, y := range o.Syndicates {
		stock += y.part(tag, s.holding(y.Tag))
		a.Horses += y.part(tag, s.stableValue(y.Tag))
	}
	a.Fees, a.Bets = stock-a.Horses, o.Worth-o.Cash-stock
	return a
}

// stableValue is an owner's holding without the fees.
func (s *State) stableValue(owner engine.Tag) money.Cents {
	if s.meet.Night != nil {
		return 0
	}
	return sum(s.stable(owner), engine.Horse.Value) + s.farmWorth(owner)
}

// changeSinceRead accounts for an owner's worth since they read their news, or else since they joined.
// It is zero if their cash has not been followed for all that time, as when they once played at the table.
func (s *State) changeSinceRead(o Owner) Change {
	f := &s.players[o.Player.Tag].News
	cash, was, now := f.Cash, f.Read.Assets, s.assetsOf(o)
	c := Change{
		Stake: cash.Stake, Purses: cash.Purses, Feed: cash.Feed, Gifts: cash.Gifts, Mistakes: cash.Mistakes,
		Bets:   cash.Wagering + now.Bets - was.Bets,
		Horses: cash.Sales + now.Horses - was.Horses,
		Fees:   cash.Fees + now.Fees - was.Fees,
	}
	if c.Total() != o.Worth-f.Read.Worth {
		return Change{}
	}
	return c
}
