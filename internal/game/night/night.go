// Package night plans a race night: its money, its card, its fields, and a fair deal of the horses.
//
// It keeps no state. Package game runs the night that it plans.
package night

import (
	"slices"
	"time"

	"hhr/engine/money"
	"hhr/engine/tote"
)

// The money of a night. A bet of a tenth of the stake, at the usual odds, wins about as much as a race does.
const (
	Stake    = 10_000 * money.Dollar
	UsualBet = 200 * money.Dollar   // pays a hundred times the price on the board
	Floor    = 1_000 * money.Dollar // a guest with less is topped up before each race
	LeastBid = 100 * money.Dollar
)

// hundred is the unit of prizes and of advice, since it is quick to say and to count out.
const hundred = 100 * money.Dollar

// Limits on a night.
const (
	MaxGuests  = 200
	MaxStables = 12
)

// UsualRaces is the length of a night unless another is chosen.
const UsualRaces = 6

// Lengths lists how many races a night may have.
func Lengths() []int { return []int{4, 6, 8, 10} }

// IsLength reports whether a night may have so many races.
func IsLength(races int) bool { return slices.Contains(Lengths(), races) }

// Stables returns how many stables some guests make. If they must share, the teams are nearly of one size.
func Stables(guests int) int {
	const mostTeams = 10
	if guests <= MaxStables {
		return guests
	}
	return divideUp(guests, divideUp(guests, mostTeams))
}

func divideUp(a, b int) int { return (a + b - 1) / b }

// FieldSize returns the runners in each race: one for each stable, and some for the Track and for late guests.
func FieldSize(stables int) int {
	const least, spare = 8, 2
	return min(max(stables+spare, least), MaxStables)
}

// CrowdPurse returns the purse that would draw a crowd of the right size for some guests: one that a big bet
// can move, and that all of their bets together cannot swamp. Such a crowd puts twice that in the Win pool.
func CrowdPurse(guests int) money.Cents {
	const fewest = 5
	return Stake * money.Cents(max(guests, fewest))
}

// BetToMake returns about what a Win bet must be, in hundreds, to make over some profit at the given odds.
// It allows for the bet's shortening its own odds, and so reports false for a profit that the pool could not pay.
func BetToMake(profit money.Cents, odds tote.Odds, guests int) (money.Cents, bool) {
	const paidOut = 85 // of each $100 that is lost
	backing := (2 * CrowdPurse(guests)).Scale(paidOut, int64(odds)+paidOut)
	most := backing.Scale(int64(odds), 100)
	if profit >= most {
		return 0, false
	}
	return profit.Scale(int64(backing), int64(most-profit)).Floor(hundred) + hundred, true
}

// Duration guesses how long a night will take, to five minutes. It allows for looking at
// the form, the race and its cheers, and for the Marshall's keying in of each guest's bets.
func Duration(races, guests int) time.Duration {
	const (
		openingAndClose = 10 * time.Minute
		eachRace        = 6 * time.Minute
		eachGuest       = 15 * time.Second
	)
	race := eachRace + eachGuest*time.Duration(guests)
	return (openingAndClose + race*time.Duration(races)).Round(5 * time.Minute)
}

// DurationWithPhones is Duration where the guests all bet at once, which takes as long as two slips do.
func DurationWithPhones(races int) time.Duration {
	const slips = 2
	return Duration(races, slips)
}
