package game

import (
	"errors"
	"fmt"

	"hhr/engine"
	"hhr/engine/tote"
)

func (s *State) auditLeague(a *audit) {
	if s.league == nil {
		if s.lodgedCount+len(s.arrears)+len(s.orders) > 0 {
			a.add("the track is not a league, but has a league's lodgings, orders or arrears")
		}
		return
	}
	if !s.dayFits() {
		a.add("the league's race day does not fit meet %d, race %d", s.meet.Number, s.meet.Race)
		return
	}
	for _, d := range s.arrears {
		if d.Owed < 0 {
			a.add("%s owes %v for feed", d.Tag, d.Owed)
		}
	}
	for _, tag := range s.joined {
		last := 0
		for _, l := range s.lodged[tag] {
			err := s.checkLodged(l)
			if l.No <= last {
				err = errors.New("it is out of order, or there twice")
			}
			if err != nil {
				a.add("number %d of what %s has lodged: %w", l.No, tag, err)
			}
			last = l.No
		}
	}
}

// dayFits reports whether the race day is one that the meet could have come to.
func (s *State) dayFits() bool {
	d, race := s.league.Day, s.meet.Race
	if d.Closing || d.Meet != s.meet.Number || d.Next != race || d.Post.IsZero() || s.meet.Night != nil {
		return false
	}
	if !d.Drawn {
		return d.First == race && d.Last == 0 && s.field == nil && !d.Closes.IsZero()
	}
	if d.First < 1 || d.First > s.nextToStart() || d.Last < race || d.Last > len(s.meet.Card) {
		return false
	}
	for _, r := range s.meet.Card[race-1 : d.Last] {
		if len(r.Entries) > engine.MaxField {
			return false
		}
	}
	return true
}

// checkLodged says why something lodged could not be carried out when its time comes, or returns nil.
func (s *State) checkLodged(l Lodged) error {
	switch {
	case s.players[l.Owner].Retired:
		return errors.New("its owner has retired")
	case l.Kind == LodgedBid && l.Max > 0 && l.Held >= l.Max:
		return nil
	case l.Kind == LodgedBid:
		return fmt.Errorf("%v is held for a bid of %v", l.Held, l.Max)
	case l.Kind != LodgedBet && l.Kind != LodgedClaim:
		return fmt.Errorf("%.10q is not a bet, a claim or a bid", l.Kind)
	}
	if err := s.takesLodging(Office, l.Race); err != nil {
		return err
	}
	posts := s.drawnPosts(l.Race)
	if l.Kind == LodgedClaim {
		if !posts.Has(l.Post) || l.Race == s.meet.Race && s.field != nil || l.Held <= 0 {
			return errors.New("it is a claim that cannot be made")
		}
		return nil
	}
	if err := l.Bet.Check(posts); err != nil {
		return err
	}
	if l.Bet.Type == tote.DailyDouble && l.Race != 1 {
		return errNoDouble
	}
	if l.Held != l.Bet.Cost(posts) {
		return fmt.Errorf("%v is held for a bet of %v", l.Held, l.Bet.Cost(posts))
	}
	return nil
}

func (s *State) auditNews(a *audit) {
	for _, tag := range s.joined {
		f := &s.players[tag].News
		if f.Read.Through < 0 || f.Read.Through > f.Last || len(f.Items) > f.Last {
			a.add("the news of %s is not numbered in order", tag)
		}
	}
}
