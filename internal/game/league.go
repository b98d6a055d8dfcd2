package game

import (
	"errors"
	"fmt"
	"slices"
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
	s.league = e.League
	if e.League == nil {
		s.dropLodged(func(Lodged) bool { return true })
		s.arrears = nil
		clear(s.orders)
		return nil
	}
	return e.League.Validate()
}

var (
	errNoLeague   = errors.New("this track is not a league")
	errByCalendar = errors.New("a league's races go by its calendar")
	errSealed     = errors.New("a league sells by sealed bids, which are opened when the entries close")
	errFieldsSet  = errors.New("in a league, scratches close with the entries")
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
		return errNoLeague
	}
	return nil
}

// drawnAhead reports whether a league has drawn a race that is not over.
func (s *State) drawnAhead(race int) bool {
	l := s.league
	return l != nil && l.Day.Meet == s.meet.Number && race >= s.meet.Race && race <= l.Day.Last
}

// SetCalendar makes the track a league, or changes its settings. New post times take effect at once,
// except on a day whose races have begun.
type SetCalendar struct{ Calendar calendar.Calendar }

func (c SetCalendar) decide(t *turn) ([]Event, error) {
	c.Calendar.Posts = slices.Clone(c.Calendar.Posts)
	if err := firstError(t.marshallOnly(), c.Calendar.Validate()); err != nil {
		return nil, err
	}
	switch {
	case t.meet.Night != nil:
		return nil, errors.New("a race night is going on, and must end before a league begins")
	case t.league == nil:
		return t.beginLeague(c.Calendar), nil
	case t.league.Equal(c.Calendar):
		return nil, nil
	}
	l := *t.league
	l.Calendar = c.Calendar
	begun := t.isOff() || t.meet.Race > l.Day.First
	switch {
	case !t.league.SameTimes(l.Calendar) && !begun:
		return t.moveDay(&l, l.Next(t.now), Postponed), nil
	case l.Lead != t.league.Lead && !l.Day.Drawn && l.Day.Post.After(t.now):
		l.Day.Closes = l.Closes(t.now, l.Day.Post)
	}
	return []Event{leagueSet{&l}}, nil
}

// beginLeague takes over a track at any step. A race whose entries have closed is a day by itself.
func (t *turn) beginLeague(c calendar.Calendar) []Event {
	l := &League{Calendar: c, Began: t.now}
	l.Day = t.newDay(l, t.now)
	market := marketSet{Auction: t.market.Auction, Gone: t.market.Gone}
	if a := market.Auction; a != nil {
		ended := *a
		ended.Calls = gone
		market = market.with(ended)
	}
	events := []Event{pauseSet{false, t.now}, closingSet{}, market}
	if t.field != nil {
		l.Day.Last, l.Day.Drawn, l.Day.Closes = t.meet.Race, true, t.now
	}
	if t.isOff() {
		l.Day.Post = t.now
	}
	return slices.Concat(events, []Event{leagueSet{l}}, t.putBack())
}

// newDay returns the first race day after the one that began at a time, with its entries open.
func (t *turn) newDay(l *League, last time.Time) Day {
	// The clock may have been put back, and no post time is to come twice.
	post := l.Next(slices.MaxFunc([]time.Time{t.now, last}, time.Time.Compare))
	closes := l.Closes(last, post)
	if closes.Sub(t.now) < closes.Sub(last)/2 { // the last day's races have taken most of the time for entries
		closes = l.Closes(t.now, post)
	}
	race := t.meet.Race
	return Day{Closes: closes, Post: post, Since: t.now, Meet: t.meet.Number, First: race, Next: race}
}

// isOff reports whether the race at hand has started.
func (s *State) isOff() bool { return s.field != nil && s.field.Run != nil }

// EndLeague makes the track a plain one again, between races. Whatever is lodged is let go,
// and the horses of any drawn race stay entered.
type EndLeague struct{}

func (EndLeague) decide(t *turn) ([]Event, error) {
	if err := t.marshallOnly(); err != nil || t.league == nil {
		return nil, err
	}
	var news bulletin
	for _, p := range t.active {
		if len(t.lodged[p.Tag]) > 0 {
			news.add(p.Tag, Item{Topic: OfTrack, Words: "The league has ended, and what you had lodged is let go."})
		}
	}
	return append(t.tell(news), leagueSet{}), nil
}

// leagueFree says why a horse cannot change hands before a league's race that it is drawn in, or returns nil.
func (s *State) leagueFree(h engine.Horse) error {
	if race, ok := s.meet.entered[h.ID]; ok && s.drawnAhead(race) {
		return fmt.Errorf("%s is drawn in race %d, and must wait until that is over", h.Name, race)
	}
	return nil
}
