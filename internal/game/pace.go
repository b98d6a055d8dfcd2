package game

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"hhr/engine/race"
)

// A Pace is how fast a race is shown. It has no part in the result.
type Pace string

// The paces. The manual's is the zero Pace, so that a track which names none has it.
const (
	ManualPace Pace = ""      // a second a move
	PartyPace  Pace = "party" // about 45 seconds a mile
	RealPace   Pace = "real"  // as long as the horses take
)

// Paces lists them, the fastest first.
var Paces = []Pace{ManualPace, PartyPace, RealPace}

func (p Pace) String() string {
	switch p {
	case ManualPace:
		return "1989"
	case RealPace:
		return "real time"
	}
	return string(p)
}

func (p Pace) validate() error {
	if !slices.Contains(Paces, p) {
		return errors.New("the pace is party or real, or is left out for a second a move")
	}
	return nil
}

// At the party pace the last furlong is given longer, for that is what the room has come for.
const (
	partyMove   = 2600 * time.Millisecond
	partyFinish = 4 * time.Second
)

// A Tempo is the pace in force, whether the house rule, a race night or the command line has set it.
type Tempo struct {
	Pace  Pace
	Fixed bool          // every move takes one Beat, whatever the Pace
	Beat  time.Duration // the unit of the waits around a race, such as the parade
}

func (t Tempo) String() string {
	if t.Fixed {
		return fmt.Sprintf("%g s a move", t.Beat.Seconds())
	}
	return t.Pace.String()
}

// MoveTime returns how long the move to the last of some frames is on show. The first frame is the gate.
func (t Tempo) MoveTime(frames []race.Frame) time.Duration {
	last := len(frames) - 1
	switch {
	case t.Fixed || t.Pace == ManualPace:
		return t.Beat
	case last < 1:
		return partyMove
	case t.Pace == RealPace:
		return time.Duration(frames[last].Clock-frames[last-1].Clock) * time.Second / time.Duration(race.Second)
	case frames[last].Moves-frames[last].Move < 2:
		return partyFinish
	}
	return partyMove
}

// realMove is about how long horses take over a move.
const realMove = 6500 * time.Millisecond

// usualMove returns about how long a move is on show.
func (t Tempo) usualMove() time.Duration {
	switch {
	case t.Fixed || t.Pace == ManualPace:
		return t.Beat
	case t.Pace == RealPace:
		return realMove
	}
	return partyMove
}

// Next returns the pace that follows this one, round and round.
func (t Tempo) Next() Pace {
	if t.Fixed {
		return Paces[0]
	}
	return Paces[(slices.Index(Paces, t.Pace)+1)%len(Paces)]
}

func (s *State) tempo() Tempo {
	t := Tempo{Pace: s.rules.Pace, Fixed: !s.Mode.HousePace, Beat: s.Mode.Pace}
	if s.meet.Night != nil {
		t.Pace = s.meet.Night.Pace
	}
	return t
}

// SetPace changes a race night's pace, or else the house rule, from the next move on.
// It also overrules the command line.
type SetPace struct{ Pace Pace }

func (c SetPace) decide(t *turn) ([]Event, error) {
	return []Event{paceSet(c)}, firstError(t.hostOnly(), c.Pace.validate())
}

type paceSet struct {
	Pace Pace `json:"pace"`
}

func (e paceSet) apply(s *State) error {
	s.Mode.Pace, s.Mode.HousePace = time.Second, true
	if s.meet.Night == nil {
		s.rules.Pace = e.Pace
	} else {
		n := *s.meet.Night
		n.Pace = e.Pace
		s.meet.Night = &n
	}
	return e.Pace.validate()
}
