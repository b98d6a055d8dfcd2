package session

import (
	"time"

	"hhr/internal/game"
	"hhr/internal/text/english"
)

// WhenAndIn writes a time on a league's calendar, with how long that is from now, and has the
// screen woken to write it again. During a pause, when nothing is counted down, it is the time alone,
// unless that has passed.
func (s *Session) WhenAndIn(l *game.LeagueView, at time.Time) string {
	now := s.C.Now()
	paused := s.View().Paused
	switch {
	case paused && at.After(now):
		return l.Zone.When(at)
	case paused:
		return "after the pause"
	}
	s.C.WakeIn(english.SpanLasts(at.Sub(now)))
	return l.WhenAndIn(at, now)
}

// PlaysLeague reports whether the session is that of a player in a league.
func (s *Session) PlaysLeague() bool {
	return s.View().League != nil && !s.IsMarshall() && !s.IsWatcher()
}
