package signin

import (
	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/screen/session"
)

// drawStatus draws a line about the track and, for a caller who could watch it, the message of the day.
func (s *screen) drawStatus(status, message string) {
	const top = 8
	if message == "" || !s.watching && !s.auth.OpenToWatch(s.caller) {
		s.c.Center(top+1, crt.LightCyan, status)
		return
	}
	s.c.Center(top, crt.LightCyan, status)
	lines := crt.Wrap(message, crt.Width)
	if len(lines) > 2 { // for its long words, and not its length
		letters := []rune(message)
		half := len(letters) / 2
		lines = []string{string(letters[:half]), string(letters[half:])}
	}
	for i, line := range lines {
		s.c.Center(top+1+i, crt.Yellow, line)
	}
}

// followLeague keeps the time of a league's next race on show, until stop is called.
func (s *screen) followLeague() (stop func()) {
	onlooker := &session.Session{C: s.c, Office: s.auth.Office.Client(game.Watcher)}
	if onlooker.View().League == nil {
		return func() {}
	}
	return onlooker.Listen()
}
