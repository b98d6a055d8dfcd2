// Package authtest opens a track to remote players, with no server, for tests that run in a synctest bubble.
package authtest

import (
	"log/slog"
	"testing"
	"testing/synctest"
	"time"

	"hhr/engine"
	"hhr/internal/dev/must"
	"hhr/internal/dev/officetest"
	"hhr/internal/disk"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/office/presence"
	"hhr/internal/remote/auth"
	"hhr/internal/remote/logins"
)

// A Track has a human Marshall, and runs its races at a second a move.
type Track struct {
	*auth.Service
	t *testing.T
}

// Open opens a track until the test ends.
func Open(t *testing.T, state *game.State) Track {
	log := slog.New(slog.DiscardHandler)
	o := officetest.Open(t, state, office.Options{Mode: game.Mode{Pace: time.Second}})
	known := must.Get(logins.Open(disk.At(t.TempDir()), nil, log)) // which writes only to a real folder
	service := auth.New(o, presence.NewTracker(o, 0), known, 1, log)
	go service.Shown.Run(t.Context())
	return Track{service, t}
}

// Admit lets a player in, as for a one-line command, until the test ends.
func (k Track) Admit(tag engine.Tag) *auth.Grant {
	p, _ := k.Proved(string(tag))
	grant := must.Get(k.Service.Admit(auth.Caller{}, p, presence.Visitor{}))
	k.t.Cleanup(grant.Visit.Leave)
	return grant
}

// Must gives the Marshall's commands, and waits for all that follows from each.
func (k Track) Must(commands ...game.Command) {
	k.t.Helper()
	for _, c := range commands {
		if _, err := k.Office.Client(game.Marshall).Do(c); err != nil {
			k.t.Fatalf("%#v: %v", c, err)
		}
		synctest.Wait()
	}
}

// OpenBetting closes the entries, and lets everyone bet at once.
func (k Track) OpenBetting(jockeys bool) {
	k.t.Helper()
	k.Must(game.CloseEntries{RoundOut: true}, game.OpenBetting{Jockeys: jockeys}, game.LetAllBet{})
}

// AwaitLastMove returns as the office makes the last move of the race, before the room has seen it.
func (k Track) AwaitLastMove() {
	over := func(v *game.View) bool { return v.Phase != game.Running }
	must.Get(k.Office.Client(game.Marshall).Await(k.t.Context(), over))
	synctest.Wait()
}

// Finish lets the race that is being run end, and be seen and settled.
func (k Track) Finish() {
	k.t.Helper()
	k.AwaitLastMove()
	if must.Get(k.Shown.Settled(k.t.Context())).Phase == game.Slips {
		k.Must(game.MakeOfficial{})
	}
}
