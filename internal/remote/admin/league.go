package admin

import (
	"cmp"
	"fmt"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/screen/describe"
	"hhr/internal/screen/hosting"
	"hhr/internal/screen/widgets"
)

// drawLeague draws from row y how a league stands, with the key that changes each line. It returns the row below.
func (s *screen) drawLeague(y int, v *game.View) int {
	l := v.League
	pause, calendar := "Pause", describe.PostTimes(l.League)
	if v.Paused {
		pause, calendar = "Resume", "PAUSED: nothing closes or runs"
	}
	day := "entries close " + l.Zone.When(l.Day.Closes)
	if l.Day.Drawn {
		day = fmt.Sprintf("drawn, up to race %d", l.Last)
	}
	line := func(label, words string, key crt.Key, action string) {
		x := s.C.Print(1, y, widgets.Note, crt.Fit(label, labelWidth))
		s.C.Print(x, y, widgets.Bright, widgets.Abridge(words, keyColumn-1-x))
		s.C.Keys(keyColumn, y, fmt.Sprint(key, " ", action))
		y++
	}
	line("Calendar", calendar, hosting.PauseKey, pause)
	line("Race day", day, hosting.PostponeKey, "Postpone")
	line("Message", cmp.Or(v.Message, "none"), hosting.MessageKey, "Change it")
	return y
}
