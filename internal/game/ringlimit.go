package game

import (
	"errors"
	"time"

	"hhr/engine/money"
)

// In the last FinalBids before the ring closes, a bid must be beaten by FinalRaise percent.
// So a bidding war reaches its price in time, and nobody takes a horse for a dollar more at the last instant.
const (
	FinalBids  = 20 * time.Second
	FinalRaise = 5
)

// LimitAuction gives the ring a time to close, at which the high bid wins. The calls may still end it sooner.
type LimitAuction struct{ Wait time.Duration }

func (c LimitAuction) decide(t *turn) ([]Event, error) {
	switch {
	case t.market.Auction == nil:
		return nil, errors.New("there is no auction")
	case c.Wait < FinalBids || c.Wait > time.Hour:
		return nil, errors.New("an auction's limit is from 20 seconds to an hour")
	}
	a := *t.market.Auction
	a.Limit = Countdown{t.now, c.Wait}
	return []Event{t.market.with(a)}, t.marshallOnly()
}

// ringCloses is when the auction's time is up. It is zero if there is no such time, and during a pause.
func (s *State) ringCloses() time.Time {
	a := s.market.Auction
	if a == nil || a.Limit.Wait == 0 {
		return time.Time{}
	}
	return s.due(a.Limit.Since, a.Limit.Wait)
}

// raiseOver returns the Raise of a bid that is made now.
func (t *turn) raiseOver(bid money.Cents) money.Cents {
	closes := t.ringCloses()
	if closes.IsZero() || closes.Sub(t.now) > FinalBids {
		return 0
	}
	return bid.Percent(FinalRaise).Floor(money.Dollar)
}

func (t *turn) closeRing() ([]Event, error) { return t.call(gone), nil }
