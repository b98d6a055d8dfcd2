package game

import (
	"fmt"
	"slices"
	"strings"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game/night"
)

// nextLot opens the next auction of the sale. The early races are dealt
// first, and on their own, so that a good buy is not evened out afterwards.
func (t *turn) nextLot() []Event {
	n, last := *t.meet.Night, len(t.meet.Card)
	if dealt := t.deal(last - 1); len(dealt) > 0 || t.market.Auction != nil {
		return dealt
	}
	if len(n.Lots) == 0 || len(night.Lacking(t.hopes(last), n.Stables)) < 2 {
		return t.dealTheRest()
	}
	lot := Auction{Horse: n.Lots[0], Minimum: night.LeastBid, Since: t.now}
	n.Lots = n.Lots[1:]
	return []Event{n, t.market.with(lot)}
}

// saleBidder returns the stable that a bid at the night's sale is for. Each may buy one horse.
func (s *State) saleBidder(tag engine.Tag) (engine.Tag, error) {
	stable, last := s.stableOf(tag), len(s.meet.Card)
	if !slices.Contains(night.Lacking(s.hopes(last), s.meet.Night.Stables), stable) {
		return "", fmt.Errorf("%s has a runner in race %d already", stable, last)
	}
	return stable, nil
}

// addToLastRace puts a price paid at the sale up for the winner of the last race.
func (s *State) addToLastRace(price money.Cents) Event {
	p := s.meet.program()
	last := &p.Races[len(p.Races)-1]
	last.Added = min(last.Added+price, money.Max)
	return cardSet{p}
}

// UsualBid is the bid that is meant if no amount is given: the least, or on a race night the next round sum.
func (v *View) UsualBid(lot Auction) money.Cents {
	if v.Night == nil {
		return lot.Least()
	}
	return max(lot.Least(), lot.Bid.Floor(night.LeastBid)+night.LeastBid)
}

// ReadBid reads a sum as it is typed in the ring: AMOUNT, +AMOUNT to raise by that, or B or nothing for the UsualBid.
func (v *View) ReadBid(lot Auction, text string) (money.Cents, error) {
	if text == "" || strings.EqualFold(text, "B") {
		return v.UsualBid(lot), nil
	}
	figures, raise := strings.CutPrefix(text, "+")
	sum, err := money.ParseDollars(figures)
	if raise {
		sum += max(lot.Bid, lot.Minimum)
	}
	return sum, err
}
