package game

import (
	"cmp"
	"slices"

	"hhr/engine"
	"hhr/engine/money"
)

// prudentShare is one over the most of a player's spare cash that a suggested horse takes, if any is so cheap.
const prudentShare = 4

// AtRisk reports whether an owner's horse could be claimed out of a race for less than it is worth.
// A growing horse's OwnersClaimPrice and its FairPrice both have its growth in them, so that makes no difference.
func AtRisk(c engine.Conditions, h engine.Horse) bool {
	return c.Claiming > 0 && c.Claiming < h.Value()
}

// A Shortlist is the Track's horses that fit a race, as one buyer sees them.
type Shortlist struct {
	Race   int
	Terms  engine.Conditions
	Horses engine.Register // the best first
	Means  money.Cents     // the most that the buyer could pay for one, and still pay its fee

	// Pick is the horse to suggest: one that the buyer can afford, and that is not AtRisk. It may be the zero Horse.
	Pick engine.Horse

	time *Time
}

// Price is the least that the Track takes for one of the horses.
func (l Shortlist) Price(h engine.Horse) money.Cents { return l.time.Asking(h) }

// HasDearerClaims reports whether any of the horses, once bought, would cost more than the claiming price.
func (l Shortlist) HasDearerClaims() bool {
	dearer := func(h engine.Horse) bool { return l.time.OwnersClaimPrice(l.Terms, h) > l.Terms.Claiming }
	return slices.ContainsFunc(l.Horses, dearer)
}

// Shortlist is ForSale with advice for the viewer, and without what their licence does not allow.
func (q Query) Shortlist(race int) Shortlist {
	if q.s.takesEntries(race) != nil {
		return Shortlist{Race: race}
	}
	buyer := engine.Tag(q.by)
	l := Shortlist{Race: race, Terms: q.s.conditions(race), Horses: q.ForSale(race), time: q.s.time}
	if q.s.players[buyer] != nil {
		l.Horses = l.Horses.Select(func(h engine.Horse) bool {
			return firstError(l.time.MayEnter(buyer, l.Terms), q.s.mayBuy(buyer, h)) == nil
		})
	}
	l.Means = q.Available() - l.Terms.EntryFee
	slices.SortStableFunc(l.Horses, func(a, b engine.Horse) int { return cmp.Compare(b.Class, a.Class) })
	l.Pick = l.pick(max(slices.Index(q.s.joined, buyer), 0))
	return l
}

// pick goes by a buyer's place in the order of joining, so that friends are not all sent to bid for one horse.
func (l Shortlist) pick(place int) engine.Horse {
	const among = 10
	safe := l.Horses.Select(func(h engine.Horse) bool { return l.Price(h) <= l.Means && !AtRisk(l.Terms, h) })
	prudent := safe.Select(func(h engine.Horse) bool { return l.Price(h) <= l.Means/prudentShare })
	switch {
	case len(prudent) > 0:
		return prudent[place%min(len(prudent), among)]
	case len(safe) > 0:
		return safe[len(safe)-1]
	}
	return engine.Horse{}
}

// hasContender reports whether the pick has at least half the class of the best.
// In a cheap claiming race, only a horse with no chance is safe.
func (l Shortlist) hasContender() bool { return l.Pick.ID != 0 && 2*l.Pick.Class >= l.Horses[0].Class }

// RaceToBuyFor suggests a race to a league's player who wants a horse, or returns zero. The next race day's come
// before the later ones, and among those a race that is no claimer before one that has a safe contender.
func (q Query) RaceToBuyFor() int {
	var claimer int
	v := q.View()
	if v.League == nil {
		return 0
	}
	for race := v.Race; race <= len(v.Card); race++ {
		if claimer != 0 && claimer <= v.League.Last && race > v.League.Last {
			break
		}
		l := q.Shortlist(race)
		switch {
		case l.Pick.ID != 0 && l.Terms.Claiming == 0:
			return race
		case claimer == 0 && l.hasContender():
			claimer = race
		}
	}
	return claimer
}
