package owner

import (
	"cmp"
	"math/bits"
	"slices"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/game/handicap"
)

// An outlook is the analysis of one race.
type outlook struct {
	engine.Conditions
	classic  bool
	size     int             // to which the Track will fill the field
	eligible []candidate     // the best first
	par      reading         // of the average eligible horse
	forSale  []*engine.Horse // those of them that the Track could sell to run in it
	usual    opposition      // at a meet to come
	today    opposition      // given its entries so far

	// What another owner is expected to run.
	choiceClass    engine.Class
	choiceStrength handicap.Strength

	fillers map[engine.Class]handicap.Strength // see filler
}

// A candidate is a horse that could run in a race.
type candidate struct {
	class engine.Class
	merit handicap.Merit
}

// An opposition is the other horses in a race.
type opposition struct {
	horses  int
	all     handicap.Strength // of those that are known
	awaited int               // owners' horses that are yet to be entered
	fillers int               // Track horses that are yet to be picked
	highest engine.Class      // of the owners' horses
	shares  []money.Cents     // of the purse
}

func (o *opposition) add(class engine.Class, s handicap.Strength) {
	o.horses++
	o.all += s
	o.highest = max(o.highest, class)
}

func (a *Analysis) outlook(race int) *outlook {
	if a.outlooks[race-1] == nil {
		a.outlooks[race-1] = a.assess(race)
	}
	return a.outlooks[race-1]
}

func (a *Analysis) assess(race int) *outlook {
	r := a.Card[race-1]
	ol := &outlook{Conditions: r.Conditions, size: engine.RoundField, fillers: map[engine.Class]handicap.Strength{}}
	if race == 2 {
		ol.size = engine.MaxField
	}
	ol.classic = a.IsClassic(race)
	a.findEligible(ol)
	ol.choiceClass, ol.choiceStrength = ol.picked()

	var entered opposition
	for _, e := range r.Entries[:min(len(r.Entries), engine.MaxField-1)] {
		h, _ := a.Register.Horse(e.Horse)
		entered.add(h.Class, ol.strength(read(&h, r.Furlongs).merit()))
	}
	owners := min(max(a.Players*2/3, 1), engine.RoundField) // most are taken to run a horse
	if a.inCareer() {
		// They are spread over the grades, and rest their horses.
		owners = max(a.Players/4, 1)
	}
	ol.usual, ol.today = ol.fill(opposition{}, owners), ol.fill(entered, owners)
	return ol
}

// findEligible gives an outlook its eligible horses, their par, and those for sale.
func (a *Analysis) findEligible(ol *outlook) {
	for i := range a.Register {
		h := &a.Register[i]
		if h.Class < ol.Low || ol.High != 0 && h.Class > ol.High || ol.Eligibility(*h) != engine.Eligible {
			continue
		}
		form := read(h, ol.Furlongs)
		ol.eligible = append(ol.eligible, candidate{h.Class, form.merit()})
		ol.par.class += form.class / 16 // so that the sums fit 32 bits
		ol.par.ratings += form.ratings / 16
		if a.isForSale(h) {
			ol.forSale = append(ol.forSale, h)
		}
	}
	if n := handicap.Merit(len(ol.eligible)); n > 0 {
		ol.par = reading{ol.par.class / n * 16, ol.par.ratings / n * 16}
	}
	slices.SortStableFunc(ol.eligible, func(a, b candidate) int { return cmp.Compare(b.merit, a.merit) })
}

func (ol *outlook) strength(f handicap.Merit) handicap.Strength {
	return (f - ol.par.merit()).Strength()
}

// picked returns the mean class and strength of the better horses, from which owners are taken to pick.
// In a claiming race they pick among the cheap, since only the Track can run a dear horse without risk.
func (ol *outlook) picked() (engine.Class, handicap.Strength) {
	choice := slices.DeleteFunc(slices.Clone(ol.eligible), func(c candidate) bool {
		return engine.Horse{Class: c.class}.Value() > ol.Claiming.Percent(130)
	})
	if len(choice) < engine.RoundField {
		choice = ol.eligible
	}
	better := choice[:len(choice)*2/5]
	if len(better) == 0 {
		return ol.Low, handicap.Merit(0).Strength()
	}
	var classes int64
	var all handicap.Strength
	for _, c := range better {
		classes += int64(c.class)
		all += ol.strength(c.merit)
	}
	return engine.Class(classes / int64(len(better))), all / handicap.Strength(len(better))
}

// filler returns the mean strength of a horse that the Track adds to a field, given the highest class entered.
// That class is rounded to its first five bits, so that the sum is done only a few times for a race.
func (ol *outlook) filler(highest engine.Class) handicap.Strength {
	highest -= highest % (1 << max(bits.Len(uint(highest))-5, 0))
	if len(ol.eligible) == 0 {
		return handicap.Merit(0).Strength()
	}
	if ol.fillers[highest] == 0 {
		var all, weights handicap.Strength
		for _, c := range ol.eligible {
			weight := handicap.Strength(game.FillWeight(ol.Conditions, highest, c.class))
			all += weight * ol.strength(c.merit)
			weights += weight
		}
		ol.fillers[highest] = all / weights
	}
	return ol.fillers[highest]
}

// fill adds places for owners' horses until there are so many, and then for the Track's.
func (ol *outlook) fill(o opposition, owned int) opposition {
	o.awaited = max(owned-o.horses, 0)
	o.fillers = max(ol.size-1-o.horses-o.awaited, 0)
	o.horses += o.awaited + o.fillers
	if o.awaited > 0 {
		o.highest = max(o.highest, ol.choiceClass)
	}
	return ol.withShares(o)
}

// met returns the opposition as a horse would meet it, since its own class bears on what the Track adds.
// No owner is expected to run a worse horse than the Track would, so a dear horse does not count on an easy claimer.
func (ol *outlook) met(o opposition, h *engine.Horse) opposition {
	filler := ol.filler(max(o.highest, h.Class))
	o.all += handicap.Strength(o.fillers)*filler + handicap.Strength(o.awaited)*max(ol.choiceStrength, filler)
	o.awaited, o.fillers = 0, 0
	return o
}

func (ol *outlook) withShares(o opposition) opposition {
	o.shares = engine.Shares(ol.Purse, o.horses+1)
	o.shares[0] += ol.Added
	return o
}

// against returns what a horse can expect to earn, and its chance of winning.
func (o opposition) against(s handicap.Strength) (purse money.Cents, wins int64) {
	unplaced := int64(certain)
	for place, share := range o.shares {
		left := o.all * handicap.Strength(o.horses-place) / handicap.Strength(o.horses)
		chance := unplaced * int64(s) / int64(s+left)
		if place == 0 {
			wins = chance
		}
		purse += share * money.Cents(chance) / certain
		unplaced -= chance
	}
	return purse, wins
}
