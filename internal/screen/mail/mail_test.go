package mail

import (
	"errors"
	"strings"
	"sync/atomic"
	"testing"

	"hhr/crt"
	"hhr/internal/dev/crttest"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/dev/officetest"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/screen/session"
)

// A track has AMY, BOB and DEE on screens of their own, and CY at the table.
type track struct {
	*office.Office
	t             *testing.T
	muted, racing atomic.Bool
}

func newTrack(t *testing.T) *track {
	k := meettest.New(t)
	for _, p := range []game.Player{
		{Tag: "AMY", Name: "Amy", Remote: true}, {Tag: "DEE", Name: "Zoe Dee", Remote: true},
		{Tag: "BOB", Name: "Bob", Remote: true}, {Tag: "CY", Name: "Cy"},
	} {
		k.Must(game.Join{Player: p})
	}
	return &track{Office: officetest.Open(t, k.State, office.Options{}), t: t}
}

func (k *track) send(from, to game.Actor, text string) {
	must.Get(k.Client(from).Do(game.SendMail{To: to, Text: text}))
}

func (k *track) wantLast(of game.Actor, text string) {
	k.t.Helper()
	letters := office.Ask(k.Client(of), game.Query.Mail)
	if len(letters) == 0 || letters[len(letters)-1].Text != text {
		k.t.Errorf("%s has %+v, want %q last", of, letters, text)
	}
}

func (k *track) mayWrite(game.Actor) error {
	if k.muted.Load() {
		return errors.New("you are muted")
	}
	return nil
}

// connect shows a home screen that has only the notice, and the key to the box.
func (k *track) connect(who game.Actor) *crttest.Session {
	return crttest.Start(k.t, func(c *crt.Console) error {
		s := &session.Session{C: c, Office: k.Client(who)}
		defer s.Listen()()
		defer Attend(s, k.mayWrite)()
		defer s.Until(session.ErrMovedOn, func(*game.View) bool { return k.racing.Swap(false) })()
		return s.FollowRaceDay(func() error {
			defer c.Live(func() { c.Line(1, crt.White, "HOME "+s.Mail.Notice()) })()
			return s.Offer(session.Actions{session.MailKey: s.Mail.Show})
		})
	})
}

func TestReadingAndReplying(t *testing.T) {
	k := newTrack(t)
	k.send("BOB", "AMY", "First. "+strings.Repeat("and so on ", 20)+"The end.")
	s := k.connect("AMY")
	s.Want("1 new letter, from BOB. Press @.")
	k.send("DEE", "AMY", "Second.")
	k.send("BOB", "DEE", "Private.")
	s.Until("2 new letters, from BOB and DEE.")
	if s.Bells() != 1 {
		t.Errorf("%d bells for one new letter", s.Bells())
	}
	s.Type("@")
	s.Want("►NEW BOB", "NEW DEE")
	s.WantNot("The end.", "Private.")
	s.Type("\r")
	s.Want("FROM BOB", "The end.", "Next new letter")
	s.Type("\r")
	s.Want("FROM DEE", "Enter Close")
	s.Type("rKind of you? Yes.")
	s.Want("Second.", "TO DEE", "17 of 300")
	s.Type("\r")
	s.Want("Sent to DEE.")
	s.WantNot("NEW")
	k.wantLast("DEE", "Kind of you? Yes.")
}

func TestReadingALaterLetterLeavesTheEarlierNew(t *testing.T) {
	k := newTrack(t)
	k.send("BOB", "AMY", "First.")
	k.send("DEE", "AMY", "Second.")
	s := k.connect("AMY")
	s.Press('@', crt.Up, crt.Enter, crt.Esc, crt.Esc)
	s.Want("1 new letter, from BOB.")
}

func TestALetterInThePlaceOfARecalledOneRings(t *testing.T) {
	k := newTrack(t)
	k.send("BOB", "AMY", "Rude.")
	s := k.connect("AMY")
	must.Get(k.Client(game.Marshall).Do(game.RecallMail{From: "BOB"}))
	k.send("DEE", "AMY", "Kind.")
	s.Until("1 new letter, from DEE.")
	if s.Bells() != 1 {
		t.Errorf("%d bells", s.Bells())
	}
}

func TestPickingWhomToWriteTo(t *testing.T) {
	k := newTrack(t)
	s := k.connect("AMY")
	s.Type("@w")
	s.Want("►BOB", "DEE", "MARSHALL")
	s.WantNot("AMY", "CY", "EVERYONE")
	s.Type("cy\r")
	s.Want("CY plays at the table")
	s.Type("zo\rby name\rw")
	k.wantLast("DEE", "by name")
	s.Press(crt.Down, crt.Down, crt.Enter)
	s.Type("by arrows\r")
	k.wantLast(game.Marshall, "by arrows")

	m := k.connect(game.Marshall)
	m.Want("1 new letter, from AMY.")
	m.Type("@wev\rto all\r")
	m.Want("Sent to 3 players.")
	k.wantLast("BOB", "to all")
}

func TestTypedTextIsNeverLost(t *testing.T) {
	k := newTrack(t)
	s := k.connect("AMY")
	s.Type("@w\rone")
	s.Press(crt.Esc)
	s.Want("Begun, and not sent: to BOB.")
	s.Type("w\r two")

	k.racing.Store(true)
	k.Notify()
	s.Until("Your letter to BOB is not sent yet.")
	s.Press(crt.Down) // which ends the dropping of text that was meant for the letter
	s.Type("@ three")

	k.muted.Store(true)
	s.Type("\r")
	s.Want("NOT SENT. You are muted.")
	k.muted.Store(false)
	s.Type(" four\r")
	k.wantLast("BOB", "one two three four")
	s.Press(crt.Esc)
	s.WantNot("not sent")
}
