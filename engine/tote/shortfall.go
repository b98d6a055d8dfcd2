package tote

import "hhr/engine/money"

// Shortfall returns the most that the minimum price could cost the Track in
// any one pool, on a result that pays the checked bet b, if b were taken.
// (On any other result, b only lessens the cost.)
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
		on *= maxPost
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
