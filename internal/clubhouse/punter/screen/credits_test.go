package screen

import (
	"testing"
	"time"

	"hhr/crt"
	"hhr/internal/clubhouse"
	"hhr/internal/dev/clubtest"
	"hhr/internal/dev/crttest"
	"hhr/internal/dev/must"
	"hhr/internal/screen/sound"
)

// atPace starts the game with a save, if any, and stays at its first screen.
func atPace(t *testing.T, pace time.Duration, save []byte) *crttest.Session {
	env := clubhouse.MemoryEnv(nil)
	env.Pace = pace
	if save != nil {
		must.Do(t, env.Saves.Write("GAME.SAV", save))
	}
	return clubtest.Play(t, Game, env)
}

func TestTheCreditsWaitForAClick(t *testing.T) {
	s := atPace(t, time.Second, nil)
	s.WantNot("THE HORSES")
	s.Advance(time.Hour)
	s.Golden("credits")
	clubtest.WantTune(t, s, sound.PunterTheme)

	s.Click(20, 16) // where the title page has New game
	s.Want("he has a yacht")
	clubtest.WantTune(t, s, clubtest.Silence)
	s.Type("b\x1b")
	s.Want("he has a yacht")
}

func TestKeysAtTheCreditsActOnTheTitlePage(t *testing.T) {
	for _, save := range [][]byte{nil, fixture().Save()} {
		for _, key := range []crt.Key{'n', 'C', 'b', 'x', crt.Enter, crt.Space, crt.Down, crt.End, crt.Esc} {
			with, without := atPace(t, time.Second, save), atPace(t, 0, save)
			with.Want("p r e s e n t s")
			without.Want("he has a yacht")
			with.Press(key)
			without.Press(key)
			if with.Ended() != without.Ended() || !with.Ended() && with.Text() != without.Text() {
				t.Errorf("%v leads to\n%s\nbut without the credits, to\n%s", key, with.Text(), without.Text())
			}
		}
	}
}

func TestRemoteCreditsAreOnePicture(t *testing.T) {
	env := clubhouse.MemoryEnv(nil)
	env.Pace, env.Local = time.Second, false
	clubtest.Play(t, Game, env).Golden("credits")
}
