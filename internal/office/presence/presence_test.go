package presence_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"hhr/internal/bots"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/dev/officetest"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/office/presence"
)

// unattended runs a test at an unattended track, on a clock of its own.
func unattended(t *testing.T, test func(*testing.T, *office.Office, *presence.Tracker)) {
	synctest.Test(t, func(t *testing.T) {
		o := officetest.Open(t, meettest.New(t).State, office.Options{Mode: game.Mode{Unattended: true}})
		people := presence.NewTracker(o, 2*time.Hour)
		stop := bots.Play(o, people.Readiness, 0)
		defer stop()
		test(t, o, people)
	})
}

func TestTheTrackRunsOnlyWhileSomebodyIsThere(t *testing.T) {
	unattended(t, func(t *testing.T, o *office.Office, people *presence.Tracker) {
		wantPaused := func(want bool, when string) {
			t.Helper()
			synctest.Wait()
			if got := o.View().Paused; got != want {
				t.Errorf("%s, paused is %v", when, got)
			}
		}
		wantPaused(true, "with nobody there")
		visit := must.Get(people.Enter(presence.Visitor{Tag: "AMY", Screen: true}))
		wantPaused(false, "with a screen open")
		visit.Leave()
		wantPaused(true, "once it has closed")

		must.Get(people.Enter(presence.Visitor{Tag: "AMY"})).Leave()
		time.Sleep(presence.Linger - time.Second)
		must.Get(people.Enter(presence.Visitor{Tag: "AMY"})).Leave()
		time.Sleep(presence.Linger - time.Second)
		wantPaused(false, "soon after a one-line command")
		time.Sleep(time.Second)
		wantPaused(true, "long after it")
	})
}

func TestRemoveEndsEverySession(t *testing.T) {
	unattended(t, func(t *testing.T, _ *office.Office, people *presence.Tracker) {
		why, ended := errors.New("out"), 0
		visitor := presence.Visitor{Tag: "AMY", End: func(err error) {
			if errors.Is(err, why) {
				ended++
			}
		}}
		var visits []*presence.Visit
		for range presence.MaxSessions {
			visits = append(visits, must.Get(people.Enter(visitor)))
		}
		if _, err := people.Enter(visitor); err == nil {
			t.Error("a session was let in over the limit")
		}
		people.Remove("AMY", why)
		for _, s := range visits {
			s.Leave()
		}
		present, _ := people.Attendance()
		if ended != presence.MaxSessions || present != 0 || len(people.Everyone()) != 0 {
			t.Errorf("%d sessions ended, and %d players remain", ended, present)
		}
	})
}

func TestChatIsSafeAndBounded(t *testing.T) {
	unattended(t, func(t *testing.T, _ *office.Office, people *presence.Tracker) {
		visit := must.Get(people.Enter(presence.Visitor{Tag: "AMY", Screen: true}))
		must.Do(t, visit.Say(" “Go”\x1b[2J\r\n on "))
		first := people.Chat()
		for _, text := range []string{"", "\x07", strings.Repeat("x", presence.MaxChat+1)} {
			if visit.Say(text) == nil {
				t.Errorf("%q was taken", text)
			}
		}
		const keptLines = 100
		for i := range keptLines {
			must.Do(t, people.Announce(fmt.Sprint(i)))
		}
		if all := people.Chat(); first[0].Text != `"Go"[2J on` || len(all) != keptLines || all[0].Text != "0" {
			t.Errorf("the first line was %q, and the chat is now %v", first[0].Text, all)
		}
	})
}

func TestAPlayerCanDoWhatAnyOfTheirSessionsCan(t *testing.T) {
	unattended(t, func(t *testing.T, _ *office.Office, people *presence.Tracker) {
		want := func(can presence.Ability, when string) {
			t.Helper()
			if amy, _ := people.Find("AMY"); amy.Can != can {
				t.Errorf("%s, she has the abilities %03b, want %03b", when, amy.Can, can)
			}
		}
		first := must.Get(people.Enter(presence.Visitor{Tag: "AMY", Screen: true}))
		want(presence.CanDoAll, "on a screen")
		first.SetAway(true)
		want(presence.CanBeCalled, "in the Clubhouse")
		first.SetBlind(true)
		want(0, "in a small window")

		second := must.Get(people.Enter(presence.Visitor{Tag: "AMY", Screen: true}))
		want(presence.CanDoAll, "with a second screen")
		second.Leave()
		must.Get(people.Enter(presence.Visitor{Tag: "AMY"})).Leave()
		want(presence.CanBet, "after a one-line command")
		time.Sleep(presence.Linger)
		want(0, "long after it")
	})
}
