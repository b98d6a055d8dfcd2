package away

import (
	"errors"
	"fmt"
	"testing"
	"time"

	"hhr/crt"
	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/dev/crttest"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/dev/officetest"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/report"
	"hhr/internal/screen/session"
)

// stillClock keeps the office at the time at which every console starts.
type stillClock struct{}

func (stillClock) Now() time.Time                       { return crttest.Epoch }
func (stillClock) After(time.Duration) <-chan time.Time { return nil }

// A league is that of meettest.Missed.
type league struct {
	*meettest.Track
	t      *testing.T
	office *office.Office
}

func newLeague(t *testing.T) *league {
	t.Parallel()
	k := meettest.Missed(t, crttest.Epoch)
	opts := office.Options{Clock: stillClock{}, Mode: game.Mode{Pace: time.Second}}
	return &league{k, t, officetest.Open(t, k.State, opts)}
}

func (l *league) visit(tag engine.Tag, do func(*Reader) error) *crttest.Session {
	return crttest.Start(l.t, func(c *crt.Console) error {
		client := l.office.Client(game.As(tag))
		return do(Arrive(&session.Session{C: c, Office: client, Reports: report.Live(client, l.Result), Remote: true}))
	})
}

func (l *league) wantUnread(want int) {
	l.t.Helper()
	got := office.Ask(l.office.Client("AMY"), game.Query.UnreadItems)
	if len(got) != want {
		l.t.Errorf("%d items are unread, want %d: %+v", len(got), want, got)
	}
}

// gifts gives AMY more items of news.
func (l *league) gifts(n int) {
	for i := range n {
		gift := &game.Gift{From: "BOB", To: "AMY", Amount: money.Cents(i+1) * money.Dollar}
		must.Get(l.office.Client("BOB").Do(game.Propose{Deal: game.Deal{Gift: gift}}))
	}
}

// missedItems are AMY's purchase, her runner and her two bets.
const missedItems = 4

func TestTheQuestionGivesNothingAway(t *testing.T) {
	l := newLeague(t)
	s := l.visit("AMY", (*Reader).Open)
	s.Want("2 races that you have not seen", "Meet 1, race 1", "and a bet", "Meet 1, race 2")
	s.WantNot("$", " of 2", l.Results[1].Finishers[0].Horse.Name)
	s.Press(crt.Esc)
	if err := s.Result(); !errors.Is(err, crt.ErrEsc) {
		t.Errorf("putting it off gives %v", err)
	}
	l.wantUnread(missedItems)
}

func TestRacesAreShownInOrderAndThenThePage(t *testing.T) {
	l := newLeague(t)
	must.Get(l.office.Client(game.Marshall).Do(game.SetMessage{Text: "Bring a hat."}))
	must.Get(l.office.Client("BOB").Do(game.SendMail{To: "AMY", Text: "Hello"}))
	s := l.visit("AMY", (*Reader).Open)
	s.Press(crt.Enter, crt.Esc)
	s.Until("FOR YOU")
	s.Want("MEET 1, RACE 1", l.Results[0].Finishers[0].Horse.Name, "yours", "1 to go")
	s.WantNot("Race 2:")
	l.wantUnread(missedItems)
	s.Press(crt.Enter, crt.Esc)
	l.wantUnread(missedItems - 2)
	s.Until("FOR YOU")
	s.Want("MEET 1, RACE 2")
	s.Press(crt.Enter)
	s.Want("YOUR HORSES", "YOUR BETS", "You bought", "You are worth", "feed -$", "Bring a hat.", "1 letter to read",
		"Entries and bids close")
	s.Type("r\r")
	s.Want("PLAYING")
	s.Press(crt.Esc, crt.Esc, crt.Enter)
	must.Do(t, s.Result())
	l.wantUnread(0)

	if again := l.visit("AMY", (*Reader).Open); !again.Ended() {
		t.Errorf("the next visit opens on\n%s", again.Text())
	}
	l.visit("AMY", (*Reader).Show).Want("EARLIER", "You bought", "You are still")
}

func TestARaceWhoseFileHasGoneIsStillTold(t *testing.T) {
	l := newLeague(t)
	l.Results = nil
	s := l.visit("AMY", (*Reader).Open)
	s.Press(crt.Enter)
	s.Want("no longer on file", "FOR YOU", "Race 1:")
}

func TestOnlyWhatWasOnTheScreenIsMarked(t *testing.T) {
	const gifts = 20
	l := newLeague(t)
	l.gifts(gifts)
	s := l.visit("AMY", (*Reader).Open)
	s.Type("r")
	s.Hangup()
	l.wantUnread(missedItems + gifts)

	s = l.visit("AMY", (*Reader).Open)
	s.Type("r")
	s.Want("more lines")
	shown := 0
	for s.Has(fmt.Sprintf("$%d", shown+1)) {
		shown++
	}
	s.Press(crt.Esc)
	l.wantUnread(gifts - shown)

	s = l.visit("AMY", (*Reader).Open)
	l.gifts(1) // which comes too late for this page
	for s.Has("Enter More") {
		s.Press(crt.Enter)
	}
	s.Press(crt.Enter)
	l.wantUnread(1)
}

func TestDroppedItemsAreMentioned(t *testing.T) {
	l := newLeague(t)
	l.gifts(game.MaxNews)
	l.visit("AMY", (*Reader).Open).Want(fmt.Sprintf("dropped %d older items", missedItems))
}

func TestAPlayerWithNoNewsGetsNoPage(t *testing.T) {
	if s := newLeague(t).visit("BOB", (*Reader).Open); !s.Ended() {
		t.Errorf("the visit opens on\n%s", s.Text())
	}
}

func TestARaceShownLiveIsSeenOnlyIfAKeyFollowsSoon(t *testing.T) {
	l := newLeague(t)
	watch := func(n *Reader) error {
		n.Shown(game.RaceID{Meet: 1, Race: 2})
		_, err := n.s.C.Key()
		if err == nil {
			n.Attend()
		}
		return err
	}
	l.visit("AMY", watch).Hangup()
	leftOn := l.visit("AMY", watch)
	leftOn.Advance(24 * time.Hour)
	leftOn.Press(crt.Space)
	l.wantUnread(missedItems)

	l.visit("AMY", watch).Press(crt.Space)
	l.wantUnread(missedItems - 1)
	s := l.visit("AMY", (*Reader).Open)
	s.Want("race 1")
	s.WantNot("race 2")
}
