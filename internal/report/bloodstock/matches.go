package bloodstock

import (
	"cmp"
	"fmt"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/game/studbook"
	"hhr/internal/text/english"
)

// A Match is a sire, as he would be for one mare.
type Match struct {
	Sire    studbook.Record
	Fee     money.Cents // nothing, to his own owner
	Refusal error
}

// Matches has one for each sire at stud, the dearest first.
func Matches(q game.Query, t *game.Time, mare studbook.Record) (all []Match) {
	for _, sire := range t.Sires() {
		m := Match{Sire: sire, Fee: t.FeeFor(sire, mare)}
		_, m.Refusal = q.Quote(game.Mate{Mare: mare.No, Sire: sire.No})
		all = append(all, m)
	}
	return all
}

// Suggested returns the place of the best sire whose fee leaves most of the spare cash to race with.
// Failing that, it is the cheapest that is allowed.
func Suggested(all []Match, spare money.Cents) (at int) {
	const share = 25 // percent
	budget := max(spare, 0).Percent(share)
	for i, m := range all {
		switch {
		case m.Refusal != nil:
		case m.Fee <= budget:
			return i
		default:
			at = i
		}
	}
	return at
}

// MatingKeep is the keep of a mare that is sent to a sire now, and of her foal, until that can race.
func MatingKeep(t *game.Time) money.Cents { return KeepUntil(t, DebutYear(t)) + Rearing }

// Foal gives the Typical class of the foal of a match, or says in a word or two why there can be none.
func (m Match) Foal(t *game.Time, mare studbook.Record) (words string, barred bool) {
	switch {
	case m.Refusal == nil:
	case t.Book.Related(m.Sire, mare):
		return "related", true
	case t.MayCover(mare) == nil:
		return "too dear", true
	}
	return fmt.Sprintf("about %d", Typical(t, t.Promise(m.Sire, mare))), false
}

// Chance is the percentage chance that the foal of a match reaches the GoodClass.
func (m Match) Chance(t *game.Time, mare studbook.Record) int {
	return t.Scale.Chance(t.Promise(m.Sire, mare), GoodClass(t))
}

// Forecast says, in four sentences, what to expect of the foal of a match, and when.
func (m Match) Forecast(t *game.Time, mare studbook.Record) []string {
	const class = "Their foal's best class: about %d. Its chance of %d or more is %d%%."
	promise := t.Promise(m.Sire, mare)
	return []string{
		fmt.Sprintf(class, Typical(t, promise), GoodClass(t), m.Chance(t, mare)),
		fmt.Sprintf("Four such foals in five end up in the range %s.", Range(t, promise)),
		"Expect " + cmp.Or(Sort(m.Sire, mare), "any style and distance") + ".",
		fmt.Sprintf("It would be born in %d, and race from %d.", DueYear(t), DebutYear(t)),
	}
}

// Cost is the sentence that follows a Forecast.
func (m Match) Cost(t *game.Time) string {
	const format = "The cost until then is %v: %v now, and %v to keep the two."
	return fmt.Sprintf(format, m.Fee+MatingKeep(t), m.Fee, MatingKeep(t))
}

// Warning tells a mare's owner if what a fee leaves will not pay the bills until she foals. Otherwise it is empty.
func Warning(q game.Query, tag engine.Tag, fee money.Cents) string {
	owner, _ := q.Owner(tag)
	t := q.View().Time
	if t == nil || owner.Player.Chips {
		return ""
	}
	training, keep := q.Upkeep(tag)
	left, bills := max(owner.Cash-fee, 0), training+keep+q.Feed(tag)
	meets := (DueYear(t)-game.FirstYear)*game.SeasonMeets + game.FoalingMeet - t.Meet
	if left >= bills*money.Cents(meets) {
		return ""
	}
	const format = "WARNING: the %v left pays your bills for %s, and the foal is %d meets away. " +
		"Unless money comes in, a horse will be sold first."
	return fmt.Sprintf(format, left, english.Count(int(left/bills), "meet"), meets)
}

// cheapestFee returns the least that a mare can be covered for. It reports false if no sire will do for her.
func cheapestFee(t *game.Time, mare studbook.Record) (fee money.Cents, ok bool) {
	for _, sire := range t.Sires() {
		if !t.Book.Related(sire, mare) && (!ok || t.FeeFor(sire, mare) < fee) {
			fee, ok = t.FeeFor(sire, mare), true
		}
	}
	return fee, ok
}
