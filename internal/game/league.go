package game

import (
	"errors"
	"fmt"
	"time"

	"hhr/engine"
	"hhr/internal/game/calendar"
)

// A League is a track whose races go by a calendar, whoever is there.
//
// Each race day has a time at which the sale and the entries close, and all of its fields are drawn.
// Players then lodge bets and claims. Each race comes to hand only shortly before its post time.
//
// Views share it, so it is replaced and never changed.
type League struct {
	calendar.Calendar
	Began time.Time `json:"began"`
	Days  int       `json:"days,omitzero"` // that have been drawn
	Day   Day       `json:"day"`
}

// A Day is the race day that is on or next.
type Day struct {
	Closes time.Time `json:"closes"` // the sale and the entries
	Post   time.Time `json:"post"`   // of race First
	Since  time.Time `json:"since"`  // when the day last moved on a step

	Meet  int  `json:"meet"`
	First int  `json:"first"`
	Next  int  `json:"next"`           // the race that was on or next at Since
	Last  int  `json:"last,omitzero"`  // the last race that has been drawn; zero while the entries are open
	Drawn bool `json:"drawn,omitzero"` // all of them have been

	Closing bool  `json:"closing,omitzero"` // lasts only until the draw, in the same command
	Moved   Moved `json:"moved,omitzero"`
}

// Moved says why a race day is not at the time that it was given. It is zero if it is.
type Moved struct {
	From time.Time `json:"from"`
	Why  Cause     `json:"why"`
}

// A Cause is why a race day was moved.
type Cause string

// The causes.
const (
	Down      Cause = "down"
	WasPaused Cause = "paused"
	Postponed Cause = "postponed"
)

// PostOf returns the post time of one of the day's races.
func (l *League) PostOf(race int) time.Time {
	return l.Day.Post.Add(time.Duration(race-l.Day.First) * l.Gap)
}

// Notice says why the race day has been moved, and is empty if it has not.
func (l *League) Notice() string {
	m := l.Day.Moved
	what := "The Marshall has moved the racing of " + l.Zone.When(m.From)
	switch m.Why {
	case "":
		return ""
	case Down:
		what = "The track was down, so the racing of " + l.Zone.When(m.From) + " has moved"
	case WasPaused:
		what = "The track was paused, so the racing of " + l.Zone.When(m.From) + " has moved"
	case Postponed:
	}
	return what + " to " + l.Zone.When(l.Day.Post) + "."
}

// lastOfDay returns the last race of the day, on a card of so many. A day never runs into the next meet.
func (l *League) lastOfDay(races int) int {
	switch {
	case l.Day.Drawn:
		return l.Day.Last
	case l.Races == 0:
		return races
	}
	return min(l.Day.First+l.Races-1, races)
}

// with returns the event that gives the league another Day.
func (l *League) with(d Day) Event {
	next := *l
	next.Day = d
	return leagueSet{&next}
}

type leagueSet struct {
	League *League `json:"league"` // nil ends it
}

func (e leagueSet) apply(s *State) error {
	if e.League == nil && s.drawnAhead(s.meet.Race) {
		s.meet.Fed = s.league.Day.Last
	}
	s.league = e.League
	if e.League == nil {
		s.dropLodged(func(Lodged) bool { return true })
		s.arrears = nil
		clear(s.orders)
		return nil
	}
	return e.League.Validate()
}

// Refusals that a client may give before it asks for a command's details.
var (
	ErrNoLeague  = errors.New("this track is not a league")
	ErrNoScratch = errors.New("in a league, scratches close with the entries")
)

var (
	errByCalendar = errors.New("a league's races go by its calendar")
	errSealed     = errors.New("a league sells by sealed bids, which are opened when the entries close")
)

// inLeague returns why in a league, and otherwise nil.
func (s *State) inLeague(why error) error {
	if s.league == nil {
		return nil
	}
	return why
}

func (s *State) leagueOnly() error {
	if s.league == nil {
		return ErrNoLeague
	}
	return nil
}

// drawnAhead reports whether a league has drawn a race that is not over.
func (s *State) drawnAhead(race int) bool {
	l := s.league
	return l != nil && l.Day.Meet == s.meet.Number && race >= s.meet.Race && race <= l.Day.Last
}

// leagueFree says why a horse cannot change hands before a league's race that it is drawn in, or returns nil.
func (s *State) leagueFree(h engine.Horse) error {
	if race, ok := s.meet.entered[h.ID]; ok && s.drawnAhead(race) {
		return fmt.Errorf("%s is drawn in race %d, and must wait until that is over", h.Name, race)
	}
	return nil
}
