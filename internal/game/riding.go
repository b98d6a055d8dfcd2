package game

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"hhr/engine/race"
	"hhr/engine/tote"
)

// HurriedRide is a rider's time to choose, once the race has used up its allowance.
const HurriedRide = 10 * time.Second

// timeToChoose is the house rule's time, or what the race's allowance or a league's calendar leaves of it.
func (s *State) timeToChoose() time.Duration {
	full, r := time.Duration(s.rules.RideSeconds)*time.Second, s.field.Run
	if s.league != nil {
		return min(full, s.ridersShare(r.Frames[len(r.Frames)-1], r.Moved, r.Shown))
	}
	if r.Allowance == 0 {
		return full
	}
	return min(full, max(r.Allowance-r.Waited, HurriedRide))
}

// waited is how much of its allowance the race has used, if it moves now. A pause does not count.
func (t *turn) waited() time.Duration {
	r := t.field.Run
	if r.Allowance == 0 || t.pause.On {
		return r.Waited
	}
	return r.Waited + max(t.now.Sub(t.due(r.Moved, t.timeToShow())), 0)
}

// Ride answers an Ask. The zero Tactic leaves the move to the simulation,
// which the Marshall may do for anyone.
type Ride struct {
	Post   int
	Move   int // the Move of the frame that was on show, so that a late answer is not taken for the next
	Tactic race.Tactic
}

func (c Ride) decide(t *turn) ([]Event, error) {
	if err := t.mayRide(c.Post, c.Tactic == race.Leave); err != nil {
		return nil, err
	}
	run := t.field.Run
	i := slices.IndexFunc(run.Asks, func(a Ask) bool { return a.Post == c.Post })
	if i < 0 || c.Move != len(run.Orders) {
		return nil, errors.New("that move has been made")
	}
	chosen := func(choice race.Choice) bool { return choice.Tactic == c.Tactic }
	if c.Tactic != race.Leave && !slices.ContainsFunc(run.Asks[i].Choices, chosen) {
		return nil, errors.New("that is not on offer")
	}
	return []Event{ridden{Order: race.Order{Post: c.Post, Tactic: c.Tactic}, Asked: t.askedAfterAnswer()}}, nil
}

// askedAfterAnswer is when the riders who are left count as asked. Those at the
// table choose in turn, so each gets the full time, with the move already shown.
// The computer Marshall has no table, and answers only for a rider who has gone.
func (t *turn) askedAfterAnswer() time.Time {
	anew := t.now.Add(-t.timeToShow())
	if t.by == Marshall && !t.automatic() && anew.After(t.field.Run.Asked) {
		return anew
	}
	return t.field.Run.Asked
}

func (t *turn) mayRide(post int, passing bool) error {
	if err := t.during(Running); err != nil {
		return err
	}
	r, err := t.field.runner(post)
	switch {
	case err != nil:
		return err
	case !t.field.Jockeys:
		return fmt.Errorf("race %d is run without jockeys", t.meet.Race)
	case passing && t.by == Marshall:
		return nil
	}
	return t.actFor(r.Horse.Owner)
}

type ridden struct {
	Order race.Order `json:"order"`
	Asked time.Time  `json:"asked"`
}

func (e ridden) apply(s *State) error {
	if err := s.during(Running); err != nil {
		return err
	}
	r := s.field.Run
	r.answered(e.Order.Post)
	r.Asked = e.Asked
	if e.Order.Tactic != race.Leave {
		r.Pending = append(r.Pending, e.Order)
	}
	return nil
}

func (r *run) answered(post int) {
	r.Asks = slices.DeleteFunc(slices.Clone(r.Asks), func(a Ask) bool { return a.Post == post })
}

// Reins takes up a horse's reins from the next move on, or hands the rest of its race
// to the simulation. The Marshall may take a Track horse's, and hand over anyone's.
type Reins struct {
	Post int
	Take bool
}

func (c Reins) decide(t *turn) ([]Event, error) {
	if err := t.mayRide(c.Post, !c.Take); err != nil {
		return nil, err
	}
	events := []Event{reinsSet(c)}
	if !c.Take && slices.ContainsFunc(t.field.Run.Asks, func(a Ask) bool { return a.Post == c.Post }) {
		leave := race.Order{Post: c.Post, Tactic: race.Leave}
		events = append(events, ridden{Order: leave, Asked: t.askedAfterAnswer()})
	}
	return events, nil
}

type reinsSet struct {
	Post int  `json:"post"`
	Take bool `json:"take"`
}

func (e reinsSet) apply(s *State) error {
	if err := s.during(Running); err != nil {
		return err
	}
	r := s.field.Run
	if e.Take {
		r.Reins = r.Reins.With(e.Post)
	} else {
		r.Reins = r.Reins.Without(e.Post)
		r.answered(e.Post)
	}
	return nil
}

// An Ask is a choice put to the rider of a horse.
type Ask struct {
	Post    int           `json:"post"`
	Choices []race.Choice `json:"choices"`
}

func asks(r *race.Race, reins tote.Field) []Ask {
	var list []Ask
	for post := range reins.Posts() {
		if choices := r.Choices(post); len(choices) > 0 {
			list = append(list, Ask{post, choices})
		}
	}
	return list
}
