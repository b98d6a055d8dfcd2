package breeding

import (
	"math/rand/v2"

	"hhr/engine"
	"hhr/engine/money"
)

// outcomes are equally likely differences between a young horse's talent and its promise.
var outcomes = [...]Score{-1600, -880, -480, -150, 150, 480, 880, 1600}

// spread is how far from its promise a horse ends up, at most, four times in five.
const spread = 1150

// Range returns the peak classes between which four in five horses of some promise end up.
func (s Scale) Range(promise Score) (low, high engine.Class) {
	return s.Peak(promise - spread), s.Peak(promise + spread)
}

// MeanPeak returns the mean of the peak classes of all horses of some promise.
func (s Scale) MeanPeak(promise Score) engine.Class {
	var sum engine.Class
	for _, off := range outcomes {
		sum += s.Peak(promise + off)
	}
	return sum / engine.Class(len(outcomes))
}

// yearlingShare is a yearling's price by its promise, as a percentage of the value to be expected of it at its peak.
// The trade pays over the odds for a fashionable pedigree.
var yearlingShare = curve{{-1500, 25}, {-500, 32}, {0, 40}, {500, 50}, {1000, 62}, {1500, 72}}

// Yearling returns what the trade would give for a yearling of some promise, on an average day.
func (s Scale) Yearling(promise Score) money.Cents {
	return roundPrice(engine.Horse{Class: s.MeanPeak(promise)}.Value().Percent(yearlingShare.at(int(promise))))
}

// fees is a sire's fee by his merit, in thousandths of the price of an average yearling.
var fees = curve{{-700, 40}, {-400, 340}, {100, 500}, {300, 1030}, {800, 1160}, {1400, 1240}, {2000, 1400}}

// Fee returns the stud fee of a sire of some merit.
func (s Scale) Fee(merit Score) money.Cents {
	return roundPrice(s.Yearling(0).Scale(int64(fees.at(int(merit))), 1000))
}

// Covers draws how many of the Track's mares are sent to an owner's sire in a year.
func Covers(merit Score, chance *rand.Rand) int {
	return 1 + chance.IntN(1+int(max(merit, 0)/300))
}

// demand is the trade's best bid as a percentage of the usual price, by the thousandths of sales that go for less.
var demand = curve{{0, 70}, {650, 72}, {800, 95}, {920, 195}, {1000, 435}}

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
