package game

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"hhr/engine"
	"hhr/engine/money"
)

const (
	// Grace is how late a league's clock may be before the track counts as having been down.
	Grace = 20 * time.Second

	// MaxPostponement is how far ahead a race day can be put.
	MaxPostponement = 90 * 24 * time.Hour
)

// Postpone moves what is left of a league's race day. Its fields stand, and so does all that is lodged.
type Postpone struct {
	To time.Time // zero for the calendar's next post time. It may be sooner than the day was
}

func (c Postpone) decide(t *turn) ([]Event, error) {
	if err := firstError(t.marshallOnly(), t.leagueOnly()); err != nil {
		return nil, err
	}
	l := t.league
	if c.To.IsZero() {
		c.To = l.Next(latestOf(t.now, l.Day.Post))
	}
	if t.isOff() {
		return nil, fmt.Errorf("that must wait until race %d is over", t.meet.Race)
	}
	if err := c.InRange(t.now); err != nil {
		return nil, err
	}
	return t.moveDay(l, c.To.UTC(), Postponed), nil
}

// InRange says why no day can be moved to that time, or returns nil. A quote cannot, for it has no clock.
func (c Postpone) InRange(now time.Time) error {
	switch {
	case !c.To.After(now):
		return errors.New("that time has passed")
	case c.To.Sub(now) > MaxPostponement:
		return errors.New("a race day can be put at most 90 days ahead")
	}
	return nil
}

// nextToStart is the first race that is not off yet.
func (s *State) nextToStart() int {
	if s.isOff() {
		return s.meet.Race + 1
	}
	return s.meet.Race
}

// moveDay gives the races that have not started another post time, and tells everyone.
func (t *turn) moveDay(was *League, post time.Time, why Cause) []Event {
	l := *was
	day := &l.Day
	day.Moved = Moved{From: t.league.PostOf(t.nextToStart()), Why: why}
	day.First, day.Post, day.Since = t.nextToStart(), post, t.now
	if !day.Drawn {
		day.Closes = l.Closes(t.now, post)
		if post.After(was.Day.Post) { // nobody who goes by the old time is to be too late
			day.Closes = latestOf(day.Closes, was.Day.Closes)
		}
	}
	var news bulletin
	news.addAll(t.joined, Item{Topic: OfTrack, Words: l.Notice()})
	return slices.Concat(t.putBack(), []Event{leagueSet{&l}}, t.tell(news))
}

// wasStopped reports whether a league has missed a deadline, because nothing was keeping its time.
func (t *turn) wasStopped() bool {
	missed := func(a alarm) bool { return !a.at.IsZero() && t.now.Sub(a.at) > Grace }
	return t.league != nil && slices.ContainsFunc(t.alarms(), missed)
}

// afterStop starts every countdown afresh, and runs no race whose time has passed. Only one that was off goes on.
func (t *turn) afterStop() []Event {
	l, why := t.league, Down
	if t.now.Sub(t.pause.Since) <= Grace {
		why = WasPaused
	}
	events := []Event{pauseSet{false, t.now}}
	day, next := l.Day, t.nextToStart()
	missedPost := (!day.Drawn || next <= day.Last) && !l.PostOf(next).After(t.now)
	missedClose := !day.Drawn && !day.Closes.After(t.now)
	littleTimeLeft := t.now.Sub(day.Closes) > day.Post.Sub(t.now)
	if missedPost || missedClose && littleTimeLeft {
		return append(events, t.moveDay(l, l.Next(latestOf(t.now, day.Post)), why)...)
	}
	day.Since = t.now
	if !missedClose {
		return append(events, l.with(day))
	}
	day.Closes = l.Closes(t.now, day.Post)
	var news bulletin
	words := fmt.Sprintf("The track was %s at the close of entries, which has moved to %s.", why, l.Zone.When(day.Closes))
	news.addAll(t.joined, Item{Topic: OfTrack, Words: words})
	return slices.Concat(events, []Event{l.with(day)}, t.tell(news))
}

// putBack shuts the windows on a race that is not to start yet. Its tickets and claims are lodged again.
// A field with a scratch, which only a track that has just become a league can have, stays at hand.
func (t *turn) putBack() []Event {
	f, race := t.field, t.meet.Race
	if f == nil || t.isOff() || f.posts().Size() != len(f.Runners) {
		return nil
	}
	b, again := t.bill(), t.lodging()
	for _, l := range t.openLists() {
		if l.race != race {
			continue
		}
		for _, stub := range l.tickets {
			ticket := l.ticketOf(stub)
			b.pay(money.Stakes, holder(ticket.Owner), ticket.Cost, money.Wagering, betsNote(race))
			if t.players[ticket.Owner] != nil {
				again.add(Lodged{Owner: ticket.Owner, Kind: LodgedBet, Race: race, Bet: ticket.Bet, Held: ticket.Cost})
			}
		}
	}
	for _, tag := range slices.Sorted(maps.Keys(f.Claims)) {
		again.add(claimOn(tag, race, f.Runners[f.Claims[tag]-1], t.heldForClaim(tag)))
	}
	return slices.Concat([]Event{fieldPutBack{}}, b.events(), again.events)
}

type fieldPutBack struct{}

func (fieldPutBack) apply(s *State) error {
	if err := s.during(Drawn, Betting); err != nil {
		return err
	}
	drawn := fieldDrawn{Race: s.meet.Race}
	for _, r := range s.field.Runners {
		drawn.Entries = append(drawn.Entries, r.entry())
	}
	s.field = nil
	if s.meet.Race == 1 {
		s.double = nil
	}
	return drawn.apply(s)
}

func claimOn(tag engine.Tag, race int, r Runner, price money.Cents) Lodged {
	return Lodged{
		Owner: tag, Kind: LodgedClaim, Race: race, Post: r.Post, Horse: r.Horse.ID, Name: r.Horse.Name, Held: price,
	}
}
