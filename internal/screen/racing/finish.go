package racing

import (
	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/screen/help"
	"hhr/internal/screen/raceview"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
)

// ShowWinner shows the finish of a race that is past the wire and not yet official, and leaves raceview.AskRow blank.
func ShowWinner(s *session.Session, v *game.View) { liveFilm(s, v).ShowWinner(s.C) }

// AwaitOfficial keeps the finish on show while the Marshall keys in claiming slips, or until Esc.
func AwaitOfficial(s *session.Session) error {
	v := s.View()
	if v.Phase != game.Slips {
		return nil
	}
	defer s.Open(help.NotOfficial)()
	s.C.Clear(widgets.Plain)
	ShowWinner(s, v)
	s.C.Center(raceview.AskRow, widgets.Bright, "Hold all tickets: the Marshall has yet to make it official.")
	for now := v; now.Phase == game.Slips && now.Race == v.Race; now = s.View() {
		s.Keys(s.WithTalk("Esc Leave")...)
		s.DrawChat(s.C.Status(""))
		ev, err := s.C.Wait()
		if err != nil || ev.Key == crt.Esc {
			return err
		}
	}
	s.C.Drain()
	return nil
}
