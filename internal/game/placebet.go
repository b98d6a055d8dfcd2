package game

import (
	"cmp"
)

// PlaceBet is a Bet, or in a league a LodgeBet unless the race's windows are open.
// A slip that is sent twice buys one thing, even if the windows open or shut in between.
type PlaceBet struct {
	Bet
	FromLodged int // the LodgeBet's From
}

// Ahead returns the same slip as it would be lodged.
func (c PlaceBet) Ahead() LodgeBet {
	return LodgeBet{For: c.For, Race: c.Race, Bet: c.Bet.Bet, Meet: c.Meet, From: c.FromLodged}
}

func (c PlaceBet) decide(t *turn) ([]Event, error) {
	if t.league == nil {
		return c.Bet.decide(t)
	}
	c.Race = cmp.Or(c.Race, t.meet.Race)
	q := t.Query(t.by)
	_, bought := q.Bought(c.Bet)
	_, lodged := q.LodgedBy(c.Ahead())
	switch {
	case bought, lodged:
		return nil, ErrBought
	case c.Race == t.meet.Race && t.during(Betting) == nil && t.lineUp() == nil:
		return c.Bet.decide(t)
	}
	return c.Ahead().decide(t)
}
