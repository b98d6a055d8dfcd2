package game

import "time"

// HoldsBets reports whether remote and computer players' bets must still wait, so that owners can scratch.
func (f *Field) HoldsBets(now time.Time) bool { return !f.BetsDown && f.BetsFrom.After(now) }
