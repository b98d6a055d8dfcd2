package trainer

import (
	"fmt"
	"slices"

	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/game/licence"
	"hhr/internal/game/studbook"
)

// spent says why a horse has little more to race for, or returns nothing.
func (y *yard) spent(h engine.Horse) string {
	const slight = 10 // percent of its value
	trend := trendOf(y.Time, h)
	switch {
	case y.isHope(h):
		return ""
	case y.Time.Age(h.ID) >= game.LastRacingAge:
		return "is in the last year of racing"
	case y.outgrown(h):
		return "has outgrown the races of your licence"
	case len(y.stable) == 1 && h.Owner == y.tag: // another would cost more than this one would bring
		return ""
	case trend == fading && y.surplus(h) < h.Value().Percent(slight):
		return "is fading with age"
	case trend != improving && h.Starts >= greenStarts && y.surplus(h) < -h.Value().Percent(2*slight):
		return "does not earn enough to pay the bills"
	}
	return ""
}

// isHope reports whether a horse must not be let go: it has yet to show what it is, or the licence needs it.
func (y *yard) isHope(h engine.Horse) bool {
	goal, hasGoal := y.goal()
	unproven := isGreen(y.Time, h) || y.Time.Age(h.ID) == game.RacingAge
	return h.Owner == y.tag && unproven || hasGoal && goal.HomeBred && y.bred(h) && trendOf(y.Time, h) != fading
}

// retireHint is never for an owner's best earner, nor for a horse that is in a race.
func (y *yard) retireHint() Hint {
	if len(y.stable) < 2 || y.Time.FarmSize(y.tag)+2 > y.Time.FarmLimit(y.tag) {
		return Hint{}
	}
	for _, h := range y.poorestFirst()[:len(y.stable)-1] {
		stage, err := y.Time.StageFor(h)
		if err != nil || y.q.Prospects(h.ID).Entered != 0 || y.isHope(h) {
			continue
		}
		words := y.whyRetire(h, stage)
		if words != "" {
			return Hint{Kind: Retire, Horse: h.ID, Words: words}
		}
	}
	return Hint{}
}

func (y *yard) whyRetire(h engine.Horse, stage studbook.Stage) string {
	spent := y.spent(h)
	switch {
	case stage == studbook.Stallion && spent != "":
		r, _ := y.Time.Racer(h.ID)
		fee := y.Time.Fee(y.Time.AsRetired(r, h, stage))
		return fmt.Sprintf("%s %s. At stud he would earn %v for each mare.", h.Name, spent, fee)
	case stage != studbook.Broodmare || !y.canPayASire(h):
		return ""
	case y.lacksMare() && (spent != "" || trendOf(y.Time, h) != improving):
		const format = "The %v licence asks for a win with a horse that you bred, and that takes three years. " +
			"Retire %s to breed from."
		return fmt.Sprintf(format, homeBredGrade(), h.Name)
	case spent != "":
		return fmt.Sprintf("%s %s. Retire her, and she can have a foal every year.", h.Name, spent)
	}
	return ""
}

// lacksMare reports whether the owner should start on a home-bred for the licence, and is well enough off to.
func (y *yard) lacksMare() bool {
	isMare := func(r studbook.Record) bool { return r.Stage == studbook.Broodmare && y.Time.CanBreed(r) }
	_, hasGoal := y.goal()
	settled := y.licence.Grade > licence.First
	return hasGoal && settled && !slices.ContainsFunc(y.Time.Farm(y.tag), isMare)
}

// homeBredGrade is the first grade whose goal needs a home-bred.
func homeBredGrade() licence.Grade {
	g := licence.First
	for g < licence.Top && !g.Terms().Goal.HomeBred {
		g++
	}
	return g
}

// sellHint is for the poorest horse that is spent, unless it is the one to retire.
func (y *yard) sellHint() Hint {
	retiring := y.retireHint().Horse
	for _, h := range y.poorestFirst() {
		spent := y.spent(h)
		if spent != "" && h.ID != retiring && y.q.Prospects(h.ID).Entered == 0 {
			words := fmt.Sprintf("%s %s. Cashing in would bring %v, and free a stall.", h.Name, spent, h.CashIn())
			return Hint{Kind: Sell, Horse: h.ID, Words: words}
		}
	}
	return Hint{}
}
