package screen_test

import (
	"testing"
	"time"

	"hhr/crt"
	"hhr/internal/clubhouse/baron"
	"hhr/internal/dev/clubtest"
	"hhr/internal/dev/crttest"
	"hhr/internal/screen/sound"
)

// nearArrest puts Ann three squares short of being sent to jail.
func nearArrest(g *baron.Game) { g.Players[0].Square = 27 }

func TestTheThemeEndsAtTheFirstChoice(t *testing.T) {
	s := newRig(t).start()
	s.Type("Ann\rBob\r" + esc)
	clubtest.WantTune(t, s.Session, sound.BaronTheme)
	s.Press(crt.Enter)
	clubtest.WantTune(t, s.Session, clubtest.Silence)
}

func TestTheSoundsOfATurn(t *testing.T) {
	s := startWith(t, nil)
	s.env.Pace = time.Second
	s.Type("r12")
	s.Until("Yes, buy it")
	want(t, "the clicks of three squares", crttest.Played(s.Session, sound.Peg), 3)
	s.Type("y")
	clubtest.WantTune(t, s.Session, sound.Sold)
}

func TestFastPlayLeavesOutRoutineSounds(t *testing.T) {
	s := startWith(t, nil)
	s.Type("r12y")
	s.Want("Ann buys")
	want(t, "the tunes, with the theme", len(s.Tunes()), 1)
}

func TestTheEndingSuitsThePeople(t *testing.T) {
	for tune, winner := range map[sound.Tune]baron.Seat{sound.Champion: 0, sound.Defeat: 1} {
		s := startWith(t, func(g *baron.Game) {
			g.Players[0].Square, g.Players[1].Auto = 7, true
			g.Players[winner].Cash *= 2
		})
		s.Type("r12mgfy")
		clubtest.WantTune(t, s.Session, tune)
	}
}

func TestTheSoundOptionSilencesEverything(t *testing.T) {
	s := startWith(t, func(g *baron.Game) {
		nearArrest(g)
		g.Options[baron.Sound] = 0
	})
	s.env.Pace = time.Second
	s.Type("r12")
	s.Until("sent to jail")
	want(t, "the tunes", len(s.Tunes()), 0)
}

func TestAFastReplayIsSilent(t *testing.T) {
	s := newRig(t)
	s.env.Pace = time.Second
	s.start("ODDITY").Type("mlv")
	before := len(s.Tunes())
	s.Press(crt.End, crt.Enter, 'f')
	s.Until("The replay has stopped")
	want(t, "the tunes", len(s.Tunes()), before)
}

func TestSoundKeyOverridesSilence(t *testing.T) {
	s := startWith(t, nearArrest)
	s.env.Console.Silent = true
	s.env.SilentByFlag = func() bool { return true }
	s.Type("r12u")
	want(t, "the bells while silent", s.Bells(), 0)
	s.Press(crt.Ctrl('O'))
	s.Type("r12")
	want(t, "the bells after Ctrl-O", s.Bells(), 2)
	s.Press(crt.Ctrl('O'))
	s.Want("Sound is off")
	s.Type(esc + "y")
	want(t, "the silence after the game", s.Ended() && s.env.Console.Silent, true)
}

func TestSoundKeyLeavesTheMuteAlone(t *testing.T) {
	s := startWith(t, nearArrest)
	s.Press(crt.F9, crt.Ctrl('O'))
	s.Want("Sound is off")
	s.Press(crt.Ctrl('O'))
	s.Want("muted until you press F9")
	s.Type("r12")
	want(t, "the bells while muted", s.Bells(), 0)
	s.Type(esc + "y")
	want(t, "the mute after the game", s.Ended() && s.env.Console.Silent, true)
}
