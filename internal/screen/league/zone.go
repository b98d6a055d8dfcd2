package league

import (
	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/game/calendar"
	"hhr/internal/screen/ask"
	"hhr/internal/screen/describe"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
)

// ChooseZone asks for the time zone in which the player is to see the league's times.
func ChooseZone(s *session.Session) error {
	v := s.View()
	if v.League == nil {
		return s.Refuse(game.ErrNoLeague)
	}
	const advice = " Name a large city on your own time, such as Paris or New York. OFF gives the league's time."
	f := ask.NewForm(s, "TIME ZONE", describe.Zone(v, s.Office.Actor(), s.C.Now())+advice, 1)
	prompt := crt.Prompt{Label: "City or zone", Limit: calendar.MaxZoneName}
	choice := widgets.Parse(f.Form, prompt, game.ParseZoneChoice)
	if err := f.End(); err != nil {
		return crt.SkipEsc(err)
	}
	return s.Try(choice)
}
