package nightsetup_test

import (
	"errors"
	"testing"

	"hhr/crt"
	"hhr/internal/dev/crttest"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/officetest"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/screen/nightsetup"
	"hhr/internal/screen/session"
)

func TestPhonesThatCannotBeServedLoseNoNames(t *testing.T) {
	client := officetest.Open(t, meettest.New(t).State, office.Options{Seed: 1}).Client(game.Marshall)
	refuse := func() (nightsetup.Network, error) { return nightsetup.Network{}, errors.New("no port can be had") }
	h := host{t: t, office: client, Session: crttest.Start(t, func(c *crt.Console) error {
		return nightsetup.Show(&session.Session{C: c, Office: client}, nightsetup.Network{ServePhones: refuse})
	})}
	h.Type("Amy,Bob,Cy,Di,Ed,Flo\r\r")
	h.Want("► No", "55 min")
	h.Type("y")
	h.Want("► Yes", "50 min")
	h.Type("\r")
	h.Want("No port can be had.")
	h.Type("\rn\r\r\r")
	h.wantNight(6, "Amy", "Bob", "Cy", "Di", "Ed", "Flo")
	if phones := client.View().Night.Phones; phones != "" {
		t.Errorf("the night has phones at %s", phones)
	}
}
