package accounts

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

func TestAGuestWhoLeftIsStillListed(t *testing.T) {
	k := meettest.New(t)
	k.Must(game.StartNight{Names: []string{"Amy", "Bob", "Cy"}, Races: 4}, game.Retire{Tag: "AMY"})
	client := officetest.Open(t, k.State, office.Options{}).Client(game.Marshall)
	s := crttest.Start(t, func(c *crt.Console) error { return Standings(&session.Session{C: c, Office: client}) })
	s.Want("1 AMY", "1 BOB", "left")
	s.Press(crt.End, crt.Enter)
	s.Want("GONE HOME", "Amy has settled up and left")
	s.Press(crt.Esc)
	s.Type("/BOB\r")
	s.Want("Bob has an account.")
}
