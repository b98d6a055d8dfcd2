package clubtest

import (
	"testing"

	"hhr/internal/dev/crttest"
	"hhr/internal/screen/sound"
)

// Silence is what WantTune takes for music that has been stopped, or never began.
const Silence sound.Tune = ""

// WantTune checks the latest tune to have been started.
func WantTune(t testing.TB, s *crttest.Session, want sound.Tune) {
	t.Helper()
	got := sound.Tune(s.LastTune())
	if got != want {
		t.Errorf("the tune is %q, want %q; the screen shows:\n%s", got, want, s.Text())
	}
}
