package player

import (
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/office"
)

func (tr *track) finishRace() {
	for tr.office.View().Phase == game.Running {
		tr.do(game.Hurry{})
	}
	if tr.office.View().Phase == game.Slips {
		tr.do(game.MakeOfficial{})
	}
}

func (tr *track) unread() []game.Item {
	return office.Ask(tr.office.Client("AMY"), game.Query.UnreadItems)
}

func TestAnOwnerWhoWasAwayGetsWordOfTheirHorse(t *testing.T) {
	tr := newTrack(t, game.Mode{Pace: time.Hour})
	horse := tr.give("AMY", 0)
	tr.do(game.Enter{Race: 1, Horse: horse.ID})
	tr.openBetting(false)
	tr.do(game.Off{})
	tr.finishRace()

	amy := tr.connect("AMY")
	amy.Want("WHAT NOW?", "You missed race 1, with your runner "+horse.Name, "Press !")
	amy.WantNot(horse.Name+" w", "went to")
	amy.Type("!")
	amy.Want("Watch unspoilt", "Home shows your cash")
	amy.Type("r")
	amy.Want("YOUR HORSES", horse.Name)
	amy.Press(crt.Enter)
	amy.Want("WHAT NOW?")
	amy.WantNot("Press !")
}

func TestARaceThatWasWatchedIsNoNews(t *testing.T) { synctest.Test(t, watchARace) }

func watchARace(t *testing.T) {
	tr := openTrack(t, game.Mode{Pace: time.Second}, nil)
	tr.consoles = bubbleClock{new(atomic.Int64)}
	tr.do(game.Enter{Race: 1, Horse: tr.give("AMY", 0).ID})
	tr.openBetting(false)
	amy := tr.connect("AMY")
	tr.do(game.Off{})
	sleepUntil(time.Now().Add(time.Minute))
	tr.do(game.MakeOfficial{})
	sleepUntil(time.Now().Add(time.Minute))
	amy.Want("W Winning tickets")
	if len(tr.unread()) != 1 {
		t.Errorf("before any key, the unread news is %+v", tr.unread())
	}
	amy.Press(crt.Enter)
	if len(tr.unread()) != 0 {
		t.Errorf("after a key, the unread news is %+v", tr.unread())
	}
}
