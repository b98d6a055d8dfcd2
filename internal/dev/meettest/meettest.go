// Package meettest plays meets on the starting track, always alike, for tests.
package meettest

import (
	"io/fs"
	"testing"

	"hhr/internal/dev/must"
	"hhr/internal/game"
	"hhr/internal/game/starter"
)

// A Track is a new track, on which the Marshall gives every command.
type Track struct {
	*game.State
	Results []game.Result // every race run, with its frames

	t   testing.TB
	env game.Env
}

// New returns the starting track.
func New(t testing.TB) *Track {
	t.Helper()
	s, err := starter.Track()
	must.Do(t, err)
	return &Track{State: s, t: t, env: game.Env{Now: Day}}
}

// Must gives commands, and fails the test if one is refused.
func (k *Track) Must(commands ...game.Command) {
	k.t.Helper()
	for _, c := range commands {
		k.do(game.Marshall, c)
	}
}

func (k *Track) do(by game.Actor, c game.Command) {
	k.t.Helper()
	events, err := k.Do(by, c, k.env)
	if err != nil {
		k.t.Fatalf("%#v: %v", c, err)
	}
	for _, e := range events {
		if r, ok := game.ResultOf(e); ok {
			k.Results = append(k.Results, r)
		}
	}
}

// Draw fills the next race to the given size, and opens the betting on it.
func (k *Track) Draw(size int) {
	k.t.Helper()
	k.Must(game.CloseEntries{Random: true, Size: size})
	k.do(game.Office, k.LineJob(k.env).Run())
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
