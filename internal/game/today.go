package game

import "hhr/engine"

// Today returns today's card as it was written, to be edited for SetCard.
// The View's has the fees that the house rules make of it.
func (v Sight) Today() engine.Program { return v.s.meet.program() }
