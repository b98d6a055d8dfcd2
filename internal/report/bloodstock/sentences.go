package bloodstock

import (
	"fmt"
	"slices"
	"strings"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/game/studbook"
	"hhr/internal/text/english"
)

// FarmSummary gives the room that is left on a player's farm, its keep and its worth.
func FarmSummary(t *game.Time, tag engine.Tag, keep money.Cents) string {
	var worth money.Cents
	for _, r := range t.Farm(tag) {
		worth += t.Worth(r)
	}
	room := "The farm is full"
	left := t.FarmLimit(tag) - t.FarmSize(tag)
	if left > 0 {
		room = fmt.Sprintf("Room for %d more", left)
	}
	if len(t.Farm(tag)) == 0 {
		return fmt.Sprintf("%s, at %v a meet each.", room, game.KeepBill)
	}
	return fmt.Sprintf("%s.  Keep %v a meet.  Worth %v.", room, keep, worth)
}

// CashInTerms says what is given up if a horse on a farm is cashed in.
func CashInTerms(t *game.Time, r studbook.Record) string {
	what := fmt.Sprintf("Sell %s to the Track, for good.", r.Name)
	switch {
	case r.InFoal.Due != 0:
		what += " Her unborn foal goes with her."
	case r.Stage == studbook.Young && r.Age(t.Year()) == 0:
		what += " A yearling usually fetches more, at next year's sale."
	}
	return what
}

// Tired says what a want of rest costs a horse in training. It is empty for one that is fresh.
func Tired(points int) string {
	if points == 0 {
		return ""
	}
	return fmt.Sprintf("Runs %s below its ratings until rested.", english.Count(points, "point"))
}

// RetirementTerms says what is given up and gained if h, which may be the last in its stable, becomes r.
func RetirementTerms(t *game.Time, h engine.Horse, r studbook.Record, last bool) []string {
	const loss = "You give up a racehorse worth %v: %s will never run again, and any entry is scratched."
	lose := fmt.Sprintf(loss, h.Value(), h.Name)
	if last {
		lose += " You have no other horse in training."
	}
	gain := fmt.Sprintf("You gain a %s worth %v. ", Kind(t, r), t.Worth(r))
	if r.Stage == studbook.Stallion {
		gain += studEarnings(t, r)
	} else {
		const format = "For a sire's fee she can foal in %d, and that foal can race in %d."
		gain += fmt.Sprintf(format, DueYear(t), DebutYear(t))
	}
	keep := fmt.Sprintf("Keep is %v a meet.", game.KeepBill)
	training := t.TrainingBill(h)
	if training > 0 {
		keep = fmt.Sprintf("Keep is %v a meet, in place of %v for training.", game.KeepBill, training)
	}
	fee, ok := cheapestFee(t, r)
	if ok && r.Stage == studbook.Broodmare {
		const format = " A foal costs at least %v before it races: %v for the cheapest sire, and %v to keep the two."
		keep += fmt.Sprintf(format, fee+MatingKeep(t), fee, MatingKeep(t))
	}
	return []string{lose, gain, keep}
}

// DueYear is when a mare that is sent to a sire now will foal.
func DueYear(t *game.Time) int { return t.Year() + 1 }

// DebutYear is when that foal can race.
func DebutYear(t *game.Time) int { return RacesFrom(studbook.Record{Born: DueYear(t)}) }

func studEarnings(t *game.Time, sire studbook.Record) string {
	const format = "He earns %v a mare, up to %v a year, paid at meet %d"
	words := fmt.Sprintf(format, t.Fee(sire), t.StudLimit(sire), game.FoalingMeet)
	if sire.Retired == t.Year() {
		words += fmt.Sprint(" from ", t.Year()+1)
	}
	return words + "."
}

// Outlook says what is next for a horse on a farm.
func Outlook(t *game.Time, r studbook.Record) string {
	sire, _ := t.Book.Find(r.InFoal.Sire)
	switch {
	case r.Stage == studbook.Young:
		const format = "Looks: %s. Likely best class: %s. Comes into training in %d."
		return fmt.Sprintf(format, Looks(r.Looks), Likely(t, r), RacesFrom(r))
	case r.InFoal.Due != 0:
		const format = "Her foal by %s is due at meet %d of %d, and its best class is likely to be %s."
		return fmt.Sprintf(format, sire.Name, game.FoalingMeet, r.InFoal.Due, Range(t, t.Promise(sire, r)))
	case r.Stage == studbook.Stallion && t.CanBreed(r):
		return studEarnings(t, r)
	case r.Stage == studbook.Stallion:
		return "He is too old to stand at stud."
	}
	if err := t.MayCover(r); err != nil {
		return english.Sentence(err)
	}
	return fmt.Sprintf("Send her to a sire this year, and she will have a foal in %d.", DueYear(t))
}

// AboutSire gives a sire's age, parents and record.
func AboutSire(t *game.Time, sire studbook.Record) string {
	who := fmt.Sprintf("%s is %d", sire.Name, sire.Age(t.Year()))
	if sire.Great {
		who = sire.Name + " is one of the old greats"
	}
	return joinKnown(", ", who, Parents(t, sire)) + ". " +
		english.Capital(joinKnown(": ", fmt.Sprintf("he was a %v", sire.Style), Raced(sire))) + "."
}

// joinKnown joins the parts that are not empty.
func joinKnown(between string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), between)
}
