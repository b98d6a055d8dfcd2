package bookie

import (
	"fmt"
	"slices"

	"hhr/engine/money"
)

// Odds are fixed odds: a winning bet gains Win for every Stake that it risked.
type Odds struct{ Win, Stake int }

// steps are the traditional prices, shortest first.
var steps = []Odds{
	{1, 20}, {1, 10}, {1, 7}, {1, 5}, {1, 4}, {2, 7}, {1, 3}, {4, 11}, {2, 5}, {4, 9},
	{1, 2}, {8, 15}, {4, 7}, {8, 13}, {4, 6}, {8, 11}, {4, 5}, {5, 6}, {10, 11}, {1, 1},
	{11, 10}, {6, 5}, {5, 4}, {11, 8}, {6, 4}, {13, 8}, {7, 4}, {15, 8}, {2, 1}, {9, 4},
	{5, 2}, {11, 4}, {3, 1}, {100, 30}, {7, 2}, {4, 1}, {9, 2}, {5, 1}, {11, 2}, {6, 1},
	{13, 2}, {7, 1}, {15, 2}, {8, 1}, {9, 1}, {10, 1}, {11, 1}, {12, 1}, {14, 1}, {16, 1},
	{20, 1}, {25, 1}, {33, 1}, {40, 1}, {50, 1}, {66, 1},
}

// Certain is the chance of something that is sure to happen: chances are
// counted in millionths.
const Certain = 1_000_000

// String writes the odds as on a race card: 7/2, or Evens.
func (o Odds) String() string {
	if o.Win == o.Stake {
		return "Evens"
	}
	return fmt.Sprintf("%d/%d", o.Win, o.Stake)
}

// UnmarshalText reads one of the bookmaker's steps.
func (o *Odds) UnmarshalText(text []byte) error {
	for _, step := range steps {
		if step.String() == string(text) {
			*o = step
			return nil
		}
	}
	return fmt.Errorf("%q is not a bookmaker's price", text)
}

// Chance is the chance at which a bet at these odds breaks even.
func (o Odds) Chance() int { return Certain * o.Stake / (o.Win + o.Stake) }

// Returns is what a winning stake brings back, itself included. Parts of a
// penny stay with the bookmaker.
func (o Odds) Returns(stake money.Cents) money.Cents {
	return stake + stake*money.Cents(o.Win)/money.Cents(o.Stake)
}

// Book prices a field whose chances stand in proportion to weights, so that
// the prices' chances add up to about 100 + margin percent.
func Book(weights []int, margin int) []Odds {
	var total int64
	for _, w := range weights {
		total += int64(w)
	}
	book := make([]Odds, len(weights))
	for i, w := range weights {
		book[i] = nearest(int(int64(w) * Certain * int64(100+margin) / 100 / max(total, 1)))
	}
	return book
}

func nearest(chance int) Odds {
	miss := func(o Odds) int { return max(o.Chance()-chance, chance-o.Chance()) }
	return slices.MinFunc(steps, func(a, b Odds) int { return miss(a) - miss(b) })
}

// halvings are 2 to the power of -n/8, in 65536ths.
var halvings = [9]int{65536, 60097, 55109, 50535, 46341, 42495, 38968, 35734, 32768}

// Weights turns ratings into weights for Book: a runner's chance halves with
// every half points by which it is rated below the best.
func Weights(ratings []int, half int) []int {
	weights := make([]int, len(ratings))
	for i, rating := range ratings {
		behind := slices.Max(ratings) - rating
		eighths, rest := behind*8/half, behind*8%half
		high, low := halvings[eighths%8], halvings[eighths%8+1]
		weights[i] = max(1, (high-(high-low)*rest/half)>>(eighths/8))
	}
	return weights
}
