package tote

import "hhr/engine/money"

const (
	minPrice money.Cents = 220
	breakage money.Cents = 10
	takeout              = 15 // percent of the losing money
)

// price is what $2 pays on one of a pool's paying results.
func price(on, losing money.Cents, results int) money.Cents {
	profit := losing.Scale(int64(MinBet)*(100-takeout)/100, int64(on)*int64(results))
	return max((MinBet + profit).Floor(breakage), minPrice)
}

// Pay is the pay-off calculator: what a ticket is worth, given the
// price for $2 and its face value. Both must be at most money.Max.
func Pay(price, face money.Cents) money.Cents { return face.Scale(int64(price), int64(MinBet)) }

// A Payoff is one line of the prices board.
type Payoff struct {
	Wager
	Price money.Cents `json:"price"` // for $2; zero if nobody backed it
}

// Prices are the paying results of a race.
type Prices []Payoff

// Price returns what $2 on the wager pays, which is zero for a loser.
func (ps Prices) Price(w Wager) money.Cents {
	for _, p := range ps {
		if p.Pick == w.Pick && p.Pool == w.Pool {
			return p.Price
		}
	}
	return 0
}

// Worth returns what a bet pays. A Daily Double is settled by a Double instead.
func (ps Prices) Worth(b Bet, f Field) (worth money.Cents) {
	if b.Box != 0 {
		return ps.boxWorth(b)
	}
	for w := range b.Wagers(f) {
		worth += Pay(ps.Price(w), b.Amount)
	}
	return worth
}

// boxWorth goes through the few results that pay, since a box may have thousands that do not.
func (ps Prices) boxWorth(b Bet) (worth money.Cents) {
	for _, p := range ps {
		if p.Pool == b.Type && b.Box.holds(p.Pick) {
			worth += Pay(p.Price, b.Amount)
		}
	}
	return worth
}

// Prices settles every pool sold on the field, but for the Daily Double.
// The finish is the first three posts, or the first two of two.
func (p Pools) Prices(f Field, finish Pick) Prices {
	first, second, third := Pick{finish[0]}, Pick{finish[1]}, Pick{finish[2]}
	var prices Prices
	settle := func(pool Type, results ...Pick) {
		if !pool.SoldOn(f) {
			return
		}
		losing := p.Total(pool)
		for _, pick := range results {
			losing -= p.On(Wager{pool, pick})
		}
		for _, pick := range results {
			payoff := Payoff{Wager: Wager{pool, pick}}
			if on := p.On(payoff.Wager); on > 0 {
				payoff.Price = price(on, losing, len(results))
			}
			prices = append(prices, payoff)
		}
	}
	settle(Win, first)
	settle(Place, first, second)
	settle(Show, first, second, third)
	settle(Exacta, Pick{finish[0], finish[1]})
	settle(Trifecta, finish)
	return prices
}

// Shortfall returns the most that the minimum price could cost the Track in
// any one pool, on a result that pays the checked bet b, if b were taken.
// (On any other result, b only lessens the cost. A box lessens it on all,
// for it puts at least twice as much in the pool as on any one result.)
func (p Pools) Shortfall(b Bet, f Field) (worst money.Cents) {
	each := b.Cost(f) / money.Cents(len(types[b.Type].pools))
	for w := range b.Wagers(f) {
		total, on := p.Total(w.Pool)+each, p.On(w)+b.Amount
		switch w.Pool {
		case Place, Show:
			worst = max(worst, p.sharedShortfall(w, f, total, on))
		case DailyDouble:
			worst = max(worst, shortfall(total, on), shortfall(total, p.firstLeg(w, b)))
		default:
			worst = max(worst, shortfall(total, on))
		}
	}
	return worst
}

// sharedShortfall tries every set of horses that could be paid along with w.
func (p Pools) sharedShortfall(w Wager, f Field, total, on money.Cents) (worst money.Cents) {
	others := make([]money.Cents, 0, maxPost)
	for post := range f.Without(int(w.Pick[0])).Posts() {
		others = append(others, p.On(Wager{w.Pool, Pick{uint8(post)}}))
	}
	for i, second := range others {
		if w.Pool == Place {
			worst = max(worst, shortfall(total, on, second))
			continue
		}
		for _, third := range others[i+1:] {
			worst = max(worst, shortfall(total, on, second, third))
		}
	}
	return worst
}

// firstLeg is the money, b's included, that wins with w if race 2 is never run.
func (p Pools) firstLeg(w Wager, b Bet) money.Cents {
	on := b.Amount
	if b.Pick[1] == Wheel {
		on *= money.Cents(b.choices(1, 0).Size())
	}
	for post := uint8(1); post <= maxPost; post++ {
		on += p.On(Wager{DailyDouble, Pick{w.Pick[0], post}})
	}
	return on
}

// shortfall is what a pool pays beyond its total, given the money on each paying result.
func shortfall(total money.Cents, winning ...money.Cents) money.Cents {
	losing := total
	for _, on := range winning {
		losing -= on
	}
	short := -total
	for _, on := range winning {
		if on > 0 {
			short += Pay(price(on, losing, len(winning)), on)
		}
	}
	return short
}
