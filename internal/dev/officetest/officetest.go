// Package officetest opens tracks in memory, for tests of the office's clients.
package officetest

import (
	"testing"

	"hhr/internal/dev/must"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/store"
)

// Open starts an office on a state, and closes it when the test ends.
func Open(t testing.TB, state *game.State, opts office.Options) *office.Office {
	t.Helper()
	o, err := office.Open(must.Get(store.InMemory(state)), opts)
	must.Do(t, err)
	t.Cleanup(func() { must.Do(t, o.Close()) })
	return o
}
