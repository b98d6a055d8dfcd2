// Package officetest opens tracks in memory, for tests of the office's clients.
package officetest

import (
	"errors"
	"syscall"
	"testing"

	"hhr/internal/dev/must"
	"hhr/internal/disk"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/store"
)

// Open starts an office on a state, and closes it when the test ends.
func Open(t testing.TB, state *game.State, opts office.Options) *office.Office {
	t.Helper()
	return OpenIn(t, new(disk.Memory), state, opts)
}

// OpenIn is Open in a folder that the test can make fail.
func OpenIn(t testing.TB, folder *disk.Memory, state *game.State, opts office.Options) *office.Office {
	t.Helper()
	o, err := office.Open(must.Get(store.Create(folder, state)), opts)
	must.Do(t, err)
	t.Cleanup(func() { must.Do(t, o.Close()) })
	return o
}

// FillDisk stops the track that OpenIn has put in a folder, until the test ends.
func FillDisk(t testing.TB, folder *disk.Memory, marshall office.Client) {
	t.Helper()
	folder.SetFault(func(string, string) error { return syscall.ENOSPC })
	t.Cleanup(func() { folder.SetFault(nil) })
	_, err := marshall.Do(game.Join{Player: game.Player{Tag: "FULL", Name: "Never Saved"}})
	if !errors.Is(err, office.ErrStopped) {
		t.Fatalf("on a full disk, a command gave %v", err)
	}
}
