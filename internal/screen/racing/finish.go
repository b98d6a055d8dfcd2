package racing

import (
	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/screen/help"
	"hhr/internal/screen/racecard"
	"hhr/internal/screen/raceview"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
)

// Finish returns a function that draws the finish of a race which is past the wire and not yet
// official. It leaves raceview.AskRow blank.
func Finish(s *session.Session, v *game.View) (draw func()) {
	film := raceview.Film{Card: racecard.Field(v), Frames: v.Field.Frames, Quality: s.Quality}
	film.Focus = ownPost(s, film.Card)
	return func() { film.DrawFinish(&s.C.Screen, s.C.Look()) }
}

// AwaitOfficial keeps the finish on show while the Marshall keys in claiming slips, or until Esc.
func AwaitOfficial(s *session.Session) error {
	v := s.View()
	if v.Phase != game.Slips {
		return nil
	}
	defer s.Open(help.NotOfficial)()
	s.C.Clear(widgets.Plain)
	Finish(s, v)()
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
