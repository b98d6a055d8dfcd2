package game

import (
	"errors"
	"fmt"
	"slices"

	"hhr/engine"
	"hhr/internal/game/night"
)

// A Pick is a stable's turn in the draft, to choose one of the Track's runners in a race.
type Pick struct {
	Stable engine.Tag
	Race   int
}

// NextPick returns whose turn it is, during a draft.
func (q Query) NextPick() (Pick, bool) { return q.s.nextPick() }

func (s *State) nextPick() (Pick, bool) {
	if s.sharingIs(Drafting) != nil {
		return Pick{}, false
	}
	order := slices.Clone(s.meet.Night.Stables)
	for race := len(s.meet.Card); race >= 1; race-- {
		if lacking := night.Lacking(s.hopes(race), order); len(lacking) > 0 {
			return Pick{lacking[0], race}, true
		}
		slices.Reverse(order) // whoever picked last picks first
	}
	return Pick{}, false
}

// Draft picks a horse for the stable whose turn it is.
type Draft struct{ Horse engine.ID }

func (c Draft) decide(t *turn) ([]Event, error) {
	pick, ok := t.nextPick()
	if !ok {
		return nil, errors.New("there is no draft going on")
	}
	h, err := t.horse(c.Horse)
	switch err := firstError(t.actFor(pick.Stable), err); {
	case err != nil:
		return nil, err
	case t.meet.entered[h.ID] != pick.Race:
		return nil, fmt.Errorf("%s is to pick a runner in race %d", pick.Stable, pick.Race)
	case h.Owner != engine.Track:
		return nil, fmt.Errorf("%s has picked %s already", h.Owner, h.Name)
	}
	return []Event{handedOver{Horse: h.ID, Owner: pick.Stable}}, nil
}
