package almanac

import (
	"testing"

	"hhr/crt"
	"hhr/internal/dev/crttest"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/dev/officetest"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/report"
	"hhr/internal/screen/accounts"
	"hhr/internal/screen/register"
	"hhr/internal/screen/session"
	"hhr/internal/screen/sound"
)

func open(t *testing.T, meets int) *office.Office {
	t.Helper()
	return officetest.Open(t, meettest.Played(t, meets).State, office.Options{})
}

func start(t *testing.T, client office.Client, look crt.Look, screen func(*session.Session) error) *crttest.Session {
	return crttest.StartWith(t, look, func(c *crt.Console) error {
		return screen(&session.Session{C: c, Office: client, Reports: report.Live(client, nil)})
	})
}

// afterMeet leaves the standings at the close of a meet with Enter.
func afterMeet(t *testing.T, client office.Client) *crttest.Session {
	s := start(t, client, crt.Look{}, func(s *session.Session) error {
		return AfterMeet(s, &accounts.NewList(s).List, func() {}, nil)
	})
	s.Press(crt.Enter)
	return s
}

func TestASeason(t *testing.T) {
	o := open(t, game.SeasonMeets)
	jo := o.Client(game.As("JH"))
	t.Run("its close", func(t *testing.T) {
		s := afterMeet(t, jo)
		s.Golden("honours")
		if n := crttest.Played(s, sound.Champion); n != 1 {
			t.Errorf("the champions' tune played %d times", n)
		}
		s.Press(crt.Enter)
		s.Golden("news")
		s.Press(crt.End)
		s.Want("WINNER", "PgUp Look back")
		s.Press(crt.Enter)
		if err := s.Result(); err != nil {
			t.Error(err)
		}
	})
	t.Run("every page", func(t *testing.T) {
		s := start(t, jo, crt.Look{}, Show)
		for _, name := range []string{"season", "records", "fame", "worth", "class"} {
			s.Press(crt.Right)
			s.Golden(name)
		}
		s.Type("/man o' war\r")
		s.Want("Man o' War", "It has not raced at this track.")
		s.ClickOn("W Worth")
		s.Want("Jo Hill (JH)")
		s.Type("/bo\r")
		s.Want("Bo (BO)")
		s.Type("p")
		s.Want("ssh HOST print worth")
	})
	t.Run("in mono and ASCII", func(t *testing.T) {
		s := start(t, o.Client(game.Marshall), crt.Look{Mono: true, ASCII: true}, Show)
		s.Want("T H E   R A I L B I R D")
		s.Type("w")
		s.Golden("worth-ascii")
	})
	t.Run("charts from the standings and a card", func(t *testing.T) {
		s := start(t, jo, crt.Look{}, accounts.Standings)
		s.Type("w")
		s.Want("A CHART OF WORTH", "now")
		id := o.View().Last.Finishers[0].Horse.ID
		s = start(t, jo, crt.Look{}, func(s *session.Session) error { return register.Card(s, id) })
		s.Type("c")
		s.Want("A CHART OF CLASS", "Class race by race")
		s.Press(crt.Esc)
		s.Want("PAST PERFORMANCES")
	})
	t.Run("and the next", func(t *testing.T) {
		must.Get(o.Client(game.Marshall).Do(game.CloseMeet{}))
		s := afterMeet(t, jo)
		s.Want("Season 2, Meet 11", "Handicap Downs")
		s.Type("s")
		s.Want("SEASON 1", "Final tables")
	})
}

func TestANewTrack(t *testing.T) {
	s := start(t, open(t, 0).Client(game.Marshall), crt.Look{}, Show)
	for _, want := range []string{
		"Meet 1 of 10", "No bet has been paid.", "when meet 10 closes",
		"Worth $1,000,000.", "No horse has raced", "The first edition",
	} {
		s.Press(crt.Down, crt.PgDn, crt.End, crt.Home)
		s.Want(want)
		s.Press(crt.Right)
	}
}
