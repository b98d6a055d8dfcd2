// Package stables has the screens on which a race night's guests get their horses, and see the card.
package stables

import (
	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
)

// Show shows tonight's stables. It returns nil for Enter, which leads on to the race, and crt.ErrEsc for Esc.
func Show(s *session.Session) error {
	defer s.C.Save()()
	s.Begin("TONIGHT'S STABLES", "Enter On to the race", "Esc Back")
	race := s.View().Race
	drawn := office.Ask(s.Office, func(q game.Query) game.DrawnRace {
		drawn, _ := q.Drawn(race)
		return drawn
	})
	for _, r := range drawn.Runners {
		s.C.Printf(2, 1+r.Post, widgets.Bright, "%2d %-24s %-5s %v", r.Post, r.Horse.Name, r.Horse.Owner, r.Line)
	}
	_, err := widgets.EscAsError(s.C.Choose(crt.Enter))
	return err
}
