package presence

import (
	"slices"

	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/game/studbook"
)

// A Span is how much racing a person would pass over.
type Span int

// No span goes past a debt of the person's own, and only UntilNeeded past the end of the meet.
const (
	Nothing     Span = iota
	ThisRace         // until the race at hand is over
	ToMyRace         // until the draw of a later race in which they have a horse
	ToEndOfMeet      // with their horses left to the simulation
	UntilNeeded      // over races and whole meets, until there is a Reason; where time stands still it is ToMyRace
)

// A Reason is why a pass UntilNeeded has ended. Of several, the first in this list is given.
type Reason int

// The reasons. All but the first two come as a meet opens, so a pass never outlasts the year.
// Those after HorseGone turn on private affairs, and are given to [Person.Stop].
const (
	InDebt      Reason = iota + 1
	RunnerDrawn        // in the race at hand
	CareerOver
	NewYear
	FoalBorn     // and it is yet to be named
	HorseGone    // they have fewer horses than they had, as after a forced sale
	CashShort    // of this meet's bills
	MareToCover  // and it is the last meet of the year
	SaleOpen     // and they could buy or sell there
	SaleHeld     // likewise
	HorseToEnter // they make their own entries, and the trainer has a race for one of their horses
	HorseToBuy   // they have no horse at all, and the trainer has found them one
)

// String words the reason as a sentence, for its person. The zero Reason has no words.
func (r Reason) String() string {
	return [...]string{
		InDebt:       "You have a bill that you cannot pay.",
		RunnerDrawn:  "You have a runner in this race.",
		CareerOver:   "The career is over.",
		NewYear:      "A new year has begun.",
		FoalBorn:     "You have a foal to name.",
		SaleOpen:     "The yearlings are on show.",
		SaleHeld:     "The yearlings have been sold.",
		HorseGone:    "A horse of yours has been sold.",
		CashShort:    "You cannot pay this meet's bills.",
		MareToCover:  "This is the year's last chance to send your mare to a sire.",
		HorseToEnter: "Your trainer has found a race for a horse of yours.",
		HorseToBuy:   "You have no horse to run, and your trainer has found one for sale.",
	}[r]
}

// A pass is a Span, with how things stood when it began.
type pass struct {
	over   Span
	from   Step
	horses int  // the person's
	career bool // theirs was going on
}

func newPass(over Span, v *game.View, tag engine.Tag) pass {
	if over == UntilNeeded && v.Time == nil {
		over = ToMyRace
	}
	return pass{over: over, from: StepOf(v), horses: horsesOf(v, tag), career: inCareer(v, tag)}
}

func horsesOf(v *game.View, tag engine.Tag) int {
	return len(v.Register.Select(func(h engine.Horse) bool { return h.Owner == tag })) + len(v.Time.Farm(tag))
}

func inCareer(v *game.View, tag engine.Tag) bool {
	c := v.Career()
	return c != nil && c.Tag == tag && !c.Over()
}

// ended reports whether the pass is over in a view and, for one UntilNeeded, why.
func (p pass) ended(v *game.View, tag engine.Tag) (bool, Reason) {
	switch {
	case p.over == UntilNeeded && v.Time != nil:
		why := p.reason(v, tag)
		return why != 0, why
	case v.Meet != p.from.Meet || v.InDebt(tag):
		return true, 0
	case p.over == ThisRace:
		return v.Race != p.from.Race, 0
	}
	return p.over == ToMyRace && p.runnerDrawn(v, tag), 0
}

// runnerDrawn reports whether the person has a runner in a field that they had not seen when the pass began.
func (p pass) runnerDrawn(v *game.View, tag engine.Tag) bool {
	same := v.Meet == p.from.Meet && v.Race == p.from.Race
	seen := same && p.from.Phase != game.Entering && p.from.Phase != game.Closing
	mine := func(s game.Starter) bool { return s.Rider.Tag == tag && !s.Scratched }
	return !seen && v.Field != nil && slices.ContainsFunc(v.Field.Starters, mine)
}

func (p pass) reason(v *game.View, tag engine.Tag) Reason {
	reached := func(place int) bool {
		_, from := game.SeasonOf(p.from.Meet)
		return from < place && v.Meet-p.from.Meet >= place-from
	}
	unnamed := func(r studbook.Record) bool { return r.Unnamed && r.Born == v.Time.Year() }
	switch {
	case v.InDebt(tag):
		return InDebt
	case p.runnerDrawn(v, tag):
		return RunnerDrawn
	case v.Meet == p.from.Meet:
		return 0
	case p.career && !inCareer(v, tag):
		return CareerOver
	case reached(game.SeasonMeets + 1):
		return NewYear
	case reached(game.FoalingMeet) && slices.ContainsFunc(v.Time.Farm(tag), unnamed):
		return FoalBorn
	case v.Race == 1 && v.Phase == game.Entering && horsesOf(v, tag) < p.horses:
		return HorseGone
	}
	return 0
}

// endPasses ends those that a new step has brought to their end, and keeps the rest ready.
func (a *Attendance) endPasses() {
	for tag, p := range a.passing {
		if over, why := p.ended(a.View, tag); over {
			a.stop(tag, why)
		} else {
			a.ready[tag] = true
		}
	}
}

func (a *Attendance) stop(tag engine.Tag, why Reason) {
	delete(a.passing, tag)
	a.stopped[tag] = why
}

// Pass makes the person ready for every step of a span. While all who are present are passing,
// the races are run without a wait. To pass over Nothing takes back both that and Ready.
func (p Person) Pass(over Span) {
	p.readiness.change(func(a *Attendance) {
		delete(a.passing, p.tag)
		delete(a.ready, p.tag)
		if over != Nothing && a.here(p.tag) {
			delete(a.stopped, p.tag)
			a.passing[p.tag] = newPass(over, a.View, p.tag)
			a.ready[p.tag] = true
		}
	})
	p.readiness.track.Notify()
}

// AllPassing reports whether everyone who is present is passing over the races.
func (a *Attendance) AllPassing() bool { return len(a.passing) == len(a.present) }

// PassedIn lists, in order of tag, those who are still on a pass that began at an earlier meet.
func (r *Readiness) PassedIn() (tags []engine.Tag) {
	r.Look(func(a *Attendance) {
		for tag, p := range a.passing {
			if p.from.Meet != a.View.Meet {
				tags = append(tags, tag)
			}
		}
	})
	slices.Sort(tags)
	return tags
}

// Stop ends the person's pass, if they are on one, for a reason that the view does not show.
func (p Person) Stop(why Reason) {
	p.readiness.change(func(a *Attendance) {
		if _, passing := a.passing[p.tag]; passing {
			delete(a.ready, p.tag)
			a.stop(p.tag, why)
		}
	})
	p.readiness.track.Notify()
}

// ToWire passes over the rest of the race that is being run. It does nothing once that is over,
// so that a key pressed too late does not pass over the next.
func (p Person) ToWire() {
	p.readiness.change(func(a *Attendance) {
		if a.View.Phase == game.Running && a.here(p.tag) {
			a.passing[p.tag] = newPass(ThisRace, a.View, p.tag)
			a.ready[p.tag] = true
		}
	})
	p.readiness.track.Notify()
}
