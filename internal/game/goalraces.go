package game

import (
	"hhr/engine"
	"hhr/internal/game/licence"
)

// CountsForGoal reports whether a horse's win in a race on today's card would count for its owner's licence.
func (v *View) CountsForGoal(race int, h engine.Horse) bool {
	return v.countsForGoal(h.Owner, race, v.Time.HomeBred(h))
}

// MayCountForGoal reports whether an owner may enter a race on today's card, and with the right horse, gain by it.
func (v *View) MayCountForGoal(race int, owner engine.Tag) bool {
	return v.countsForGoal(owner, race, true)
}

func (v *View) countsForGoal(owner engine.Tag, race int, homeBred bool) bool {
	l, licensed := v.Time.Licence(owner)
	terms := v.Card[race-1].Conditions
	win := licence.Win{Purse: terms.Purse, HomeBred: homeBred, Classic: v.IsClassic(race)}
	return licensed && l.Grade.Admits(terms) && l.After(win) != l
}
