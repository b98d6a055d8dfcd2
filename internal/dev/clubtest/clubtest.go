// Package clubtest holds what the tests of the Clubhouse's games have in common.
package clubtest

import (
	"bytes"
	"strings"
	"testing"

	"hhr/crt"
	"hhr/internal/clubhouse"
	"hhr/internal/dev/crttest"
)

// Refused checks that a move is refused with the given words, and changes nothing.
func Refused(t testing.TB, game interface{ Save() []byte }, words string, move func() error) {
	t.Helper()
	before := game.Save()
	if err := move(); err == nil || !strings.Contains(err.Error(), words) {
		t.Errorf("got %v, want a refusal with %q", err, words)
	}
	if !bytes.Equal(game.Save(), before) {
		t.Errorf("the move refused with %q changed the game", words)
	}
}

// Play starts a game on a test console.
func Play(t *testing.T, game clubhouse.Game, env *clubhouse.Env) *crttest.Session {
	return crttest.Start(t, func(c *crt.Console) error {
		env.Console = c
		return game.Play(env)
	})
}
