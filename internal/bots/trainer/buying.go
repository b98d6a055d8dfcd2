package trainer

import (
	"fmt"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/game/licence"
)

const (
	// leastReturn is the percentage of its price that a horse must be expected to clear.
	leastReturn = 10

	// fairChance is the least chance of winning, in thousandths, of a horse that belongs in a race.
	fairChance = 100
)

// A bargain is a horse of the Track's that is worth buying. The zero bargain is none.
type bargain struct {
	engine.Horse
	price, gain money.Cents
	proper      start // the best race on the card in which it belongs, though that may be over
	today       int   // the race that the trainer would enter it in, if it belongs there
}

// stalls is how many horses the trainer would have. Outside a career no rule limits them.
func (y *yard) stalls() int {
	if y.licence.Grade == 0 {
		return licence.Top.Terms().Stalls
	}
	return y.licence.Grade.Terms().Stalls
}

// bestBargain returns the horse on offer that should clear most, for an owner with
// so many horses and so much cash. One with no horse is shown even a poor bargain.
func (y *yard) bestBargain(horses int, cash money.Cents) (best bargain) {
	if horses >= y.stalls() {
		return best
	}
	for _, h := range y.Register {
		if h.Owner != engine.Track || !y.Time.Offers(h.ID) || y.Time.MayBuy(y.tag, horses, h) != nil {
			continue
		}
		b, ok := y.weigh(h, cash)
		wanted := ok && (len(y.stable) == 0 || b.gain > b.price.Percent(leastReturn) && y.spent(h) == "")
		if wanted && (best.ID == 0 || b.gain > best.gain) {
			best = b
		}
	}
	return best
}

// weigh reports whether a horse is fresh, belongs in some race, and would leave the cash for its bills and a fee.
func (y *yard) weigh(h engine.Horse, cash money.Cents) (bargain, bool) {
	mine := h
	mine.Owner = y.tag // whose licence sets the bill
	bills := game.FeedBill*money.Cents(len(y.Card)) + y.Time.TrainingBill(mine)
	b := bargain{Horse: h, price: y.Time.Asking(h)}
	left := cash - b.price - y.cushion() - cushionMeets*bills
	if left < 0 || y.RaceOf(h.ID) != 0 || y.q.Prospects(h.ID).Ran != 0 || y.q.Tiredness(h.ID) > 0 {
		return b, false
	}
	for race := 1; race <= len(y.Card); race++ {
		s, belongs := y.belongs(h, race)
		if belongs && s.cost <= left && s.net > b.proper.net {
			b.proper = s
		}
	}
	if b.proper.race == 0 {
		return b, false
	}
	after := *y
	after.cash = left + y.cushion()
	first, _ := after.bestStart(h, after.forFees())
	if first.cost > left {
		return b, false
	}
	if first.race != 0 {
		if _, belongs := y.belongs(h, first.race); belongs {
			b.proper, b.today = first, first.race
		}
	}
	b.gain = y.surplus(h)
	return b, b.today != 0 || y.licence.Grade != 0 // only a career's cards are all alike
}

// belongs reports whether a race is for a horse's class, and it would have a fair chance there.
func (y *yard) belongs(h engine.Horse, race int) (start, bool) {
	c := y.Card[race-1].Conditions
	if c.Eligibility(h) != engine.Eligible || y.Time.MayEnter(y.tag, c) != nil || y.risksClaim(h, c) {
		return start{}, false
	}
	s := y.startAs(h, race, c.EntryFee)
	return s, s.chance >= fairChance
}

func (y *yard) buyHint() Hint {
	b := y.bestBargain(len(y.stable), y.cash)
	if b.ID == 0 {
		return Hint{}
	}
	fits := fmt.Sprintf("fits a %v race", y.Card[b.proper.race-1].Purse)
	if b.today != 0 {
		fits = fmt.Sprint("fits race ", b.today)
	}
	const format = "You have an empty stall. %s is on offer at %v, and %s: %s."
	words := fmt.Sprintf(format, b.Name, b.price, fits, chanceWords(b.proper.chance))
	return Hint{Kind: Buy, Horse: b.ID, Race: b.today, Words: words}
}

// swapHint is for the poorest horse, if its stall or its price would get one that should clear far more.
func (y *yard) swapHint() Hint {
	poor, ok := y.dispensable()
	if !ok || y.bestBargain(len(y.stable), y.cash).ID != 0 {
		return Hint{}
	}
	b := y.bestBargain(len(y.stable)-1, y.cash+poor.CashIn())
	if b.Class <= poor.Class || b.gain <= 2*max(y.surplus(poor), 0)+poor.Value().Percent(leastReturn) {
		return Hint{}
	}
	const format = "%s, class %d, is on offer at %v, and should earn far more. Cash in %s for %v first."
	words := fmt.Sprintf(format, b.Name, b.Class, b.price, poor.Name, poor.CashIn())
	return Hint{Kind: Swap, Horse: poor.ID, Words: words}
}
