package watcher

import (
	"testing"
	"time"

	"hhr/crt"
	"hhr/engine/money"
	"hhr/engine/tote"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/officetest"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/office/presence"
)

func league(t *testing.T, k *meettest.LeagueDay) *rig {
	mode := game.Mode{Unattended: true, Pace: time.Second}
	o := officetest.Open(t, k.State, office.Options{Mode: mode, Clock: officetest.StoppedAt(k.Now)})
	return &rig{t: t, office: o, room: presence.NewTracker(o, time.Hour).Room}
}

func TestALeagueAtAGlance(t *testing.T) {
	k := meettest.NewLeagueDay(t, "AMY", "BOB")
	bob, _ := k.Query(game.Marshall).Player("BOB")
	bob.Away = true
	k.As(game.Marshall, game.Amend{Player: bob}, game.SetMessage{Text: "The final is on Sunday."})
	r := league(t, k)
	s := r.watch()
	s.Want("20:00 UTC", "Entries for races 1 to 3 close Sat 6 May 17:00 UTC.", "The final is on Sunday.", "away")
	s.Golden("league")
	r.do(game.Postpone{}, game.Pause{On: true})
	look(s)
	s.Want("The track is paused", "to Sun 7 May 20:00", "SUNDAY 7 MAY")
	s.WantNot("UNTIL SOMEBODY PLAYS", "Entries for")
}

func TestALeaguesPagesTurnOnlyNearPostTime(t *testing.T) {
	s := league(t, meettest.NewLeagueDay(t, "AMY").CloseEntries()).watch()
	s.Want("The draw for races 1 to 3 is made")
	s.WantNot("Entries")
	s.Press(crt.Space, crt.Space)
	s.Want("THE FIELD FOR RACE 2", "16 runners", "Post time Sat 6 May 20:05 UTC")
	s.Golden("league-field")
	s.Advance(readingTime)
	for range 4 {
		s.Want("STANDINGS")
		s.Advance(pageTime)
	}
	s.Advance(7*time.Hour - buildUp - readingTime - 4*pageTime)
	s.Want("THE FIELD FOR RACE 1", "in 15")
	s.Advance(pageTime)
	s.Want("THE FIELD FOR RACE 2")
}

func TestAWatcherSeesNothingLodged(t *testing.T) {
	pages := func(lodged ...game.Command) (text string) {
		k := meettest.NewLeagueDay(t, "AMY", "BOB").CloseEntries()
		k.As("AMY", lodged...)
		s := league(t, k).watch()
		for _, key := range "   t\x1b " {
			text += s.Text()
			s.Type(string(key))
		}
		return text
	}
	bet := tote.Bet{Type: tote.Win, Amount: 900 * money.Dollar, Pick: tote.Pick{2}}
	got := pages(game.LodgeBet{For: "AMY", Race: 1, Bet: bet}, game.LodgeClaim{For: "AMY", Race: 1, Post: 1})
	if want := pages(); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestAWatcherFollowsALeaguesRace(t *testing.T) {
	k := meettest.NewLeagueDay(t, "AMY").CloseEntries().OpenWindows()
	league(t, k).watch().Want("The windows close in")

	r := league(t, meettest.NewLeagueDay(t, "AMY").CloseEntries().OpenWindows().Start())
	s := r.watch()
	s.WantNot("Join")
	r.finishRace()
	for _, text := range []string{"O F F I C I A L", "THE WINNER'S CIRCLE", "The draw for races 2 and 3 is made"} {
		s.Until(text)
		s.Want("20:05")
	}
}
