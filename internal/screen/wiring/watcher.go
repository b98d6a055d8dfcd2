package wiring

import (
	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/screen/raceview"
	"hhr/internal/screen/watcher"
)

// RemoteWatcher shows a watcher's screen, which has no chat, on a remote console. The line is the Session's.
// It returns watcher.ErrJoin if they want to play.
func (t *Track) RemoteWatcher(c *crt.Console, line func() raceview.Quality, options watcher.Options) error {
	s := t.remoteSession(c, t.Office.Client(game.Watcher), nil)
	s.Line, s.Follows = line, t.Room
	return watcher.Show(s, options)
}
