package game

import (
	"slices"
	"strconv"
	"strings"

	"hhr/engine"
	"hhr/engine/money"
)

// The statement's notes of the Daily Double, which is bought with race 1's bets and paid with race 2's.
const (
	doublePaidNote = "Daily Double pay-offs"
	doubleBackNote = "Daily Double bets back"
	doublePaidIn   = 2
)

func betsNote(race int) string    { return "Race " + strconv.Itoa(race) + " bets" }
func payoffsNote(race int) string { return "Race " + strconv.Itoa(race) + " pay-offs" }

// eatenNote ends the note of a ticket that the Track has eaten.
const eatenNote = " eaten by the Track"

// An Outlay is what a player bet on one race, and what came back.
type Outlay struct {
	Race      int
	Bet, Paid money.Cents
}

// Net is negative if the player lost.
func (o Outlay) Net() money.Cents { return o.Paid - o.Bet }

// BetOnLastRace reports whether the viewer bought a ticket on the last race that was run.
func (q Query) BetOnLastRace() bool {
	last := q.s.lastResult
	if last == nil {
		return false
	}
	isLast := func(o Outlay) bool { return o.Race == last.Race }
	return slices.ContainsFunc(q.Outlays(engine.Tag(q.by), last.Meet, last.Race), isLast)
}

// Outlays sums up a player's betting on a meet's races up to the last, as far back as their statement goes.
// It leaves out the races on which they neither bet nor were paid.
func (q Query) Outlays(tag engine.Tag, meet, last int) []Outlay {
	p := q.s.players[tag]
	if p == nil || !q.private(tag) {
		return nil
	}
	races := make([]Outlay, last+1) // the end takes in whatever is of a later race
	bets, payoffs := map[string]int{}, map[string]int{doublePaidNote: min(doublePaidIn-1, last)}
	for i := range races {
		races[i].Race = i + 1
		bets[betsNote(i+1)] = i
		payoffs[payoffsNote(i+1)] = i
	}
	betOn := 0
	for _, l := range p.Lines {
		if l.Meet != meet {
			continue
		}
		if i, ok := bets[l.Note]; ok {
			betOn = i
			races[i].Bet -= l.Amount
		} else if i, ok := payoffs[l.Note]; ok {
			races[i].Paid += l.Amount
		} else if l.Note == doubleBackNote {
			races[0].Paid += l.Amount
		} else if strings.HasSuffix(l.Note, eatenNote) {
			races[betOn].Bet -= l.Amount
		}
	}
	return slices.DeleteFunc(races[:last], func(o Outlay) bool { return o.Bet == 0 && o.Paid == 0 })
}
