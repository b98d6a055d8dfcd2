// Package leaders has the screens that say who is winning: the leader board,
// the winner's circle and the prize-giving.
package leaders

import (
	"hhr/crt"
	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/screen/ask"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
)

// Board shows a race night's leader board with some key labels, and returns the first key that is not for paging.
func Board(s *session.Session, keys ...string) (crt.Key, error) {
	defer s.C.Save()()
	defer s.C.Live(func() {
		s.Begin("LEADER BOARD", keys...)
		board := office.Ask(s.Office, game.Query.Leaderboard)
		for i, c := range board[:min(len(board), 20)] {
			s.C.Printf(1, 2+i, widgets.Plain, "%3d %-20s %12s", c.Rank, c.Name, c.Worth)
		}
	})()
	return s.C.Key()
}

// Guest asks for a guest who is still here.
func Guest(s *session.Session, title string) (engine.Tag, error) { return ask.Player(s, title) }

// Circle shows the winner's circle of the last race, until Enter or Esc.
func Circle(s *session.Session) error {
	r := s.View().Last
	if r == nil || r.Void() {
		return nil
	}
	defer s.C.Save()()
	s.Begin("WINNER'S CIRCLE", "Enter Go on")
	s.C.Center(10, widgets.Head, r.Finishers[0].Horse.Name)
	_, err := s.C.Choose(crt.Enter)
	return err
}

// PrizeGiving gives out the prizes of the last meet, if it had any.
func PrizeGiving(s *session.Session) error {
	m := s.View().LastMeet
	if m == nil || len(m.Prizes.Placings) == 0 {
		return nil
	}
	defer s.C.Save()()
	s.Begin("PRIZE-GIVING", "Enter Go on")
	s.C.Center(10, widgets.Head, m.Prizes.Placings[0].Name)
	_, err := s.C.Choose(crt.Enter)
	return err
}
