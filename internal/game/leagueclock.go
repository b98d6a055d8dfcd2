package game

import (
	"slices"
	"time"
)

// rest is the least time that a league leaves for a result to be read, and then for the next race's betting.
func (l *League) rest() time.Duration { return l.Gap / 10 }

func latestOf(times ...time.Time) time.Time { return slices.MaxFunc(times, time.Time.Compare) }

// unlessPaused returns a time that a pause does not put off. It is the zero time during one.
func (s *State) unlessPaused(at time.Time) time.Time {
	if s.pause.On {
		return time.Time{}
	}
	return at
}

// windowsOpen is when the next race comes to hand.
func (s *State) windowsOpen() time.Time {
	l := s.league
	return latestOf(l.PostOf(s.meet.Race).Add(-l.Gap/2), l.Day.Since.Add(l.rest()))
}

// offAt is when the race that is on or next starts: at its post time, unless the gap is too short for the last.
func (s *State) offAt() time.Time {
	l := s.league
	post := l.PostOf(s.meet.Race)
	if s.meet.Race == l.Day.First && !l.Day.Since.After(post) {
		return post
	}
	return latestOf(post, l.Day.Since.Add(2*l.rest()))
}

// leagueAlarms lists what the calendar is waiting for.
func (s *State) leagueAlarms() (list []alarm) {
	l, f := s.league, s.field
	switch {
	case l == nil:
	case !l.Day.Drawn: // the close goes first, so that an owner whom it marks away loses no horse at that moment
		list = append([]alarm{{s.unlessPaused(l.Day.Closes), (*turn).closeDay}}, s.arrearsAlarms()...)
	case f == nil:
		opens := slices.MinFunc([]time.Time{s.windowsOpen(), s.offAt()}, time.Time.Compare)
		list = append(list, alarm{s.unlessPaused(opens), (*turn).openWindows})
	case f.Phase == Betting && f.Crowd != nil:
		list = append(list, alarm{s.unlessPaused(s.offAt()), (*turn).startOnTime})
	}
	return list
}

// leagueConsequence returns the next thing that a league must do unasked, if any.
func (t *turn) leagueConsequence() []Event {
	l := t.league
	day := l.Day
	movedOn := day.Meet != t.meet.Number || day.Next != t.meet.Race
	switch {
	case day.Closing:
		return t.drawDay()
	case t.field != nil && t.field.Phase == Drawn:
		return []Event{bettingOpened{Jockeys: true, From: t.now}}
	case !movedOn:
		return t.collectArrears()
	case !day.Drawn: // the Marshall has closed the meet early
		day.Meet, day.First, day.Next = t.meet.Number, t.meet.Race, t.meet.Race
	case t.drawnAhead(t.meet.Race):
		day.Next, day.Since = t.meet.Race, t.now
	default:
		day = t.newDay(l, day.Post)
	}
	if day.Meet != l.Day.Meet {
		return append([]Event{l.with(day)}, t.tell(t.meetNews(day))...)
	}
	return []Event{l.with(day)}
}

// openWindows brings the next race to hand, with the claims that have been lodged on it.
func (t *turn) openWindows() ([]Event, error) {
	f := field{Phase: Drawn, Runners: t.drawnRunners(t.meet.Race)}
	events := t.takeClaims(&f)
	return append(events, f), nil
}

// startOnTime puts the lodged bets into the pools, and starts the race.
func (t *turn) startOnTime() ([]Event, error) {
	start, err := t.start()
	return append(t.sellLodged(), start...), err
}
