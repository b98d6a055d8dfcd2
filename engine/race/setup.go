package race

import (
	"fmt"
	"slices"
)

// The limits of a race.
const (
	MaxRunners    = 16 // also the highest post, and the number of lanes
	MinSixteenths = 4
	MaxSixteenths = 32
)

// Par is the ability of a middling horse. A point is a ten-thousandth of its
// speed. With the energy that the better horse saves, a dozen points all the way
// round are worth a length in a mile, and in a field of eight spread evenly over
// 105 points the favourite wins about one race in three.
const Par = 1000

// MaxAbility is the most that an ability can be. The least is 0.
const MaxAbility = 2 * Par

// A Runner is a horse as the race knows it. A caller may fold anything it
// likes, such as going, weight or jockey, into the abilities.
type Runner struct {
	Post int `json:"post"` // 1 to MaxRunners; a field may have gaps

	// Ability rates the horse for each sixteenth from the gate. The last one
	// given holds for the rest of the way, so a single one will do.
	Ability []int `json:"ability"`

	// Stretch takes over from Ability towards the end of a race of any length.
	// It sets the level, and Ability's ups and downs within a half mile remain.
	Stretch int `json:"stretch"`
}

// A Setup is all that is known of a race before the off.
type Setup struct {
	Course     Course   `json:"course"`
	Sixteenths int      `json:"sixteenths"` // the distance, and so the number of moves
	Runners    []Runner `json:"runners"`

	// KeepLanes holds each horse to the lane it starts in, so that there is no
	// traffic and nothing to steer. On an oval, all lanes then count as equal.
	KeepLanes bool `json:"lanes,omitempty"`
}

// Validate says what is wrong with the setup, if anything.
func (s Setup) Validate() error {
	if err := s.Course.Validate(); err != nil {
		return err
	}
	if s.Sixteenths < MinSixteenths || s.Sixteenths > MaxSixteenths {
		return fmt.Errorf("a race must be %d to %d sixteenths of a mile, not %d",
			MinSixteenths, MaxSixteenths, s.Sixteenths)
	}
	if n := len(s.Runners); n < 1 || n > MaxRunners {
		return fmt.Errorf("a race must have 1 to %d runners, not %d", MaxRunners, n)
	}
	var taken [MaxRunners + 1]bool
	for _, r := range s.Runners {
		if err := r.validate(); err != nil {
			return err
		}
		if taken[r.Post] {
			return fmt.Errorf("two runners have post %d", r.Post)
		}
		taken[r.Post] = true
	}
	return nil
}

func (r Runner) validate() error {
	if r.Post < 1 || r.Post > MaxRunners {
		return fmt.Errorf("a post must be 1 to %d, not %d", MaxRunners, r.Post)
	}
	if len(r.Ability) == 0 {
		return fmt.Errorf("post %d has no ability", r.Post)
	}
	if min(slices.Min(r.Ability), r.Stretch) < 0 || max(slices.Max(r.Ability), r.Stretch) > MaxAbility {
		return fmt.Errorf("post %d has an ability outside 0 to %d", r.Post, MaxAbility)
	}
	return nil
}
