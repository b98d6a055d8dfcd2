package game

import (
	"fmt"

	"hhr/engine"
	"hhr/engine/money"
)

// A Final is a claim or a bet that a league's player can no longer withdraw, on a race that is not over.
// Only a claim still holds money back, and has a No if it was lodged ahead.
type Final struct {
	Lodged
	Ticket int // the number of a bet's
}

// Why says, in a sentence, why it cannot be withdrawn.
func (f Final) Why() string {
	if f.Kind == LodgedClaim {
		return "It stands, and cannot be withdrawn now that the windows have opened."
	}
	return fmt.Sprintf("It is ticket %d, and cannot be withdrawn now that they are off.", f.Ticket)
}

// Finals lists the viewer's own, with any claim first.
func (q Query) Finals() (list []Final) {
	s, tag := q.s, engine.Tag(q.by)
	if s.league == nil || s.players[tag] == nil {
		return nil
	}
	post := q.Claim()
	if post != 0 {
		l := claimOn(tag, s.meet.Race, s.field.Runners[post-1], s.heldForClaim(tag))
		l.No, l.Meet = s.field.ClaimNos[tag], s.meet.Number
		list = append(list, Final{Lodged: l})
	}
	for _, t := range q.Tickets(tag, 0, 2*MaxTicketsEach).Items {
		if t.Race < s.nextToStart() {
			bet := Lodged{Owner: tag, Kind: LodgedBet, Meet: t.Meet, Race: t.Race, Bet: t.Bet}
			list = append(list, Final{bet, t.No})
		}
	}
	return list
}

// Held is the money that a league holds back for the viewer: for all that is lodged, and for a claim that is final.
func (q Query) Held() money.Cents {
	return q.s.heldAhead(engine.Tag(q.by)) + q.s.heldForClaim(engine.Tag(q.by))
}

// notLodged says why the actor has nothing to withdraw under a number.
func (t *turn) notLodged(no int) error {
	q := t.Query(t.by)
	if no < 1 || no >= q.NextLodged() {
		return fmt.Errorf("you have nothing lodged with the number %d", no)
	}
	for _, f := range q.Finals() {
		switch {
		case f.No == no:
			return fmt.Errorf("your claim on %s stands, and cannot be withdrawn now that race %d's windows have opened",
				f.Name, f.Race)
		case f.Kind == LodgedBet:
			return fmt.Errorf("number %d is no longer lodged: your bets on race %d became tickets at the off, "+
				"and a ticket cannot be withdrawn", no, f.Race)
		}
	}
	const gone = "number %d is no longer lodged: it was withdrawn, or its time came and the news has the outcome"
	return fmt.Errorf(gone, no)
}
