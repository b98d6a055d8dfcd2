package game

import (
	"errors"
	"fmt"
	"slices"

	"hhr/engine"
	"hhr/internal/game/breeding"
	"hhr/internal/game/studbook"
)

// studTalent is what a colt must have shown before any breeder would send him a mare.
const studTalent breeding.Score = 500

// RetireHorse takes a player's horse out of the Register for good: a filly or mare to the paddocks, or a good
// colt or horse to stud. It scratches one that is entered.
type RetireHorse struct{ Horse engine.ID }

func (c RetireHorse) decide(t *turn) ([]Event, error) {
	h, err := t.horse(c.Horse)
	if err := firstError(t.timedOnly(), err); err != nil {
		return nil, err
	}
	if h.Owner == engine.Track || t.isSyndicate(h.Owner) {
		return nil, fmt.Errorf("%s belongs to %s, and only a player has a farm", h.Name, h.Owner)
	}
	stage, unfit := t.time.StageFor(h)
	if err := firstError(t.actFor(h.Owner), t.free(h), unfit, t.time.farmHasRoom(h.Owner, 0)); err != nil {
		return nil, err
	}
	if len(t.Horses) <= t.time.Size/2 {
		return nil, errors.New("the Register has lost half its horses, and can spare no more until the next crop")
	}
	r, _ := t.time.Racer(h.ID)
	r = t.asRetired(r, h, stage)
	b := t.bill()
	scratch := t.scratchIfEntered(b, h)
	return slices.Concat(scratch, b.events(), []Event{book(r), horsesLeft{[]engine.ID{h.ID}}}, t.noteRetirement(r)), nil
}

// StageFor says what a horse in the Register would be on a farm, or why it is of no use there.
func (t *Time) StageFor(h engine.Horse) (studbook.Stage, error) {
	r, known := t.Racer(h.ID)
	switch {
	case !known:
		return studbook.Gone, fmt.Errorf("%s will not be in the stud book until the next meet", h.Name)
	case h.Sex == engine.Gelding:
		return studbook.Gone, fmt.Errorf("%s is a gelding, and cannot breed", h.Name)
	case r.Age(t.Year()) <= RacingAge:
		return studbook.Gone, fmt.Errorf("%s is only two, and too young to breed", h.Name)
	case isFemale(h.Sex):
		return studbook.Broodmare, nil
	case t.Showed(r, h) < studTalent:
		const format = "no breeder would send a mare to %s: a sire must reach about class %d"
		return studbook.Gone, fmt.Errorf(format, h.Name, t.Scale.Peak(studTalent)/100*100)
	}
	return studbook.Stallion, nil
}
