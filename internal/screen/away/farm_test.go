package away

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

func TestTheFarmHasItsOwnHeading(t *testing.T) {
	t.Parallel()
	k, mare := meettest.Breeder(t)
	k.SkipTo(game.SeasonMeets + game.FoalingMeet)
	dam, _ := k.View().Time.Book.Find(mare)
	client := officetest.Open(t, k.State, office.Options{}).Client(game.As(meettest.Owner))
	s := crttest.Start(t, func(c *crt.Console) error { return Arrive(&session.Session{C: c, Office: client}).Show() })
	s.Want("YOUR NEWS", "THE FARM, AND THE YEARLING SALE", dam.Name+" has had a ")
	s.Want("The yearling sale is over", "It is 1990.")
}
