package handicap

import "hhr/engine/race"

// A Trouble is what went most wrong for a horse in a race. Its number is saved.
type Trouble int

// The troubles.
const (
	NoTrouble Trouble = iota
	OffSlowly
	Dueled
	RanWide
	BoxedIn
)

// String returns a few words for a line of past performances, and none for a clear trip.
func (t Trouble) String() string {
	return map[Trouble]string{OffSlowly: "off slow", Dueled: "dueled", RanWide: "wide", BoxedIn: "boxed in"}[t]
}

// TroubleIn returns what the frames of a race show went wrong for the horse with the given post.
func TroubleIn(frames []race.Frame, post int) Trouble {
	moves := func(sign race.Signs) (n int) {
		for _, frame := range frames {
			at, _ := frame.Horse(post)
			if at.Signs.Has(sign) {
				n++
			}
		}
		return n
	}
	switch {
	case moves(race.Boxed) >= 2:
		return BoxedIn
	case moves(race.Wide) >= 3:
		return RanWide
	case moves(race.Dueling) >= 3:
		return Dueled
	case moves(race.SlowStart) > 0:
		return OffSlowly
	}
	return NoTrouble
}
