package trainer

import (
	"fmt"
	"slices"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/game/licence"
)

// MaxWhy is the most characters in an Advice's Why.
const MaxWhy = 46

// Advice is what the trainer would do with one horse at this meet.
type Advice struct {
	Horse   engine.Horse
	Race    int         // zero if it should rest, has run, or has no race that fits
	Fee     money.Cents // of an entry that is yet to be made
	Entered bool        // it is in that race already
	Why     string      // such as "about 1 chance in 4", or "needs a rest: ran 2 meets running"
}

// Advise has one Advice for each of a player's horses in training, the best horse first. All of it can be
// followed together, and leaves the cash for this meet's bills. The query is the player's or the Marshall's.
func Advise(q game.Query, tag engine.Tag) []Advice { return newYard(q, tag).advise() }

// Entries returns those that the trainer would make just now. It waits
// for a race to be posted, and leaves out a horse that its owner has scratched.
func Entries(q game.Query, tag engine.Tag) (entries []game.Enter) {
	y := newYard(q, tag)
	for _, a := range y.advise() {
		if a.Race == 0 || a.Entered {
			continue
		}
		if _, posted := y.Open(a.Race); posted {
			entries = append(entries, game.Enter{Race: a.Race, Horse: a.Horse.ID})
		}
	}
	return entries
}

func (y *yard) advise() []Advice {
	list := make([]Advice, len(y.stable))
	for i, h := range y.stable {
		p := y.q.Prospects(h.ID)
		switch {
		case p.Entered != 0:
			list[i] = Advice{Horse: h, Race: p.Entered, Entered: true, Why: y.whyEntered(h, p.Entered)}
		case p.Ran != 0:
			list[i] = Advice{Horse: h, Why: "has run at this meet"}
		case y.q.Scratched(h.ID):
			list[i] = Advice{Horse: h, Why: "scratched at this meet"}
		default:
			list[i] = y.plan(h)
		}
	}
	return list
}

// whyEntered gives the trainer's guess only until the field is known, and has a morning line.
func (y *yard) whyEntered(h engine.Horse, race int) string {
	s := y.start(h, race, 0)
	f := y.Field
	if race == y.Race && f != nil && f.LineUp {
		for _, starter := range f.Starters {
			if starter.Horse.ID == h.ID {
				return s.why(fmt.Sprintf("%v on the line", starter.Line))
			}
		}
	}
	return s.why(chanceWords(s.chance))
}

// plan advises on a horse that is free to run, and sets aside its fee and its place.
func (y *yard) plan(h engine.Horse) Advice {
	if y.savedForClassic(h) {
		return Advice{Horse: h, Why: "resting, to be fresh for the Classic"}
	}
	best, whyNot := y.bestStart(h, y.forFees())
	why := y.needsRest(h, best)
	if why != "" {
		return Advice{Horse: h, Why: why}
	}
	if best.race == 0 {
		return Advice{Horse: h, Why: whyNot}
	}
	y.cash -= best.cost
	y.planned[best.race]++
	return Advice{Horse: h, Race: best.race, Fee: best.cost, Why: best.why(chanceWords(best.chance))}
}

// needsRest says why a tired horse should miss its best start, or returns nothing.
// The winter rests every horse, so none is spared at the last meet of a year.
func (y *yard) needsRest(h engine.Horse, best start) string {
	const worthRunning = 70 // percent of what the start would be worth to it fresh
	if y.q.Tiredness(h.ID) == 0 || y.place == game.SeasonMeets {
		return ""
	}
	running := 0
	for y.ranAgo(h, running+1) {
		running++
	}
	switch {
	case running > 1:
		return fmt.Sprintf("needs a rest: ran %d meets running", running)
	case best.race != 0 && best.worth >= y.startAs(h, best.race, best.cost).worth.Percent(worthRunning):
		return ""
	case running == 1:
		return "needs a rest: ran at the last meet"
	}
	return "needs a rest: has run often of late"
}

// ranAgo reports whether a horse ran so many meets ago, in this year.
func (y *yard) ranAgo(h engine.Horse, meets int) bool {
	for _, run := range y.q.Form(h.ID).Runs {
		if run.Meet == y.Meet-meets {
			return meets < y.place
		}
	}
	return false
}

// savedForClassic reports whether a run now would leave a contender tired for the Classic.
func (y *yard) savedForClassic(h engine.Horse) bool {
	toGo := game.SeasonMeets - y.place
	return y.Time != nil && (toGo == 1 || toGo == 2 && y.ranAgo(h, 1)) && y.contends(h)
}

// contends reports whether a horse is the owner's hope for the Classic: one of
// the best in the Register or, if the licence's goal is to win it, their best home-bred.
func (y *yard) contends(h engine.Horse) bool {
	if y.licence.Grade != 0 && y.licence.Grade < licence.Top {
		return false
	}
	better := y.Register.Select(func(other engine.Horse) bool { return other.Class > h.Class })
	if len(better) < engine.MaxField {
		return true
	}
	goal, has := y.goal()
	first := slices.IndexFunc(y.stable, y.bred)
	return has && goal.Classic && first >= 0 && y.stable[first].ID == h.ID
}
