package tote

import "hhr/engine/money"

// A Double is how the two legs of a Daily Double turned out.
type Double struct {
	First   int   // the winning post of race 1
	Second  int   // and of race 2; zero if it was void or never run
	Drawn   Field // the posts that race 2 filled
	Started Field // those of them that were not scratched
}

// Payoff settles the Daily Double pool. If there was no second leg,
// its pick ends in a Wheel: the first leg pays alone.
func (d Double) Payoff(p Pools) Payoff {
	var winning, losing money.Cents
	for w, amount := range p.All() {
		switch {
		case w.Pool != DailyDouble || d.refunds(w.Pick):
		case d.wins(w.Pick):
			winning += amount
		default:
			losing += amount
		}
	}
	payoff := Payoff{Wager: Wager{DailyDouble, Pick{uint8(d.First), uint8(d.Second)}}}
	if d.Second == 0 {
		payoff.Pick[1] = Wheel
	}
	if winning > 0 {
		payoff.Price = price(winning, losing, 1)
	}
	return payoff
}

// Worth returns what an amount on one pair of posts gets, won or
// given back, when the pool pays the given price.
func (d Double) Worth(pick Pick, amount, price money.Cents) money.Cents {
	switch {
	case d.refunds(pick):
		return amount
	case d.wins(pick):
		return Pay(price, amount)
	}
	return 0
}

func (d Double) wins(p Pick) bool {
	return int(p[0]) == d.First && (d.Second == 0 || int(p[1]) == d.Second)
}

// A scratch gives back only a live ticket, or an owner could cancel a lost one.
func (d Double) refunds(p Pick) bool {
	if d.Second == 0 {
		return false
	}
	return !d.Drawn.Has(int(p[1])) || !d.Started.Has(int(p[1])) && int(p[0]) == d.First
}
