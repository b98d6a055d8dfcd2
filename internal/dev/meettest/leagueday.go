package meettest

import (
	"testing"
	"time"

	"hhr/engine"
	"hhr/internal/game"
)

// A LeagueDay is a league whose time moves only when it is told to.
type LeagueDay struct {
	*game.State
	Now  time.Time
	Keep func(events []game.Event) // if set, is handed those of each command

	t testing.TB
}

// NewLeagueDay makes a league of the starting track, with a remote player for each tag.
// It is 13:00 on Day. The entries for three races close at 17:00, and the first is off at 20:00 UTC.
func NewLeagueDay(t testing.TB, tags ...engine.Tag) *LeagueDay {
	t.Helper()
	k := &LeagueDay{State: New(t).State, Now: Day, t: t}
	for _, tag := range tags {
		k.As(game.Marshall, game.Join{Player: game.Player{Tag: tag, Name: "Player " + string(tag), Remote: true}})
	}
	c := Calendar(3, "20:00")
	c.Lead = 3 * time.Hour
	k.As(game.Marshall, game.SetCalendar{Calendar: c})
	return k
}

// As gives commands, and fails the test if one is refused.
func (k *LeagueDay) As(by game.Actor, commands ...game.Command) {
	k.t.Helper()
	for _, c := range commands {
		events, err := k.Do(by, c, game.Env{Now: k.Now})
		if err != nil {
			k.t.Fatalf("%#v: %v", c, err)
		}
		if k.Keep != nil {
			k.Keep(events)
		}
	}
}

// CloseEntries waits until the day's fields are drawn.
func (k *LeagueDay) CloseEntries() *LeagueDay {
	k.t.Helper()
	k.step()
	return k
}

// OpenWindows waits, once the fields are drawn, until the first race takes bets.
func (k *LeagueDay) OpenWindows() *LeagueDay {
	k.t.Helper()
	k.step()
	k.As(game.Office, k.LineJob(game.Env{Now: k.Now}).Run())
	return k
}

// Start waits, once the windows are open, until the race is off.
func (k *LeagueDay) Start() *LeagueDay {
	k.t.Helper()
	k.step()
	return k
}

// RunDay waits until the race day is over.
func (k *LeagueDay) RunDay() {
	k.t.Helper()
	for k.CloseEntries(); k.View().League.Day.Drawn; {
		if k.View().Field == nil {
			k.OpenWindows()
		} else {
			k.step()
		}
	}
}

func (k *LeagueDay) step() {
	k.t.Helper()
	k.Now = k.Deadline()
	k.As(game.Office, game.Tick{})
}
