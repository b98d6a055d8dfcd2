package admin_test

import (
	"testing"

	"hhr/internal/dev/meettest"
	"hhr/internal/dev/officetest"
	"hhr/internal/game"
	"hhr/internal/office"
)

func TestTheGatehouseRunsALeague(t *testing.T) {
	k := meettest.NewLeagueDay(t).CloseEntries().OpenWindows()
	options := office.Options{Mode: game.Mode{Open: true}, Clock: officetest.StoppedAt(k.Now)}
	s, _ := startOn(t, officetest.Open(t, k.State, options))
	s.Want("20:00 (UTC), 3 races a day", "drawn, up to race 3")
	s.WantNot("LAST CALL", "Last call", "ready")
	s.Type("l")
	s.Want("A league has no last call")
	s.Type("\rdWelcome back\r")
	s.Want("Message   Welcome back")
	s.Type("ssoon\r")
	s.Want("is not a time")
	s.Type("\x1bsMon 15:00\r")
	s.Want("Mon 8 May 15:00 UTC")
	s.Type("y")
	s.Want("Next race Mon")
	s.Type("py")
	s.Want("The track is paused", "P Resume")
	s.Type("p")
	s.Want("Next race Mon", "P Pause")
}

func TestAnyGatehouseSetsTheMessage(t *testing.T) {
	s, panel := start(t)
	s.Type("dWelcome\rp")
	if v := panel.Office.View(); v.Message != "Welcome" || v.Paused {
		t.Errorf("the message is %q, and paused is %v", v.Message, v.Paused)
	}
}
