package wiring

import (
	"errors"

	"hhr/crt"
	"hhr/internal/screen/career"
	"hhr/internal/screen/session"
)

// playCareer begins a career if the track has none, and shows its player's screen.
// The session is the Marshall's, whose menu the player never sees. It gives crt.ErrEsc if none began.
func (l Local) playCareer(s *session.Session) error {
	if s.View().Career() == nil {
		if _, err := career.Begin(s); err != nil {
			return err
		}
	}
	printShop := session.Item{
		Key: 'X', Label: "Print shop", Note: "Every print-out, and the printer's set-up.",
		Run: func(s *session.Session) error { return s.Printing.Menu(s.C, s.Reports) },
	}
	for {
		err := l.showPlayer(s.C, s.View().Career().Tag, printShop)
		if errors.Is(err, errToMenu) {
			return nil
		}
		if !errors.Is(err, career.ErrAnother) {
			return err
		}
		if _, err := career.Begin(s); crt.SkipEsc(err) != nil {
			return err
		}
	}
}

// toCareer leaves for the career's own track.
func (l Local) toCareer(s *session.Session) error { return l.CareerTrack().Go(s) }
