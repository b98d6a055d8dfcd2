package game

import (
	"hhr/engine"
	"hhr/internal/game/breeding"
)

// OnOffer lists the Track's horses that are for sale at this meet, and of a class that the viewer's licence may buy.
func (q Query) OnOffer() engine.Register {
	s, buyer := q.s, engine.Tag(q.by)
	return s.Horses.Select(func(h engine.Horse) bool {
		if h.Owner != engine.Track || !s.time.Offers(h.ID) || s.meet.entered[h.ID] != 0 {
			return false
		}
		return s.players[buyer] == nil || s.time.MayBuy(buyer, 0, h) == nil
	})
}

// Growing returns the class that a horse in training is likely to reach, if it is young enough to have more to come.
func (t *Time) Growing(h engine.Horse) (peak engine.Class, growing bool) {
	r, ok := t.Racer(h.ID)
	if !ok {
		return 0, false
	}
	age := t.ExactAge(r)
	return breeding.LikelyPeak(h.Class, age), breeding.Asking(h, age) > h.Value()
}

// Tiredness returns the points by which a runner in the field is off its ratings in the Register.
func (v *View) Tiredness(r Runner) int {
	rested, ok := v.Register.Horse(r.Horse.ID)
	if v.Time == nil || !ok {
		return 0
	}
	return max(rested.Ratings.Summary().Middle-r.Horse.Ratings.Summary().Middle, 0)
}
