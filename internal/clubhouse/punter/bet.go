package punter

import (
	"slices"

	"hhr/engine/money"
	"hhr/internal/clubhouse/bookie"
)

// MaxStake is the most that the bookmaker will lay.
const MaxStake = 50_000 * bookie.Pound

// A BetKind is one of the four bets.
type BetKind int

// The bets.
const (
	Win      BetKind = iota
	EachWay          // a bet to win, and another to be placed
	Straight         // a forecast of the first two, in order
	Reversed         // two straight forecasts, one in each order
)

var betNames = []string{"WIN", "E/W", "SFC", "RFC"}

func (k BetKind) String() string { return betNames[k] }

// Horses is the number of runners that the bet names.
func (k BetKind) Horses() int { return [...]int{1, 1, 2, 2}[k] }

// Parts is the number of stakes that the bet costs.
func (k BetKind) Parts() money.Cents { return [...]money.Cents{1, 2, 1, 2}[k] }

// A Bet is a player's wager on a race. With no stake, it is no bet.
type Bet struct {
	Kind          BetKind
	First, Second int // stalls; only a forecast has a Second
	Stake         money.Cents
}

// Cost is what the player hands over.
func (b Bet) Cost() money.Cents { return b.Stake * b.Kind.Parts() }

// Places is how many finishers the place part of an each-way bet pays on. It
// is 0 where such bets are refused.
func Places(runners int) int {
	switch {
	case runners >= 8:
		return 3
	case runners >= 6:
		return 2
	}
	return 0
}

// Forecast returns the odds of a straight forecast. For a winner at a to 1 and a
// second at b to 1, a pound brings back a × (1 + ¾b), or what the winner alone
// would have if that is more. At the whole of b, backing two outsiders blind
// would pay, for they come second more often than their odds suggest.
func Forecast(first, second bookie.Odds) bookie.Odds {
	stake := first.Stake * 4 * second.Stake
	back := first.Win * (4*second.Stake + 3*second.Win)
	return bookie.Odds{Win: max(back-stake, first.Win*4*second.Stake), Stake: stake}
}

// Returns is what the bet brings back, stake included, if the stalls of card
// come home in the order of finish.
func (b Bet) Returns(card []Runner, finish []int) money.Cents {
	var sum money.Cents
	odds := card[b.First].Odds
	if b.Kind.Horses() == 2 {
		inOrder := finish[0] == b.First && finish[1] == b.Second
		reversed := finish[0] == b.Second && finish[1] == b.First
		if inOrder || reversed && b.Kind == Reversed {
			sum = Forecast(card[finish[0]].Odds, card[finish[1]].Odds).Returns(b.Stake)
		}
		return sum
	}
	if finish[0] == b.First {
		sum = odds.Returns(b.Stake)
	}
	if b.Kind == EachWay && slices.Contains(finish[:Places(len(card))], b.First) {
		sum += bookie.Odds{Win: odds.Win, Stake: 4 * odds.Stake}.Returns(b.Stake)
	}
	return sum
}

// Best is the most that the bet can bring back.
func (b Bet) Best(card []Runner) money.Cents {
	inOrder := b.Returns(card, []int{b.First, b.Second, Nobody})
	reversed := b.Returns(card, []int{b.Second, b.First, Nobody})
	return max(inOrder, reversed)
}

// CanBet says why the player cannot have a bet of this kind, or returns nil.
func (g *Game) CanBet(kind BetKind) error {
	switch {
	case g.Player().Bet.Stake > 0:
		return bookie.Refusal("You have had your bet on this race, and it cannot be changed.")
	case kind == EachWay && Places(len(g.Card)) == 0:
		return bookie.Refusef("No each-way betting with %d runners: it takes six or more.", len(g.Card))
	case g.StakeLimit(kind) == 0:
		return g.Player().afford(kind.Parts() * bookie.Pound)
	}
	return g.checkBetting()
}

// StakeLimit is the largest stake that the player can put on a kind of bet.
func (g *Game) StakeLimit(kind BetKind) money.Cents {
	return min(MaxStake, (g.Player().Cash / kind.Parts()).Floor(bookie.Pound))
}

// CheckBet says why the player cannot make a bet, or returns nil.
func (g *Game) CheckBet(b Bet) error {
	if err := g.CanBet(b.Kind); err != nil {
		return err
	}
	switch {
	case min(b.First, b.Second) < 0 || max(b.First, b.Second) >= len(g.Card):
		return bookie.Refusef("The runners are numbered 1 to %d.", len(g.Card))
	case b.Kind.Horses() == 2 && b.First == b.Second:
		return bookie.Refusal("A forecast needs two different horses.")
	case b.Stake < bookie.Pound || !b.Stake.Whole():
		return bookie.Refusal("A stake is in whole pounds, and at least £1.")
	case b.Stake > MaxStake:
		return bookie.Refusef("The bookmaker's limit is %s.", bookie.Pounds(MaxStake))
	}
	return g.Player().afford(b.Cost())
}

// Place makes the player's one bet on this race.
func (g *Game) Place(b Bet) error {
	if err := g.CheckBet(b); err != nil {
		return err
	}
	g.Player().Cash -= b.Cost()
	g.Player().Bet = b
	return nil
}
