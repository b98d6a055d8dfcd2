package tote

import (
	"math/rand/v2"

	"hhr/engine/money"
)

// A Crowd is the size of the public whose bets open the pools.
type Crowd string

// The three crowds.
const (
	NormalCrowd Crowd = "normal"
	SmallCrowd  Crowd = "small" // a tenth of the money
	NoCrowd     Crowd = "none"
)

// The crowd's failings, in thousandths.
const (
	misjudgement = 170 // the most by which it overrates or underrates a horse
	longShotBias = 105 // the part of each pool that it spreads without regard to form
	sureThing    = 290 // the share of the Show pool from which it takes a horse for safe
)

// Bets returns the crowd's money on a race with the given purse: in every pool
// sold on the field, and in the Daily Double if secondLeg, a [BlindForecast], is
// not nil. What the crowd gets wrong about a horse depends only on the seed and
// its post, so a new Forecast after a scratch meets the same opinions.
func (c Crowd) Bets(f *Forecast, purse money.Cents, secondLeg *Forecast, seed uint64) Pools {
	var pools Pools
	if c == NoCrowd {
		return pools
	}
	win := c.winPool(purse)
	bias := newBias(seed)
	chances := f.chances()
	for _, results := range chances {
		bias.apply(results)
	}
	// The shares are worked out only for a pool that is sold, since a small field has no third place.
	bet := func(pool Type, size money.Cents, shares func() []weighted) {
		if pool.SoldOn(f.field) {
			pools.spread(pool, size, loveLongShots(pool, shares()))
		}
	}
	bet(Win, win, func() []weighted { return balance(f.field, chances[0], 1) })
	bet(Place, win/2, func() []weighted { return balance(f.field, chances[1], 2) })
	bet(Show, win/4, func() []weighted { return playSafe(balance(f.field, chances[2], 3)) })
	bet(Exacta, win, func() []weighted { return chances[1] })
	bet(Trifecta, win/2, func() []weighted { return chances[2] })
	if secondLeg != nil {
		bet(DailyDouble, win/2, func() []weighted { return doubles(chances[0], secondLeg) })
	}
	return pools
}

// DrawnDouble returns the crowd's money on a Daily Double whose second race has been drawn.
// The purse is the first race's, and the rest of its money is what [Crowd.Bets] gives with no second leg.
func (c Crowd) DrawnDouble(first, second *Forecast, purse money.Cents, seed uint64) Pools {
	var pools Pools
	if c == NoCrowd {
		return pools
	}
	var legs [2][]weighted
	for i, f := range [...]*Forecast{first, second} {
		winners, bias := f.extend([]weighted{{weight: certain}}, 0), newBias(seed+uint64(i))
		bias.apply(winners)
		legs[i] = loveLongShots(Win, winners)
	}
	var pairs []weighted
	for _, a := range legs[0] {
		for _, b := range legs[1] {
			pairs = append(pairs, weighted{Pick{a.pick[0], b.pick[0]}, a.weight * b.weight / certain})
		}
	}
	pools.spread(DailyDouble, c.winPool(purse)/2, pairs)
	return pools
}

// winPool is the crowd's money to Win, by which its other pools are measured.
func (c Crowd) winPool(purse money.Cents) money.Cents {
	win := max(2*purse, 100_000*money.Dollar)
	if c == SmallCrowd {
		return win / 10
	}
	return win
}

// A bias is how the crowd rates each post, in thousandths of the truth.
type bias [maxPost + 1]int64

func newBias(seed uint64) (b bias) {
	chance := rand.NewPCG(seed, 0)
	for post := range b {
		b[post] = 1000 - misjudgement + int64(chance.Uint64()%(misjudgement+1)+chance.Uint64()%(misjudgement+1))
	}
	return b
}

// apply bends true chances to the crowd's opinion, which counts for less with
// each place down the order.
func (b *bias) apply(results []weighted) {
	for i, r := range results {
		for place, post := range r.pick[:r.pick.size()] {
			results[i].weight += results[i].weight * (b[post] - 1000) / (1000 << place)
		}
	}
	normalize(results)
}

// playSafe piles money on a horse that seems sure to show: any share beyond sureThing counts double.
func playSafe(shares []weighted) []weighted {
	for i, s := range shares {
		shares[i].weight += max(s.weight-certain/1000*sureThing, 0)
	}
	normalize(shares)
	return shares
}

// doubles pairs each winner of the first race with each post of the second.
func doubles(winners []weighted, second *Forecast) []weighted {
	var pairs []weighted
	for _, w := range winners {
		for post := range second.field.Posts() {
			chance := w.weight * second.wins[post] / int64(len(second.finishes))
			pairs = append(pairs, weighted{Pick{w.pick[0], uint8(post)}, chance})
		}
	}
	normalize(pairs)
	return pairs
}

// loveLongShots shares out part of a pool without regard to form, except that the hopeless get less of it.
func loveLongShots(pool Type, shares []weighted) []weighted {
	part := int64(longShotBias)
	if pool == DailyDouble {
		part /= 2 // Its second leg is a blind guess already.
	}
	even := certain / int64(len(shares))
	hopes := make([]weighted, len(shares))
	for i, s := range shares {
		hopes[i] = weighted{s.pick, min(4*s.weight, even) + even/3}
	}
	normalize(hopes)
	for i, s := range shares {
		hopes[i].weight = (hopes[i].weight*part + s.weight*(1000-part)) / 1000
	}
	return hopes
}

// spread stakes size in one pool, in $2 tickets, by shares.
// Each result takes up the rounding of those before it, so the total is exact.
func (p *Pools) spread(pool Type, size money.Cents, shares []weighted) {
	var whole, sofar int64
	for _, s := range shares {
		whole += s.weight
	}
	var staked money.Cents
	for _, s := range shares {
		sofar += s.weight
		if due := size.Scale(sofar, whole).Floor(MinBet); due > staked {
			p.Stake(Wager{pool, s.pick}, due-staked)
			staked = due
		}
	}
}
