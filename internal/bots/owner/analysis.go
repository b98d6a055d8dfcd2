package owner

import (
	"cmp"
	"slices"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
)

// An Analysis is one view, with the sums on it that
// every rival would do alike. Only one goroutine may use it.
type Analysis struct {
	*game.View
	stables  map[engine.Tag][]*engine.Horse
	busy     map[engine.ID]int // the race that a horse is in, or has run, at this meet
	outlooks []*outlook        // by race, made when wanted
}

// Analyze starts the analysis of a view.
func Analyze(v *game.View) *Analysis {
	a := &Analysis{
		View: v, outlooks: make([]*outlook, len(v.Card)),
		stables: map[engine.Tag][]*engine.Horse{}, busy: map[engine.ID]int{},
	}
	for i := range v.Register {
		if h := &v.Register[i]; h.Owner != engine.Track {
			a.stables[h.Owner] = append(a.stables[h.Owner], h)
		}
	}
	for _, r := range v.Results {
		for i := range r.Finishers {
			a.busy[r.Finishers[i].Horse.ID] = r.Race
		}
	}
	for i, r := range v.Card {
		for _, e := range r.Entries {
			a.busy[e.Horse] = i + 1
		}
	}
	if v.Field != nil {
		for post := range v.Field.Posts.Posts() {
			a.busy[v.Field.Starters[post-1].Horse.ID] = v.Race
		}
	}
	return a
}

// An outlook is the analysis of one race.
type outlook struct {
	engine.Conditions
	par     reading         // of the average eligible horse
	forSale []*engine.Horse // those of them that the Track could sell to run in it
	usual   opposition      // at a meet to come
	today   opposition      // given its entries so far
}

// An opposition is the other horses in a race.
type opposition struct {
	horses int
	all    strength
	shares []money.Cents // of the purse
}

func (a *Analysis) outlook(race int) *outlook {
	if a.outlooks[race-1] == nil {
		a.outlooks[race-1] = a.assess(a.Card[race-1])
	}
	return a.outlooks[race-1]
}

func (a *Analysis) assess(r game.CardRace) *outlook {
	ol := &outlook{Conditions: r.Conditions}
	var figures, cheap []figure
	for i := range a.Register {
		h := &a.Register[i]
		if h.Class < r.Low || r.High != 0 && h.Class > r.High || r.Eligibility(*h) != engine.Eligible {
			continue
		}
		form := read(h, r.Furlongs)
		figures = append(figures, form.figure())
		if h.Value() <= r.Claiming.Percent(130) {
			cheap = append(cheap, form.figure())
		}
		ol.par.class += form.class / 16 // so that the sums fit 32 bits
		ol.par.ratings += form.ratings / 16
		if h.Owner == engine.Track && a.busy[h.ID] == 0 {
			ol.forSale = append(ol.forSale, h)
		}
	}
	if n := figure(len(figures)); n > 0 {
		ol.par = reading{ol.par.class / n * 16, ol.par.ratings / n * 16}
	}
	if len(cheap) >= engine.RoundField { // nobody risks a dear horse in a claimer, not even the Track
		figures = cheap
	}
	slices.SortFunc(figures, func(a, b figure) int { return cmp.Compare(b, a) })

	// Most owners are taken to run a horse, picked from the better ones; the Track runs any.
	others := min(max(a.Players*2/3, 1), engine.RoundField)
	picked, spare := ol.mean(figures[:len(figures)*2/5]), ol.mean(figures)
	ol.usual = ol.fill(opposition{}, others, picked, spare)
	for _, e := range r.Entries {
		h, _ := a.Register.Horse(e.Horse)
		if ol.today.horses < engine.MaxField-1 {
			ol.today.horses++
			ol.today.all += ol.strength(read(&h, r.Furlongs).figure())
		}
	}
	ol.today = ol.fill(ol.today, others, picked, spare)
	return ol
}

func (ol *outlook) strength(f figure) strength { return strengthOf(f - ol.par.figure()) }

func (ol *outlook) mean(figures []figure) strength {
	if len(figures) == 0 {
		return strengthOf(0)
	}
	var all strength
	for _, f := range figures {
		all += ol.strength(f)
	}
	return all / strength(len(figures))
}

// fill adds owners' horses until there are so many, and then the Track's.
func (ol *outlook) fill(o opposition, owned int, picked, spare strength) opposition {
	for ; o.horses < owned; o.horses++ {
		o.all += picked
	}
	for ; o.horses < engine.RoundField-1; o.horses++ {
		o.all += spare
	}
	return ol.withShares(o)
}

func (ol *outlook) withShares(o opposition) opposition {
	o.shares = engine.Shares(ol.Purse, o.horses+1)
	o.shares[0] += ol.Added
	return o
}

// against returns what a horse can expect to earn, and its chance of winning.
func (o opposition) against(s strength) (purse money.Cents, wins int64) {
	unplaced := int64(certain)
	for place, share := range o.shares {
		left := o.all * strength(o.horses-place) / strength(o.horses)
		chance := unplaced * int64(s) / int64(s+left)
		if place == 0 {
			wins = chance
		}
		purse += share * money.Cents(chance) / certain
		unplaced -= chance
	}
	return purse, wins
}

// isOpen reports whether a race still takes entries, and has a place for one more.
func (a *Analysis) isOpen(race int) bool {
	open := race > a.Race || race == a.Race && a.Phase == game.Entering
	return open && len(a.Card[race-1].Entries) < engine.MaxField
}

// isPosted reports whether a race may be entered without keeping a human Marshall from changing it.
// An entry fixes a race's terms, so it waits until the race is announced, or is next in a meet under way.
func (a *Analysis) isPosted(race int) bool {
	return a.Card[race-1].Announced || race == a.Race && race > 1
}
