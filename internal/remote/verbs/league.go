package verbs

import (
	"errors"
	"fmt"
	"time"

	"hhr/internal/game"
	"hhr/internal/remote/shown"
)

// ErrNoLeague refuses what only a league has.
var ErrNoLeague = errors.New("this track is not a league")

// ErrByCalendar refuses to hurry a league.
var ErrByCalendar = errors.New("a league's races go by its calendar, and wait for nobody")

// onCalendar counts down to one of a league's times, unless the league is paused.
func onCalendar(v *game.View, what string, at time.Time) Countdown {
	if v.Paused {
		return Countdown{}
	}
	return Countdown{What: what, At: at, When: v.League.Zone.When(at)}
}

// UntilNextRace counts down to a league's next start.
func UntilNextRace(v *game.View) Countdown {
	l := v.League
	if l.NextRace == 0 {
		return onCalendar(v, "The next race day begins in", l.NextPost)
	}
	return UntilPost(v, l.NextRace)
}

// UntilPost counts down to the start of one of the races of a league's day.
func UntilPost(v *game.View, race int) Countdown {
	return onCalendar(v, fmt.Sprintf("Race %d is off in", race), PostTime(v.League, race))
}

// UntilClose counts down to when a league's sale and entries close. It is zero once the day is drawn.
func UntilClose(v *game.View) Countdown {
	if v.League.Day.Drawn {
		return Countdown{}
	}
	return onCalendar(v, "The sale and the entries close in", v.League.Day.Closes)
}

// PostTime returns when one of the day's races starts. The next may be late, if the gap is too short for the last.
func PostTime(l *game.LeagueView, race int) time.Time {
	if race == l.NextRace {
		return l.NextPost
	}
	return l.PostOf(race)
}

// Races names a run of races: "race 3", "races 3 and 4" or "races 3 to 5".
func Races(first, last int) string {
	switch last - first {
	case 0:
		return fmt.Sprint("race ", first)
	case 1:
		return fmt.Sprintf("races %d and %d", first, last)
	}
	return fmt.Sprintf("races %d to %d", first, last)
}

// leagueWords says how far a league's race day has got.
func leagueWords(m *shown.Moment) string {
	l := m.League
	switch {
	case !l.Day.Drawn && m.Paused:
		return fmt.Sprintf("Entries for %s are open.", Races(l.Day.First, l.Last))
	case !l.Day.Drawn:
		return fmt.Sprintf("Entries for %s are open until %s.", Races(l.Day.First, l.Last), l.Zone.When(l.Day.Closes))
	case m.Phase == game.Running, m.Phase == game.Slips:
		return fmt.Sprintf("Race %d is being run.", m.Race)
	case m.Phase == game.Betting && m.Field.LineUp:
		return fmt.Sprintf("The windows are open for race %d.", m.Race)
	}
	return fmt.Sprintf("The draw is made. Bets can be lodged on %s.", Races(m.Race, l.Last))
}
