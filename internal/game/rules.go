package game

import (
	"errors"
	"fmt"
	"slices"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/engine/race"
	"hhr/engine/tote"
	"hhr/internal/text/cp437"
)

// Rules are the house rules.
type Rules struct {
	Stake            money.Cents `json:"stake"` // what a player starts with
	Crowd            tote.Crowd  `json:"crowd"`
	RideSeconds      int         `json:"ride_seconds"`    // a jockey's time to choose
	ScratchSeconds   int         `json:"scratch_seconds"` // remote and computer bets wait this long
	Tough            bool        `json:"tough,omitzero"`  // entry fees are a tenth of the purse
	PrintTickets     bool        `json:"print_tickets,omitzero"`
	ComputerMarshall bool        `json:"computer_marshall,omitzero"`
	TwoStarters      Guard       `json:"two_starters"`  // an owner starts at most two in a race
	CapShortfall     Guard       `json:"cap_shortfall"` // the minimum price may cost at most $1,000
	Pace             Pace        `json:"pace,omitzero"`
}

// The limits of the waits that are house rules.
const (
	MinRideSeconds = 5
	MaxWaitSeconds = 600
)

// A Guard is a house rule against a way of cheating.
type Guard string

// A guard left on GuardAuto holds under the computer Marshall, and not under a person.
const (
	GuardAuto Guard = "auto"
	GuardOn   Guard = "on"
	GuardOff  Guard = "off"
)

// The figures of the guards.
const (
	maxStarters  = 2
	maxShortfall = 1_000 * money.Dollar
	maxOpenStake = 10_000 * money.Dollar
)

func (s *State) guards(g Guard) bool { return g == GuardOn || g == GuardAuto && s.automatic() }

// DefaultRules are the rules of a new track.
func DefaultRules() Rules {
	return Rules{
		Stake: 1_000_000 * money.Dollar, Crowd: tote.NormalCrowd, RideSeconds: 60, ScratchSeconds: 15,
		TwoStarters: GuardAuto, CapShortfall: GuardAuto,
	}
}

// Validate says which rule, if any, is out of range.
func (r Rules) Validate() error {
	guards := []Guard{GuardAuto, GuardOn, GuardOff}
	switch {
	case r.Stake < 0 || r.Stake > money.Max || !r.Stake.Whole():
		return fmt.Errorf("the starting stake is whole dollars, up to %v", money.Max)
	case !slices.Contains([]tote.Crowd{tote.NormalCrowd, tote.SmallCrowd, tote.NoCrowd}, r.Crowd):
		return errors.New("the crowd is normal, small or none")
	case r.RideSeconds < MinRideSeconds || r.RideSeconds > MaxWaitSeconds:
		return fmt.Errorf("a jockey has from %d to %d seconds", MinRideSeconds, MaxWaitSeconds)
	case r.ScratchSeconds < 0 || r.ScratchSeconds > MaxWaitSeconds:
		return fmt.Errorf("the wait for scratches is from 0 to %d seconds", MaxWaitSeconds)
	case !slices.Contains(guards, r.TwoStarters) || !slices.Contains(guards, r.CapShortfall):
		return errors.New("a guard is auto, on or off")
	}
	return r.Pace.validate()
}

// SetRules changes the house rules. A race whose line is up keeps its crowd.
type SetRules struct{ Rules Rules }

func (c SetRules) decide(t *turn) ([]Event, error) {
	return []Event{rulesSet(c)}, firstError(t.marshallOnly(), c.Rules.Validate())
}

type rulesSet struct {
	Rules Rules `json:"rules"`
}

func (e rulesSet) apply(s *State) error {
	s.rules = e.Rules
	return e.Rules.Validate()
}

// A Course is the track that races are run and drawn on.
type Course struct {
	Name    string      `json:"name"`
	Shape   race.Course `json:"shape"`
	Dirt    Color       `json:"dirt"`
	Infield Color       `json:"infield"`
	Rail    Color       `json:"rail"`
}

// Validate says what, if anything, is wrong with the course.
func (c Course) Validate() error {
	switch {
	case c.Shape.Straightaway:
		return errors.New("the course must be an oval")
	case max(c.Dirt, c.Infield, c.Rail) >= Colors:
		return errors.New("a colour is from 0 to 15")
	}
	return firstError(checkName("a course's name", c.Name, engine.MaxTitleLen), c.Shape.Validate())
}

// SetCourse rebuilds the course, between races.
type SetCourse struct{ Course Course }

func (c SetCourse) decide(t *turn) ([]Event, error) {
	c.Course.Name = cp437.Tidy(c.Course.Name)
	return []Event{courseSet(c)}, firstError(t.marshallOnly(), t.betweenRaces(), c.Course.Validate())
}

type courseSet struct {
	Course Course `json:"course"`
}

func (e courseSet) apply(s *State) error {
	s.course = e.Course
	return e.Course.Validate()
}
