package trainer

import (
	"cmp"
	"fmt"
	"slices"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/text/english"
)

// cushionMeets is for how many meets an owner should have the cash to pay the bills.
const cushionMeets = 3

func (y *yard) cushion() money.Cents { return cushionMeets * y.bills(len(y.Card)) }

// forFees is the most that may go on entries. An owner with more than one horse to lose keeps the
// next meet's bills too. One with a single horse has no other way to earn them.
func (y *yard) forFees() money.Cents {
	if len(y.stable)+len(y.Time.Farm(y.tag)) > 1 {
		return y.spare() - y.bills(len(y.Card))
	}
	return y.spare()
}

// FacesForcedSale reports whether a player's cash falls short of what is left of this meet's bills.
func FacesForcedSale(q game.Query, tag engine.Tag) bool {
	me, _ := q.Player(tag)
	return !me.Chips && newYard(q, tag).spare() < 0
}

// cashHint waits until the next meet's bills are in doubt, so that no fee of the trainer's brings it on.
func (y *yard) cashHint() Hint {
	if y.spare() >= y.bills(len(y.Card)) {
		return Hint{}
	}
	hint := Hint{Kind: RaiseCash}
	hint.Words = fmt.Sprintf("Your cash will not last: the bills are %v a meet.", y.bills(len(y.Card)))
	doomed, short := y.firstToGo(), y.spare() < 0
	if short {
		hint.Words = fmt.Sprintf("You are %v short of this meet's bills, so %s will be sold.", -y.spare(), doomed)
	}
	h, ok := y.dispensable()
	switch {
	case ok && len(y.stable) > 1:
		hint.Horse = h.ID
		hint.Words += fmt.Sprintf(" Cashing in %s brings %v.", h.Name, h.CashIn())
	case !short:
		hint.Words += fmt.Sprintf(" If you cannot pay, %s is sold.", doomed)
	}
	return hint
}

// firstToGo names the horse that the Track would take. For feed, that is the cheapest in training.
func (y *yard) firstToGo() string {
	if y.cash < y.feed(y.racesLeft()) && len(y.stable) > 0 {
		return slices.MinFunc(y.stable, func(a, b engine.Horse) int { return cmp.Compare(a.Class, b.Class) }).Name
	}
	const mostNamed = 2
	return english.Some(y.q.WouldGo(y.tag, max(-y.spare(), money.Dollar)), mostNamed)
}
