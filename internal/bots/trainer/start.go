package trainer

import (
	"fmt"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/game/licence"
)

// A start is one race for one horse, weighed.
type start struct {
	race    int
	cost    money.Cents
	chance  int         // of winning, in thousandths
	net     money.Cents // what it should make, after its fees
	worth   money.Cents // the same, with a price on a win that counts
	counts  bool        // a win would count for the licence
	classic bool        // that win would be the Classic that the licence asks for
	green   bool        // the horse has yet to show what it is
}

// greenStarts is how many runs a young horse needs to show itself.
const greenStarts = 3

// start weighs a race for a horse as it would run today.
func (y *yard) start(h engine.Horse, race int, cost money.Cents) start {
	return y.startAs(y.q.OnTheDay(h), race, cost)
}

func (y *yard) startAs(h engine.Horse, race int, cost money.Cents) start {
	const goalPurses, classicPurses = 2, 20 // what a win that counts is worth
	const feesInHand = 8                    // that an owner must have, to give up any money for the goal
	rating, purse := y.Rate(h, race), y.Card[race-1].Purse
	s := start{race: race, cost: cost, chance: rating.Chance, net: rating.Purse - cost, green: isGreen(y.Time, h)}
	s.net -= rating.Purse * money.Cents(y.planned[race]) / 4 // stablemates take purses from each other
	goal, has := y.goal()
	s.counts = has && goal.Counts(licence.Win{Purse: purse, HomeBred: y.bred(h), Classic: y.IsClassic(race)})
	s.classic = s.counts && goal.Classic
	s.worth = s.net
	switch {
	case s.classic:
		s.worth += purse.Scale(int64(classicPurses*s.chance), 1000)
	case s.counts && y.cash-y.cushion() >= feesInHand*cost:
		s.worth += purse.Scale(int64(goalPurses*s.chance), 1000)
	}
	return s
}

func isGreen(t *game.Time, h engine.Horse) bool {
	age := t.Age(h.ID)
	return age != 0 && age <= game.RacingAge+1 && h.Starts < greenStarts
}

// pays reports whether a start is a sound use of its fee. For the goal or for
// practice it may lose a little, out of cash that the owner does not need.
func (y *yard) pays(s start) bool {
	const ofFee, ofFree, ofFreeForClassic = 20, 2, 10 // percent that may be lost
	free := y.cash - y.cushion() - s.cost
	switch {
	case free < 0:
		return s.net >= s.cost/2
	case s.net > 0:
		return true
	case s.classic:
		return s.worth > 0 && -s.net <= free.Percent(ofFreeForClassic)
	case s.counts && s.worth > 0, s.green:
		return -s.net <= min(s.cost.Percent(ofFee), free.Percent(ofFree))
	}
	return false
}

func (s start) why(odds string) string {
	switch {
	case s.counts:
		return odds + "; counts for your goal"
	case s.green:
		return odds + "; needs the practice"
	}
	return odds
}

// likely is the chance, in thousandths, of a horse that should win.
const likely = 600

// chanceWords words a chance in thousandths.
func chanceWords(chance int) string {
	switch {
	case chance >= likely:
		return "should win"
	case chance < 40:
		return "a long shot"
	}
	return fmt.Sprint("about 1 chance in ", oneIn(chance))
}

func oneIn(chance int) int { return (1000 + chance/2) / chance }

// MaxChance is the most characters in one of the Chances.
const MaxChance = 7

// Chances has a horse's chance of winning each race on the card, such as "1 in 6", if it were entered now.
func Chances(q game.Query, h engine.Horse) []string {
	const remote = 11 // thousandths
	y := newYard(q, h.Owner)
	list := make([]string, len(y.Card))
	for i := range list {
		chance := y.start(h, i+1, 0).chance
		switch {
		case chance >= likely:
			list[i] = "likely"
		case chance < remote:
			list[i] = "remote"
		default:
			list[i] = fmt.Sprint("1 in ", oneIn(chance))
		}
	}
	return list
}
