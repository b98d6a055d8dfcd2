package game

import (
	"fmt"
	"time"

	"hhr/internal/game/calendar"
	"hhr/internal/text/english"
)

// A LeagueView is a league as everyone knows it. Its times are not zero during a pause, but nothing happens at them.
type LeagueView struct {
	*League
	Last int // the day's last race, even before the draw

	// NextRace is the first race that is not off, and NextPost is when it starts. While a
	// day's last race is being run, NextRace is zero, and NextPost is the next day's.
	NextRace int
	NextPost time.Time

	// Zone is the one in which times are shown, which a player may choose: see View.For.
	// The races go by Calendar.Zone.
	Zone  calendar.Zone
	zones map[Actor]calendar.Zone
}

func (s *State) leagueView() *LeagueView {
	l := s.league
	if l == nil {
		return nil
	}
	v := &LeagueView{League: l, Last: l.lastOfDay(len(s.meet.Card)), NextRace: s.nextToStart()}
	v.Zone, v.zones = l.Zone, s.ownZones()
	switch {
	case v.NextRace > v.Last:
		v.NextRace, v.NextPost = 0, l.Next(latestOf(l.Day.Post, s.field.Run.Moved))
	case s.isOff():
		v.NextPost = l.PostOf(v.NextRace)
	default:
		v.NextPost = s.offAt()
	}
	return v
}

// OffAt returns when one of the day's races starts. That is its post time, unless the race before has made it late.
func (l *LeagueView) OffAt(race int) time.Time {
	switch {
	case race == l.NextRace:
		return l.NextPost
	case race > l.NextRace && l.NextRace != 0:
		return latestOf(l.PostOf(race), l.NextPost)
	}
	return l.PostOf(race)
}

// ParsePostponement reads the time to which the racing is to move. Nothing typed means the calendar's next post time.
func (l *LeagueView) ParsePostponement(typed string, now time.Time) (time.Time, error) {
	if typed == "" {
		return l.Next(latestOf(now, l.NextPost)), nil
	}
	return l.Calendar.Zone.ParseWhen(typed, l.NextPost, now)
}

// AnyMoment stands for the time of a race that is running late.
const AnyMoment = "any moment now"

// WhenAndIn writes a time to come, and how long that is from now: "Sat 2 Jan 15:00 GMT, in 2 days 3 hours".
// One that is overdue is AnyMoment.
func (l *LeagueView) WhenAndIn(at, now time.Time) string {
	if !at.After(now) {
		return AnyMoment
	}
	return fmt.Sprintf("%s, in %s", l.Zone.When(at), english.Span(at.Sub(now)))
}

// TakesEntries reports whether a race on the card is still open.
func (v *View) TakesEntries(race int) bool {
	if v.League != nil && v.League.Day.Drawn && race <= v.League.Last {
		return false
	}
	return race <= len(v.Card) && (race > v.Race || race == v.Race && v.Phase == Entering)
}

// FirstOpen returns the first race on the card that takes entries, or zero.
func (v *View) FirstOpen() int {
	for race := v.Race; race <= len(v.Card); race++ {
		if v.TakesEntries(race) {
			return race
		}
	}
	return 0
}

// HasDrawn reports whether a league has drawn a race that is not over, whose horses must stay as they are.
func (v *View) HasDrawn(race int) bool {
	return v.League != nil && race >= v.Race && !v.TakesEntries(race)
}

// TakesLodging reports whether a league's race has been drawn, and is neither off nor void.
func (v *View) TakesLodging(race int) bool {
	l := v.League
	if l == nil || !l.Day.Drawn || l.NextRace == 0 || race < l.NextRace || race > l.Last {
		return false
	}
	return race == v.Race && v.Field != nil || checkRunners(race, len(v.Card[race-1].Entries)) == nil
}
