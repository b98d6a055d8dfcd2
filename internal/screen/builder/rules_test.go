package builder

import (
	"testing"

	"hhr/crt"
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
