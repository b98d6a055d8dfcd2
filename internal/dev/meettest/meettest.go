// Package meettest plays meets on the starting track, always alike, for tests.
package meettest

import (
	"io/fs"
	"testing"
	"time"

	"hhr/internal/dev/must"
	"hhr/internal/game"
	"hhr/internal/game/starter"
)

// Day is when everything happens.
var Day = time.Date(1989, time.May, 6, 13, 0, 0, 0, time.UTC)

var env = game.Env{Now: Day}

// A Track is a new track, on which the Marshall gives every command.
type Track struct {
	*game.State
	Results []game.Result // every race run, with its frames

	t testing.TB
}

// New returns the starting track.
func New(t testing.TB) *Track {
	return &Track{State: must.Get(starter.Track()), t: t}
}

// Must gives commands, and fails the test if one is refused.
func (k *Track) Must(commands ...game.Command) {
	k.t.Helper()
	for _, c := range commands {
		for _, e := range give(k.t, k.State, game.Marshall, c) {
			if r, ok := game.ResultOf(e); ok {
				k.Results = append(k.Results, r)
			}
		}
	}
}

// give gives a command that must be accepted, and returns its events.
func give(t testing.TB, state *game.State, by game.Actor, c game.Command) []game.Event {
	t.Helper()
	events, err := state.Do(by, c, env)
	if err != nil {
		t.Fatalf("%#v: %v", c, err)
	}
	return events
}

// Draw fills the next race to the given size, and opens the betting on it.
func (k *Track) Draw(size int) {
	k.t.Helper()
	k.Must(game.CloseEntries{Random: true, Size: size})
	give(k.t, k.State, game.Office, k.LineJob(env).Run())
	k.Must(game.OpenBetting{})
}

// Run runs the race that has been drawn, and returns its result.
func (k *Track) Run() game.Result {
	k.t.Helper()
	runRace(k.State, func(c game.Command) { k.Must(c) })
	return k.Results[len(k.Results)-1]
}

// runRace has do give the commands that run the race at hand, and settle it.
func runRace(state *game.State, do func(game.Command)) {
	do(game.Off{})
	for state.View().Phase == game.Running {
		do(game.Hurry{})
	}
	if state.View().Phase == game.Slips {
		do(game.MakeOfficial{})
	}
}

// Result returns a race that has been run, as a store would.
func (k *Track) Result(meet, race int) (game.Result, error) {
	for _, r := range k.Results {
		if r.Meet == meet && r.Race == race {
			return r, nil
		}
	}
	return game.Result{}, fs.ErrNotExist
}
