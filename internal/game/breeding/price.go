package breeding

import (
	"math/rand/v2"

	"hhr/engine"
	"hhr/engine/money"
)

// outcomes are equally likely differences between a young horse's talent and its promise.
var outcomes = [...]Score{-1400, -850, -450, -150, 150, 450, 850, 1400}

// Range returns the peak classes between which four in five horses of some promise end up.
func (s Scale) Range(promise Score) (low, high engine.Class) {
	const spread = 1200
	return s.Peak(promise - spread), s.Peak(promise + spread)
}

// yearlingShare is a yearling's price, as a percentage of the value to be expected of it at its peak.
const yearlingShare = 40

// Yearling returns what the trade would give for a yearling of some promise, on an average day.
func (s Scale) Yearling(promise Score) money.Cents {
	var sum money.Cents
	for _, off := range outcomes {
		sum += engine.Horse{Class: s.Peak(promise + off)}.Value()
	}
	return roundPrice(sum.Percent(yearlingShare) / money.Cents(len(outcomes)))
}

// fees is a sire's fee by his merit, in thousandths of the price of an average yearling.
var fees = curve{{-800, 40}, {-400, 65}, {0, 110}, {400, 190}, {800, 340}, {1400, 750}, {2000, 1500}}

// Fee returns the stud fee of a sire of some merit.
func (s Scale) Fee(merit Score) money.Cents {
	return roundPrice(s.Yearling(0).Scale(int64(fees.at(int(merit))), 1000))
}

// Covers draws how many of the Track's mares are sent to an owner's sire in a year.
func Covers(merit Score, chance *rand.Rand) int {
	return 1 + chance.IntN(3) + int(max(merit, 0)/300)
}

// demand is the trade's best bid as a percentage of the usual price, by the thousandths of sales that go for less.
var demand = curve{{0, 40}, {100, 60}, {500, 92}, {900, 150}, {1000, 230}}

// TradeBid draws the most that buyers from elsewhere will pay for a yearling.
func TradeBid(usual money.Cents, chance *rand.Rand) money.Cents {
	return roundPrice(usual.Percent(demand.at(chance.IntN(1001))))
}

// growthAsked is the percentage of a young horse's likely growth that the Track adds to its price.
const growthAsked = 70

// Asking returns what a horse in training sells for. That is its value, and more if it is still growing.
func Asking(h engine.Horse, age Age) money.Cents {
	if age >= usualPeak {
		return h.Value()
	}
	peak := engine.Horse{Class: LikelyPeak(h.Class, age)}.Value()
	return (h.Value() + (peak - h.Value()).Percent(growthAsked)).Floor(10 * money.Dollar)
}

// roundPrice keeps the first two figures of a price, which is at least $100.
func roundPrice(price money.Cents) money.Cents {
	unit := 100 * money.Dollar
	for price >= 100*unit {
		unit *= 10
	}
	return max(price.Floor(unit), unit)
}
