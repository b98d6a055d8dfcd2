package screen

import (
	"testing"
	"time"

	"hhr/crt"
	"hhr/internal/clubhouse"
	"hhr/internal/dev/clubtest"
	"hhr/internal/dev/crttest"
	"hhr/internal/screen/sound"
)

func paced(env *clubhouse.Env) { env.Pace = time.Second }

func TestTheThemeEndsWithTheTitle(t *testing.T) {
	s := clubtest.Play(t, Game, clubhouse.MemoryEnv(nil))
	clubtest.WantTune(t, s, sound.CribbageTheme)
	s.Press(crt.Space)
	clubtest.WantTune(t, s, clubtest.Silence)
}

func TestTheSoundsOfScores(t *testing.T) {
	muggins := []string{"game muggins: no", "game muggins: yes"}
	for _, test := range []struct {
		name    string
		changes []string
		keys    string
		want    sound.Tune
	}{
		{"a big count", muggins, "c4\r23\r17\r", sound.Fanfare},
		{"muggins", muggins, "c4\r23\r12\r", sound.NoBet},
		{"a win", []string{"58 50", "110 100"}, "c4\r23\r", sound.Champion},
		{"a loss", []string{"63 59", "120 100"}, "c4", sound.Defeat},
		{"back at the options", []string{"58 50", "110 100"}, "c4\r23\r\r\r\r\r\r", clubtest.Silence},
	} {
		t.Run(test.name, func(t *testing.T) {
			s := start(t, crt.Look{}, midHand(t, test.changes...))
			s.Type(test.keys)
			clubtest.WantTune(t, s.Session, test.want)
		})
	}
}

// scoreFifteen lays the 6♦ on a count of 9, and lets the pegs move.
func scoreFifteen(s rig) {
	s.Type("c3")
	s.Until("YOU       60")
}

func TestEachHoleClicks(t *testing.T) {
	s := start(t, crt.Look{}, midHand(t, "4C 9D", "9D"), paced)
	scoreFifteen(s)
	if n := crttest.Played(s.Session, sound.Peg); n != 2 {
		t.Errorf("%d clicks for 2 points", n)
	}
}

func TestTheSoundOptionSilencesEvenTheTitle(t *testing.T) {
	s := start(t, crt.Look{}, midHand(t, "4C 9D", "9D", "sound: yes", "sound: no"), paced)
	scoreFifteen(s)
	if tunes := s.Tunes(); len(tunes) > 0 {
		t.Errorf("heard %q", tunes)
	}
}
