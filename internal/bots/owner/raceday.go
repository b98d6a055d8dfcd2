package owner

import (
	"slices"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/engine/race"
	"hhr/internal/game"
	"hhr/internal/game/riding"
)

// runners lists the horses of the race at hand that are not scratched.
func (d *decider) runners() []*game.Starter {
	var list []*game.Starter
	for post := range d.Field.Posts.Posts() {
		list = append(list, &d.Field.Starters[post-1])
	}
	return list
}

// facing returns the rest of the field, as the rival sees it.
func (d *decider) facing(s *game.Starter) opposition {
	ol, o := d.outlook(d.Race), opposition{}
	for _, other := range d.runners() {
		if other != s {
			o.add(other.Horse.Class, d.opinion(&other.Horse, ol))
		}
	}
	return ol.withShares(o)
}

// scratch takes out a horse that has drawn into a field far too good for it, unless that would leave the field short.
func (d *decider) scratch() game.Command {
	if d.Field.BetsDown || d.Field.Posts.Size() <= engine.RoundField {
		return nil
	}
	for _, s := range d.runners() {
		if s.Horse.Owner == d.tag && d.takings(&s.Horse, d.outlook(d.Race), d.facing(s)) < (s.Fee+s.Supplement)/2 {
			return game.Scratch{Horse: s.Horse.ID}
		}
	}
	return nil
}

// claim puts in for the best bargain that is likely to be beaten, since a claim on the winner goes back.
func (d *decider) claim() (claim game.Command) {
	inattentive := d.Me.Rival.Temperament != Claimer && d.random(ofClaim, d.today(), 100) >= d.alert
	if d.Conditions().Claiming == 0 || d.Claimed || d.HasBet || inattentive {
		return nil
	}
	most := d.minGain(d.Race)
	for _, s := range d.runners() {
		if gain := d.claimGain(s); gain > most {
			claim, most = game.Claim{For: d.tag, Post: s.Post, Horse: s.Horse.ID}, gain
		}
	}
	return claim
}

// claimGain is what a claim on a runner should make. A Track horse costs
// at least its value, so it pays only by what it may win at a later meet.
func (d *decider) claimGain(s *game.Starter) money.Cents {
	h, price := &s.Horse, s.ClaimPrice(d.Conditions())
	if h.Owner == d.tag || price > d.Cash-d.reserve() || !d.mayBuy(h) {
		return 0
	}
	_, wins := d.facing(s).against(d.opinion(h, d.outlook(d.Race)))
	// A random liking keeps it from always claiming the same horse as the others.
	liking := 70 + d.random(ofClaim, int(h.ID)+d.today(), 60)
	later := d.future(h)
	if d.inCareer() {
		later = d.surplus(h)
	}
	return (h.CashIn() + later/2 - price).Scale(certain-wins, certain).Percent(liking)
}

// ride answers the first choice put to one of the rival's horses. A Greenhorn often
// makes its run too soon, and a Regular leaves half of its races to the horse.
func (d *decider) ride() game.Command {
	f := d.Field
	for _, ask := range f.Asks {
		if f.Starters[ask.Post-1].Rider.Tag != d.tag {
			continue
		}
		frame := f.Frames[len(f.Frames)-1]
		ride := game.Ride{Post: ask.Post, Move: frame.Move}
		eager := slices.ContainsFunc(ask.Choices, func(c race.Choice) bool { return c.Tactic == race.Ask })
		switch level, heads := levelOf(d.Me.Rival), d.random(ofRide, d.today(), 2) == 0; {
		case level == Sharp, level == Regular && heads:
			ride.Tactic = riding.Ride(frame, ask.Post, ask.Choices)
		case level == Greenhorn && heads && eager:
			ride.Tactic = race.Ask
		}
		return ride
	}
	return nil
}

// dollars rounds a stake as a person at the window would.
func dollars(stake money.Cents) money.Cents {
	unit := money.Dollar
	for unit*100 <= stake {
		unit *= 10
	}
	return stake.Floor(unit)
}
