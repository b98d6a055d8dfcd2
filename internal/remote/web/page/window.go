package page

import (
	"slices"

	"hhr/internal/game"
)

// A window is a race that takes bets and claims: the one at hand, or one that a league has drawn.
type window struct {
	*game.Field
	race    int
	ahead   bool // it is not at hand, so its bets are lodged until the off
	runners []runner
}

// window returns that of the race which the user's place names, if it is open.
func (v *visit) window() (window, bool) {
	m := v.now
	meet, race := readRace(v.place.Get("race"))
	switch {
	case meet != m.Meet:
	case race == m.Race && m.Field != nil:
		return window{m.Field, race, false, v.starters()}, v.takesBets() || m.TakesLodging(race)
	case m.TakesLodging(race):
		f, err := v.user.Field(race)
		v.check(err)
		if f != nil {
			return window{f, race, true, v.startersOf(f)}, true
		}
	}
	return window{}, false
}

// running leaves out the scratched.
func (w window) running() []runner {
	return slices.DeleteFunc(slices.Clone(w.runners), func(r runner) bool { return !w.Posts.Has(r.Post) })
}
