// Package officetest opens tracks in memory, for tests of the office's clients.
package officetest

import (
	"testing"

	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/store"
)

// Open starts an office on a state, and closes it when the test ends.
func Open(t testing.TB, state *game.State, opts office.Options) *office.Office {
	t.Helper()
	s, err := store.InMemory(state)
	if err != nil {
		t.Fatal(err)
	}
	o, err := office.Open(s, opts)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := o.Close(); err != nil {
			t.Error(err)
		}
	})
	return o
}
