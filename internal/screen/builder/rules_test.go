package builder

import (
	"errors"
	"testing"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/dev/crttest"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/officetest"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/screen/session"
)

func TestAnUnattendedTracksMarshallIsTheComputer(t *testing.T) {
	o := officetest.Open(t, meettest.New(t).State, office.Options{Mode: game.Mode{Unattended: true}})
	s := crttest.Start(t, func(c *crt.Console) error {
		b := &builder{Session: &session.Session{C: c, Office: o.Client(game.Marshall)}}
		return b.rules()
	})
	s.Type("tm")
	s.Want("the computer", "started with --unattended")
	s.Press(crt.F2)
	want := game.DefaultRules()
	want.Tough = true
	equal(t, "the saved rules", o.View().Rules, want)
}

func TestTimeIsAHouseRuleThatAsksBeforeItStops(t *testing.T) {
	o := officetest.Open(t, meettest.New(t).State, office.Options{})
	var backups int
	trouble := errors.New("the disk is full")
	backUp := func() (string, error) {
		backups++
		return "", trouble
	}
	edit := func(keys string) *crttest.Session {
		s := crttest.Start(t, func(c *crt.Console) error {
			b := &builder{Session: &session.Session{C: c, Office: o.Client(game.Marshall)}, backUp: backUp}
			return b.rules()
		})
		s.Type(keys)
		s.Press(crt.F2)
		return s
	}
	timed := func() bool { return o.View().Time != nil }
	edit("a")
	equal(t, "time after A", timed(), true)
	edit("u")
	equal(t, "time after the usual rules", timed(), true)
	s := edit("a")
	s.Want("STOP TIME?", "is lost", "BACKUPS")
	s.Type("n")
	equal(t, "time after N", timed(), true)
	s = edit("a")
	s.Type("y")
	s.Want("could not be backed up")
	equal(t, "time after a backup has failed", timed(), true)
	trouble = nil
	edit("a").Type("y")
	equal(t, "time after Y", timed(), false)
	equal(t, "the backups tried", backups, 2)
}

func TestStoppingTimeSaysWhatChipsToHandOver(t *testing.T) {
	k, _ := meettest.Breeder(t)
	mare := k.Horses.Select(func(h engine.Horse) bool { return h.Sex == engine.Mare })[0]
	mare.Owner = "AL"
	k.Must(game.Join{Player: game.Player{Tag: "AL", Name: "Al", Chips: true}},
		game.SetHorses{Horses: []engine.Horse{mare}}, game.RetireHorse{Horse: mare.ID})
	now := k.View().Time
	o := officetest.Open(t, k.State, office.Options{})
	s := crttest.Start(t, func(c *crt.Console) error {
		b := &builder{Session: &session.Session{C: c, Office: o.Client(game.Marshall)}}
		return b.rules()
	})
	s.Type("a")
	s.Press(crt.F2)
	s.Type("y")
	s.Want("CHIPS: hand AL " + now.CashIn(now.Farm("AL")[0]).String())
}
