package leaders

import (
	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/office/presence"
	"hhr/internal/screen/poster"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
)

// Giving reports whether the room that a session follows is being shown the last meet's prize-giving.
func Giving(s *session.Session) bool {
	v := s.View()
	return v.HasPrizes() && s.Follows.Scene(v.LastMeet.Number) > 0
}

// followRoom shows whichever scene the Marshall's screen has on, until that names the winner or
// gives up. It returns how many scenes are done with, which is none if there was nothing to follow.
func followRoom(s *session.Session, m *game.MeetSummary, scenes []scene) (seen int, err error) {
	winner := presence.Outcome{Meet: m.Number}
	for {
		on := s.Follows.Scene(m.Number)
		draw := drawPrelude
		switch {
		case on > len(scenes):
			return len(scenes), nil
		case on > 0:
			seen, draw = on, scenes[on-1].draw
		case s.Follows.Awaits(winner):
		case s.Follows.Told(winner):
			return len(scenes), nil
		default:
			return seen, nil
		}
		frame(s, m, func() { draw(s.C) }, "Esc Leave")
		s.C.Status("The Marshall turns the pages")
		ev, err := s.C.Wait()
		if err != nil {
			return seen, err
		}
		if ev.Key == crt.Esc {
			return seen, crt.ErrEsc
		}
	}
}

// drawPrelude is on show until the Marshall begins.
func drawPrelude(c *crt.Console) {
	poster.Write(c, sceneTitleArea, widgets.Head, "Who has won?")
	cupPicture.Draw(c, (crt.Width-cupPicture.Width())/2, 7, palette(trackSilks))
	c.Center(20, widgets.Bright, "The Marshall is about to give the prizes.")
}
