package game

import (
	"errors"
	"fmt"
	"slices"
	"time"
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
	if c.To.Equal(l.PostOf(t.meet.Race)) {
		return nil, nil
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

// stoppedBy says why a deadline was missed: a short pause can end just after one.
func (t *turn) stoppedBy() Cause {
	if t.now.Sub(t.pause.Since).Abs() <= Grace {
		return WasPaused
	}
	return Down
}

// afterStop starts every countdown afresh, and runs no race whose time has passed. Only one that was off goes on.
func (t *turn) afterStop(why Cause) []Event {
	l := t.league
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
	closes := l.Zone.When(day.Closes)
	words := fmt.Sprintf("The track was %s at the close of entries, which has moved to %s.", why, closes)
	news.addAll(t.joined, Item{Topic: OfTrack, Words: words})
	return slices.Concat(events, []Event{l.with(day)}, t.tell(news))
}
