package wiring_test

import (
	"strings"
	"testing"
	"time"

	"hhr/crt"
	"hhr/internal/dev/crttest"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/dev/officetest"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/office/presence"
	"hhr/internal/screen/wiring"
)

func league(t *testing.T, k *meettest.LeagueDay) wiring.Local {
	options := office.Options{Mode: game.Mode{Pace: time.Hour}, Clock: officetest.StoppedAt(k.Now)}
	o := officetest.Open(t, k.State, options)
	people := presence.NewTracker(o, 0)
	return wiring.Local{
		Track: &wiring.Track{Office: o, Room: people.Room}, People: people,
		Clubhouse: func(c *crt.Console) error { return c.Page("GAMES", "") },
	}
}

func TestEveryScreenOfALeagueSaysWhenTheNextRaceIs(t *testing.T) {
	l := league(t, meettest.NewLeagueDay(t, "AMY").CloseEntries())
	visit := must.Get(l.People.Enter(presence.Visitor{Tag: "AMY", Screen: true}))
	player := func(c *crt.Console) error {
		visit.SwapPlace(0)
		return l.RemotePlayer(c, wiring.Remote{Client: l.Office.Client("AMY"), Visit: visit})
	}
	tour := func(screen func(*crt.Console) error, ways ...string) {
		for _, keys := range ways {
			s := crttest.Start(t, screen)
			s.Type(keys)
			if top, _, _ := strings.Cut(s.Text(), "\n"); !strings.Contains(top, "20:00 UTC, in 7") {
				t.Errorf("after %q:\n%s", keys, s.Text())
			}
			s.Hangup()
		}
	}
	tour(l.Show, "", "e", "el", "eb", "u", "u\r", "uy", "t", "ts", "tw", "v", "y", "h",
		"b", "b\r", "mb", "j", "z", "g", "?")
	tour(player, "", "w", "wf", "s", "e", "b", "u", "!", "@", "i", "t", "v", "y", "f", "d", "h", ":", "l", "?")
}

func TestKeysThatALeagueLacksSayWhy(t *testing.T) {
	s := connectMarshall(t, league(t, meettest.NewLeagueDay(t, "AMY").CloseEntries()).Track)
	s.Want("The calendar runs the races.", "20:00 (UTC), 3 races a day")
	s.WantNot("Race night", "RACE NIGHT", "Random field")
	for keys, why := range map[string]string{
		"s": "pauses or postpones", "a": "sealed bids", "*": "This track is a league", "n": "Race 1 starts by itself",
		"mx": "whose fields are drawn",
	} {
		s.Type(keys)
		s.Want(why)
		s.Press(crt.Enter)
	}
	s.Type("eb\r")
	s.Want("sealed bids")
	s.Type("\r\x1bucx")
	s.Want("whose fields are drawn")
}

func TestALeaguesToteBoardStartsNoRace(t *testing.T) {
	l := league(t, meettest.NewLeagueDay(t, "AMY").CloseEntries().OpenWindows())
	s := connectMarshall(t, l.Track)
	s.Type("n")
	s.Want("The race starts by itself")
	s.WantNot("R Race", "Last call", "Scratch")
	for _, key := range []string{"r", "l", "s"} {
		s.Type(key)
		s.Until("NOT DONE")
		s.Press(crt.Enter)
	}
}

func TestLeavingALeaguesRaceStopsNothing(t *testing.T) {
	l := league(t, meettest.NewLeagueDay(t, "AMY").CloseEntries().OpenWindows().Start())
	s := connectMarshall(t, l.Track)
	s.Type("n")
	if l.Room.Awaits(l.Office.View().AtHand()) {
		t.Error("the players wait for the Marshall's screen")
	}
	s.Press(crt.Esc)
	s.Want("TRACK MENU", "Race 1 is being run.")
	if l.Office.View().Paused {
		t.Error("the league is paused")
	}
}

func TestALeaguesPauseOutlastsTheMarshallsVisit(t *testing.T) {
	l := league(t, meettest.NewLeagueDay(t, "AMY"))
	s := connectMarshall(t, l.Track)
	s.Press(crt.F7, 'p', 'y', 'q')
	s = connectMarshall(t, l.Track)
	s.Want("The track is paused", "F7, then P, resumes it.")
	s.Press(crt.F7, 'p')
	s.Want("20:00 UTC, in 7")
}

func TestALeagueOutlastsItsPlayerAtTheConsole(t *testing.T) {
	l := league(t, meettest.NewLeagueDay(t, "AMY"))
	s := crttest.Start(t, l.Show)
	s.Type("fJo\r\r")
	s.WantNot("TRACK MENU")
	s.Type("q")
	s.Want("TRACK MENU")
	if v := l.Office.View(); v.Players != 2 || v.Rules.ComputerMarshall {
		t.Errorf("there are %d players, under the rules %+v", v.Players, v.Rules)
	}
	s.Type("q")
	s.Want("Quit, and stop the league?")
	s.Type("y")
	if err := s.Result(); err != nil {
		t.Error(err)
	}
}
