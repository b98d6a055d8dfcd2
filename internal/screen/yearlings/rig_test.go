package yearlings

import (
	"testing"

	"hhr/crt"
	"hhr/internal/dev/crttest"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/officetest"
	"hhr/internal/game"
	"hhr/internal/game/studbook"
	"hhr/internal/office"
	"hhr/internal/screen/session"
)

const jo = meettest.Owner

// longest is a name of the most characters.
const longest = "Wolfeschlegelsteinhausen"

// thirdSale is the first at which a player can have a home-bred yearling.
const thirdSale = 2*game.SeasonMeets + game.SaleMeet

func show(t *testing.T, k *meettest.Track, by game.Actor, screen session.Screen) (*crttest.Session, *office.Office) {
	t.Helper()
	track := officetest.Open(t, k.State, office.Options{})
	return crttest.Start(t, func(c *crt.Console) error {
		s := &session.Session{C: c, Office: track.Client(by)}
		defer s.Listen()()
		return screen(s)
	}), track
}

func josSale(s *session.Session) error    { return Sale(s, jo) }
func josHammer(s *session.Session) error  { return Hammer(s, jo) }
func josNewYear(s *session.Session) error { return NewYear(s, jo) }

// atSale returns a track whose sale is open, and Jo's yearling, which has the longest name.
func atSale(t *testing.T) (*meettest.Track, studbook.No) {
	k, mare := meettest.Breeder(t)
	k.SkipTo(thirdSale)
	yearling := k.View().Time.Book.Foals(mare)[0].No
	k.Must(game.NameFoal{Horse: yearling, Name: longest})
	return k, yearling
}
