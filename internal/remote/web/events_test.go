package web

import (
	"testing"
	"time"

	"hhr/internal/dev/must"
	"hhr/internal/game"
	"hhr/internal/office/presence"
)

func (k *track) bobCan(want presence.Ability) func() bool {
	return func() bool {
		here, _ := k.admin.People.Find("BOB")
		return here.Phone && here.Can == want
	}
}

func TestAPhoneThatSleepsWithItsStreamOpenHoldsUpNoRide(t *testing.T) {
	k := newTrackWith(t, game.Mode{}, Config{patience: 50 * time.Millisecond})
	bob := k.joined("Bob")
	bob.follow()
	k.until("it is taken to be asleep", k.bobCan(presence.CanBet))
	k.until("it is awake", func() bool {
		bob.get("/")
		return k.bobCan(presence.CanDoAll)()
	})
}

func TestAPhoneCanBeCalledOnlyWhileItFollowsTheEvents(t *testing.T) {
	k := newTrack(t)
	bob := k.joined("Bob")
	k.until("it can only bet", k.bobCan(presence.CanBet))
	var tabs []events
	for range 2 * presence.MaxSessions { // which together are one session
		tabs = append(tabs, bob.follow())
	}
	k.until("it can do all", k.bobCan(presence.CanDoAll))
	for _, tab := range tabs {
		tab.close()
	}
	k.until("it can only bet again", k.bobCan(presence.CanBet))
}

func TestPhonesAreToldOfChanges(t *testing.T) {
	k := newTrack(t)
	bob, watcher := k.joined("Bob").follow(), k.scanned().follow()
	k.do(game.CloseEntries{})
	if !bob.stale() || !watcher.stale() {
		t.Error("the close of entries was not told")
	}
}

func TestAskingForAPageIsNoNews(t *testing.T) {
	k := newTrack(t)
	bob := k.joined("Bob")
	bob.follow()
	now := func() (step, detail) {
		m := k.admin.Shown.Now()
		return stepOf(m, k.admin.Service), detailOf(m, k.admin.People)
	}
	stepBefore, detailBefore := now()
	bob.get("/")
	if step, detail := now(); step != stepBefore || detail != detailBefore {
		t.Error("each page would have every phone ask for another")
	}
}

func TestALeaguesPageIsNoNews(t *testing.T) {
	k := newLeague(t)
	bob := k.joined("Bob")
	bob.follow()
	before := k.admin.Shown.Now()
	must.Get(k.office.Client("BOB").Do(game.Attend{}))
	bob.get("/?tab=race")
	if k.admin.Shown.Now() != before {
		t.Error("each visit would have every phone ask for its page")
	}
}
