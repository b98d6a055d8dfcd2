package session

import (
	"fmt"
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
)

type oneRemark presence.Line

func (r oneRemark) Lines() []presence.Line { return []presence.Line{presence.Line(r)} }
func (oneRemark) Say(string) error         { return nil }

// newSession has a track, and a console that nobody is at.
func newSession(t *testing.T, chat Chat) *Session {
	o := officetest.Open(t, meettest.New(t).State, office.Options{})
	return &Session{C: crt.New(nil), Office: o.Client(game.Marshall), Chat: chat}
}

func TestChatKeepsToItsRoom(t *testing.T) {
	said := time.Date(2001, time.February, 3, 4, 5, 0, 0, time.Local)
	for width, want := range map[int]string{
		0:  "................",
		4:  "................",
		7:  ". BOB: go ......",
		12: ". BOB: go on ...",
		26: ". Sat 3 Feb 04:05 BOB: go on .",
	} {
		s := newSession(t, oneRemark{By: "BOB", Text: "go on", At: said})
		s.C.Fill(crt.Area(0, 0, len(want), 1), crt.White, '.')
		s.DrawChat(crt.Area(2, 0, width, 1))
		if got := strings.TrimSpace(s.C.String()); got != want {
			t.Errorf("in %d columns: %q, want %q", width, got, want)
		}
	}
}

func TestTheTalkLineScrollsBackAndKeepsItsText(t *testing.T) {
	o := officetest.Open(t, meettest.New(t).State, office.Options{})
	bob := must.Get(presence.NewTracker(o, 0).Enter(presence.Visitor{Tag: "BOB"}))
	for i := range presence.KeptLines + 1 {
		must.Do(t, bob.Say(fmt.Sprintf("line %d.", i)))
	}
	screen := crttest.Start(t, func(c *crt.Console) error {
		s := &Session{C: c, Office: o.Client(game.As("BOB")), Chat: bob}
		defer s.Listen()()
		s.OfferChat()
		_, err := c.Choose()
		return err
	})
	screen.Type("k")
	screen.Want("Say:", "PgUp Earlier lines")
	screen.Type("half")
	screen.Press(crt.PgUp)
	screen.Want("THE CHAT", bob.Lines()[presence.KeptLines-1].At.Format("15:04")+" BOB: line 100.")
	must.Do(t, bob.Say("line 101."))
	screen.Until("line 101.")
	screen.Press('k', crt.Home)
	screen.Want("line 2.")
	screen.WantNot("line 1.", "line 101.", "Say:")
	screen.Press(crt.Esc)
	screen.Type(" said\r")
	if last := bob.Lines()[presence.KeptLines-1]; last.Text != "half said" {
		t.Errorf("the last line is %q", last.Text)
	}
}
