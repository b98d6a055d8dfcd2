package owner

import (
	"hhr/engine"
	"hhr/engine/money"
)

// A Rating is what a horse can expect of a start.
type Rating struct {
	Chance int         // of winning, in thousandths
	Purse  money.Cents // before its fees
}

// fieldShare is the percentage of its strength on paper that a field has where time
// passes, since the Track runs its horses tired. It is fitted to the wins of seeded careers.
const fieldShare = 88

// Rate judges a start in one of today's races as a Sharp rival does, but with none of its errors or optimism.
// The horse is taken as it is given, so a tired one must have the ratings that it would run with.
func (a *Analysis) Rate(h engine.Horse, race int) Rating {
	ol := a.outlook(race)
	against := ol.today
	if a.busy[h.ID] == race { // or it would be among its own opponents
		against = ol.usual
	}
	against = ol.met(against, &h)
	if a.Time != nil {
		against.all = against.all * fieldShare / 100
	}
	purse, wins := against.against(ol.strength(read(&h, ol.Furlongs).merit()))
	return Rating{Chance: int(wins * 1000 / certain), Purse: purse}
}

// Surplus is how much more a Sharp rival in an owner's place would expect of
// keeping a horse than of cashing it in now or, for one of the Track's, of leaving it there.
func (a *Analysis) Surplus(tag engine.Tag, cash money.Cents, h engine.Horse) money.Cents {
	d := &decider{Analysis: a, Affairs: Affairs{Cash: cash}, skill: skills[Sharp], tag: tag, stable: a.stables[tag]}
	d.maxError, d.optimism = 0, 0
	if h.Owner == engine.Track {
		return d.surplus(&h) - d.markup(&h)
	}
	return d.surplus(&h)
}

// Open reports whether a race has a place for another entry, and whether
// it is posted, so that an entry would not keep a human Marshall from changing it.
func (a *Analysis) Open(race int) (open, posted bool) { return a.isOpen(race), a.isPosted(race) }
