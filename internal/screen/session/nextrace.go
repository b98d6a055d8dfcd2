package session

import (
	"strings"
	"time"

	"hhr/internal/game"
	"hhr/internal/text/english"
)

// ShowNextRace has the title of every screen say when a league's next race is, until stop is called.
// On any other track it shows nothing.
func (s *Session) ShowNextRace() (stop func()) {
	return s.C.NoteInTitle(func() ([]string, time.Duration) {
		v := s.View()
		if v.League == nil {
			return nil, 0
		}
		if s.Office.Holdup() != nil {
			return []string{"The track is stopped"}, 0
		}
		return nextRace(v, s.C.Now())
	})
}

var shortUnits = strings.NewReplacer(
	" days", "d", " day", "d", " hours", "h", " hour", "h",
	" minutes", "m", " minute", "m", " seconds", "s", " second", "s")

// nextRace words when a league's next race is, the longest wording first, and says how long that holds.
func nextRace(v *game.View, now time.Time) (wordings []string, lasts time.Duration) {
	l := v.League
	left := l.NextPost.Sub(now)
	switch {
	case v.Paused:
		return []string{"The track is paused"}, 0
	case left <= 0:
		return []string{"The next race is due"}, 0
	}
	span := english.Span(left)
	soon := ", in " + shortUnits.Replace(span)
	when := l.Zone.In(l.NextPost).Format("Mon ") + l.Zone.Clock(l.NextPost)
	briefly := when
	if left < 24*time.Hour {
		briefly = l.Zone.Clock(l.NextPost)
	}
	return []string{
		"Next race " + l.WhenAndIn(l.NextPost, now),
		"Next race " + when + ", in " + span,
		"Next race " + when + soon,
		"Next race " + briefly + soon,
		"Next " + briefly + soon,
	}, english.SpanLasts(left)
}
