package owner

import (
	"slices"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/engine/race"
	"hhr/internal/bots/riding"
	"hhr/internal/game"
)

// runners lists the horses of the race at hand that are not scratched.
func (m *mind) runners() []*game.Starter {
	var list []*game.Starter
	for post := range m.Field.Posts.Posts() {
		list = append(list, &m.Field.Starters[post-1])
	}
	return list
}

// facing returns the rest of the field, as the rival sees it.
func (m *mind) facing(s *game.Starter) opposition {
	ol, o := m.outlook(m.Race), opposition{}
	for _, other := range m.runners() {
		if other != s {
			o.horses, o.all = o.horses+1, o.all+m.opinion(&other.Horse, ol)
		}
	}
	return ol.withShares(o)
}

// scratch takes out a horse that has drawn into a field far too good for it, unless that would leave the field short.
func (m *mind) scratch() game.Command {
	if m.Field.BetsDown || m.Field.Posts.Size() <= engine.RoundField {
		return nil
	}
	for _, s := range m.runners() {
		if s.Horse.Owner == m.tag && m.takings(&s.Horse, m.outlook(m.Race), m.facing(s)) < (s.Fee+s.Supplement)/2 {
			return game.Scratch{Horse: s.Horse.ID}
		}
	}
	return nil
}

// claim puts in for the best bargain that is likely to be beaten, since a claim on the winner goes back.
func (m *mind) claim() (claim game.Command) {
	price := m.Conditions().Claiming
	asleep := m.Me.Rival.Temperament != Claimer && m.whim(ofClaim, m.today(), 100) >= m.alert
	if price == 0 || m.Claimed || m.HasBet || asleep || price > m.Cash-m.reserve() {
		return nil
	}
	most := m.petty(m.Race)
	for _, s := range m.runners() {
		if h := &s.Horse; h.Owner != m.tag {
			_, wins := m.facing(s).against(m.opinion(h, m.outlook(m.Race)))
			// Its fancy keeps it from always going into the same lot as the others.
			fancy := 70 + m.whim(ofClaim, int(h.ID)+m.today(), 60)
			if gain := (h.CashIn() + m.future(h)/2 - price).Scale(certain-wins, certain).Percent(fancy); gain > most {
				claim, most = game.Claim{For: m.tag, Post: s.Post, Horse: s.Horse.ID}, gain
			}
		}
	}
	return claim
}

// ride answers the first choice put to one of the rival's horses. A Greenhorn often
// makes its run too soon, and a Regular leaves half of its races to the horse.
func (m *mind) ride() game.Command {
	f := m.Field
	for _, ask := range f.Asks {
		if f.Starters[ask.Post-1].Rider.Tag != m.tag {
			continue
		}
		frame := f.Frames[len(f.Frames)-1]
		ride := game.Ride{Post: ask.Post, Move: frame.Move}
		eager := slices.ContainsFunc(ask.Choices, func(c race.Choice) bool { return c.Tactic == race.Ask })
		switch level, heads := levelOf(m.Me.Rival), m.whim(ofRide, m.today(), 2) == 0; {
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
