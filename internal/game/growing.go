package game

import (
	"hhr/engine"
	"hhr/internal/game/breeding"
)

// Growing returns the class that a horse in training is likely to reach, if it is young enough to have more to come.
func (t *Time) Growing(h engine.Horse) (peak engine.Class, growing bool) {
	r, ok := t.Racer(h.ID)
	if !ok {
		return 0, false
	}
	return breeding.LikelyPeak(h.Class, t.ExactAge(r)), t.FairPrice(h) > h.Value()
}

// Tiredness returns the points by which a runner in the field is off its ratings in the Register.
func (v *View) Tiredness(r Runner) int {
	rested, ok := v.Register.Horse(r.Horse.ID)
	if v.Time == nil || !ok {
		return 0
	}
	return max(rested.Ratings.Summary().Middle-r.Horse.Ratings.Summary().Middle, 0)
}
