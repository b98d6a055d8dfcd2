package screen

import (
	"slices"
	"testing"
	"time"

	"hhr/crt"
	"hhr/internal/clubhouse"
	"hhr/internal/clubhouse/stewards"
	"hhr/internal/dev/clubtest"
	"hhr/internal/screen/sound"
)

func TestTheThemeEndsWithTheTitlePage(t *testing.T) {
	s := clubtest.Play(t, Game, clubhouse.MemoryEnv(nil))
	clubtest.WantTune(t, s, sound.StewardsTheme)
	s.Type("n1\r3\r\tn")
	clubtest.WantTune(t, s, clubtest.Silence)
	s.Type("3")
	clubtest.WantTune(t, s, sound.Gavel)
}

func TestTheSoundsOfABet(t *testing.T) {
	s, _ := carryOn(t, 0, func(*stewards.Game) {})
	s.Type("40\r")
	clubtest.WantTune(t, s, sound.NoBet)
	s.Type("10\r")
	clubtest.WantTune(t, s, sound.Sold)
}

func TestTheSoundsOfARace(t *testing.T) {
	s, env := carryOn(t, time.Second, func(g *stewards.Game) { g.Phase = stewards.Off })
	s.Until("Esc Title page")
	finish := sound.Fanfare
	if len(saved(t, env).Verdict.Photo) > 0 {
		finish = sound.Shutter
	}
	want := []string{"stewards", "first call", "gate", "gallop", string(finish)}
	if got := slices.Compact(s.Tunes()); len(got) < len(want) || !slices.Equal(got[:len(want)], want) {
		t.Errorf("heard %q, want it to begin %q", got, want)
	}
}

func TestSkippingARaceEndsTheBugle(t *testing.T) {
	s, _ := carryOn(t, time.Second, func(g *stewards.Game) { g.Phase = stewards.Off })
	clubtest.WantTune(t, s, sound.FirstCall)
	s.Press(crt.Esc)
	if s.LastTune() == string(sound.FirstCall) {
		t.Error("the bugle plays on over the result")
	}
}

func TestTheSoundsOfTheLastRace(t *testing.T) {
	for _, test := range []struct {
		name        string
		bankrupt    bool
		result, end sound.Tune
		pages       string
	}{
		{"won", false, sound.Cash, sound.Champion, "\r\r\r"},
		{"ruined", true, sound.Defeat, sound.Defeat, "\r"},
	} {
		t.Run(test.name, func(t *testing.T) {
			s, _ := carryOn(t, 0, func(g *stewards.Game) {
				g.Race, g.Phase, g.Verdict.Winner = g.Races, stewards.Result, g.Players[0].Horse
				for i := 0; test.bankrupt && i < len(g.Players); i++ {
					g.Players[i].Cash, g.Players[i].Bankrupt = 0, true
				}
			})
			clubtest.WantTune(t, s, test.result)
			s.Type(test.pages)
			s.Want("THE END")
			clubtest.WantTune(t, s, test.end)
			s.Press(crt.Enter)
			clubtest.WantTune(t, s, clubtest.Silence)
		})
	}
}
