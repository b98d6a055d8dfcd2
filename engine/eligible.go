package engine

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// The sizes of a field.
const (
	MaxField   = 16
	RoundField = 8 // what a short field is rounded out to
)

// Eligibility is a horse's standing for a race.
type Eligibility int

// A horse gets in when it is Eligible or Supplemental. The rest say why not.
const (
	Eligible     Eligibility = iota
	Supplemental             // below the lower limit, and in for the supplemental fee
	AboveClass
	BelowClass
	WrongSex
	RecentWinner
)

// Eligibility checks a horse against the conditions.
func (c Conditions) Eligibility(h Horse) Eligibility {
	switch {
	case c.High != 0 && h.Class > c.High:
		return AboveClass
	case c.Sexes != "" && !strings.Contains(c.Sexes, string(h.Sex)):
		return WrongSex
	case c.NonWinners && slices.Contains(h.Outings[:], 1):
		return RecentWinner
	case h.Class >= c.Low:
		return Eligible
	case c.Supplement > 0:
		return Supplemental
	}
	return BelowClass
}

// Admit returns nil if the horse may enter, and otherwise the reason.
func (c Conditions) Admit(h Horse) error {
	switch c.Eligibility(h) {
	case AboveClass:
		return fmt.Errorf("%s is class %d, above the limit of %d", h.Name, h.Class, c.High)
	case BelowClass:
		return fmt.Errorf("%s is class %d, below the limit of %d", h.Name, h.Class, c.Low)
	case WrongSex:
		admitted := strings.Join(strings.Split(c.Sexes, ""), "/")
		return fmt.Errorf("%s is a %s, and the race is for %s only", h.Name, strings.ToLower(h.Sex.Word()), admitted)
	case RecentWinner:
		return fmt.Errorf("%s has won in its last five outings", h.Name)
	default:
		return nil
	}
}

// Fill picks up to n of the spare horses at random, from those eligible with
// no supplemental fee. Each has the same chance, whatever its class.
func (c Conditions) Fill(spare []Horse, n int, chance *rand.Rand) []Horse {
	var pool []*Horse
	for i := range spare {
		if c.Eligibility(spare[i]) == Eligible {
			pool = append(pool, &spare[i])
		}
	}
	n = max(0, min(n, len(pool)))
	chance.Shuffle(len(pool), func(i, j int) { pool[i], pool[j] = pool[j], pool[i] })
	picked := make([]Horse, n)
	for i := range picked {
		picked[i] = *pool[i]
	}
	return picked
}

// FieldSize is the size of a field drawn at random for the given race of a
// meet: 8 to 12, but always full in the second, for the Daily Double.
func FieldSize(raceNumber int, chance *rand.Rand) int {
	if raceNumber == 2 {
		return MaxField
	}
	return RoundField + chance.IntN(5)
}
