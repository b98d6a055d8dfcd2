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
	race   int
	cost   money.Cents
	chance int         // of winning, in thousandths
	worth  money.Cents // what it should make, with a price on all that is not money
	counts bool        // a win would count for the licence
	green  bool        // the horse has yet to show what it is
}

// greenStarts is how many runs a young horse needs to show itself.
const greenStarts = 3

// start weighs a race for a horse as it would run today.
func (y *yard) start(h engine.Horse, race int, cost money.Cents) start {
	return y.startAs(y.q.OnTheDay(h), race, cost)
}

func (y *yard) startAs(h engine.Horse, race int, cost money.Cents) start {
	const goalPurses, classicPurses = 2, 20 // what a win that counts is worth
	rating, purse := y.Rate(h, race), y.Card[race-1].Purse
	s := start{race: race, cost: cost, chance: rating.Chance, worth: rating.Purse - cost}
	s.worth -= rating.Purse * money.Cents(y.planned[race]) / 4 // stablemates take purses from each other
	goal, has := y.goal()
	s.counts = has && goal.Counts(licence.Win{Purse: purse, HomeBred: y.bred(h), Classic: y.IsClassic(race)})
	switch {
	case s.counts && goal.Classic:
		s.worth += purse.Scale(int64(classicPurses*s.chance), 1000)
	case s.counts:
		s.worth += purse.Scale(int64(goalPurses*s.chance), 1000)
	}
	age := y.Time.Age(h.ID)
	s.green = age != 0 && age <= game.RacingAge+1 && h.Starts < greenStarts
	return s
}

func (s start) why() string {
	odds := chanceWords(s.chance)
	switch {
	case s.counts:
		return odds + "; counts for your goal"
	case s.green:
		return odds + "; needs the practice"
	}
	return odds
}

// chanceWords words a chance in thousandths.
func chanceWords(chance int) string {
	switch {
	case chance >= 600:
		return "should win"
	case chance < 40:
		return "a long shot"
	}
	return fmt.Sprintf("about 1 chance in %d", (1000+chance/2)/chance)
}
