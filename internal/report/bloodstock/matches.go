package bloodstock

import (
	"cmp"
	"fmt"

	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/game/studbook"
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

// Foal gives the Range of the foal of a match, or says in a word or two why there can be none.
func (m Match) Foal(t *game.Time, mare studbook.Record) (words string, barred bool) {
	switch {
	case m.Refusal == nil:
	case t.Book.Related(m.Sire, mare):
		return "related", true
	case t.MayCover(mare) == nil:
		return "too dear", true
	}
	return Range(t, t.Promise(m.Sire, mare)), false
}

// Forecast says, in three sentences, what to expect of the foal of a match, and when.
func (m Match) Forecast(t *game.Time, mare studbook.Record) []string {
	const class = "Their foal's best class: about %d, and %s four times in five."
	promise := t.Promise(m.Sire, mare)
	return []string{
		fmt.Sprintf(class, Typical(t, promise), Range(t, promise)),
		"Expect " + cmp.Or(Sort(m.Sire, mare), "any style and distance") + ".",
		fmt.Sprintf("It would be born in %d, and race from %d.", DueYear(t), DebutYear(t)),
	}
}

// Cost is the sentence that follows a Forecast.
func (m Match) Cost(t *game.Time) string {
	const format = "The cost until then is %v: %v now, and %v to keep the two."
	return fmt.Sprintf(format, m.Fee+MatingKeep(t), m.Fee, MatingKeep(t))
}
