package owner

import (
	"cmp"
	"slices"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
)

// A Paper is the racing paper: one view, with the sums on it that
// every rival would do alike. Only one goroutine may use it.
type Paper struct {
	*game.View
	stables map[engine.Tag][]*engine.Horse
	busy    map[engine.ID]int // the race that a horse is in, or has run, at this meet
	pages   []*page           // by race, made when wanted
}

// NewPaper returns the paper for a view.
func NewPaper(v *game.View) *Paper {
	p := &Paper{View: v, stables: map[engine.Tag][]*engine.Horse{}, busy: map[engine.ID]int{}, pages: make([]*page, len(v.Card))}
	for i := range v.Register {
		if h := &v.Register[i]; h.Owner != engine.Track {
			p.stables[h.Owner] = append(p.stables[h.Owner], h)
		}
	}
	for _, r := range v.Results {
		for i := range r.Finishers {
			p.busy[r.Finishers[i].Horse.ID] = r.Race
		}
	}
	for i, r := range v.Card {
		for _, e := range r.Entries {
			p.busy[e.Horse] = i + 1
		}
	}
	if v.Field != nil {
		for post := range v.Field.Posts.Posts() {
			p.busy[v.Field.Starters[post-1].Horse.ID] = v.Race
		}
	}
	return p
}

// A page is what the paper says of one race.
type page struct {
	engine.Conditions
	par     reading         // of the average eligible horse
	forSale []*engine.Horse // those of them that the Track could sell to run in it
	owners  []engine.Tag    // of its entries
	usual   opposition      // at a meet to come
	today   opposition      // given its entries so far
}

// An opposition is the other horses in a race.
type opposition struct {
	horses int
	all    strength
	shares []money.Cents // of the purse
}

func (p *Paper) page(race int) *page {
	if p.pages[race-1] == nil {
		p.pages[race-1] = p.write(p.Card[race-1])
	}
	return p.pages[race-1]
}

func (p *Paper) write(r game.CardRace) *page {
	pg := &page{Conditions: r.Conditions}
	var figures, cheap []figure
	for i := range p.Register {
		h := &p.Register[i]
		if h.Class < r.Low || r.High != 0 && h.Class > r.High || r.Eligibility(*h) != engine.Eligible {
			continue
		}
		form := read(h, r.Furlongs)
		figures = append(figures, form.figure())
		if h.Value() <= r.Claiming.Percent(130) {
			cheap = append(cheap, form.figure())
		}
		pg.par.class, pg.par.ratings = pg.par.class+form.class/16, pg.par.ratings+form.ratings/16 // a sum that fits 32 bits
		if h.Owner == engine.Track && p.busy[h.ID] == 0 {
			pg.forSale = append(pg.forSale, h)
		}
	}
	if n := figure(len(figures)); n > 0 {
		pg.par = reading{pg.par.class / n * 16, pg.par.ratings / n * 16}
	}
	if len(cheap) >= engine.RoundField { // nobody risks a dear horse in a claimer, not even the Track
		figures = cheap
	}
	slices.SortFunc(figures, func(a, b figure) int { return cmp.Compare(b, a) })

	// Most owners are taken to run a horse, picked from the better ones; the Track runs any.
	others := min(max(p.Players*2/3, 1), engine.RoundField)
	picked, spare := pg.mean(figures[:len(figures)*2/5]), pg.mean(figures)
	pg.usual = pg.fill(opposition{}, others, picked, spare)
	for _, e := range r.Entries {
		h, _ := p.Register.Horse(e.Horse)
		pg.owners = append(pg.owners, h.Owner)
		if pg.today.horses < engine.MaxField-1 {
			pg.today.horses++
			pg.today.all += pg.strength(read(&h, r.Furlongs).figure())
		}
	}
	pg.today = pg.fill(pg.today, others, picked, spare)
	return pg
}

func (pg *page) strength(f figure) strength { return strengthOf(f - pg.par.figure()) }

func (pg *page) mean(figures []figure) strength {
	if len(figures) == 0 {
		return strengthOf(0)
	}
	var all strength
	for _, f := range figures {
		all += pg.strength(f)
	}
	return all / strength(len(figures))
}

// fill adds owners' horses until there are so many, and then the Track's.
func (pg *page) fill(o opposition, owned int, picked, spare strength) opposition {
	for ; o.horses < owned; o.horses++ {
		o.all += picked
	}
	for ; o.horses < engine.RoundField-1; o.horses++ {
		o.all += spare
	}
	return pg.withShares(o)
}

func (pg *page) withShares(o opposition) opposition {
	o.shares = engine.Shares(pg.Purse, o.horses+1)
	o.shares[0] += pg.Added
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
func (p *Paper) isOpen(race int) bool {
	return (race > p.Race || race == p.Race && p.Phase == game.Entering) && len(p.Card[race-1].Entries) < engine.MaxField
}

// isPosted reports whether a race may be entered without tying a human Marshall's hands.
// An entry fixes a race's terms, so it waits until the race is announced, or is next in a meet under way.
func (p *Paper) isPosted(race int) bool {
	return p.Card[race-1].Announced || race == p.Race && race > 1
}
