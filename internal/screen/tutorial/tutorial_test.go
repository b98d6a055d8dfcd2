package tutorial

import (
	"strings"
	"testing"
	"time"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/dev/crttest"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/officetest"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/screen/session"
	"hhr/internal/text/phrase"
)

// start runs a screen at a real track, which must be untouched when the test ends.
func start(t *testing.T, k *meettest.Track, pace time.Duration, screen func(*session.Session) error) *crttest.Session {
	t.Helper()
	o := officetest.Open(t, k.State, office.Options{Mode: game.Mode{Pace: pace}})
	before, horses := o.View(), append(engine.Register{}, o.View().Register...)
	t.Cleanup(func() {
		for i, h := range o.View().Register {
			if h != horses[i] || o.View() != before {
				t.Fatalf("the real track has changed, at %s", h.Name)
			}
		}
	})
	return crttest.Start(t, func(c *crt.Console) error {
		return screen(&session.Session{C: c, Office: o.Client(game.Marshall)})
	})
}

func ends(t *testing.T, s *crttest.Session) {
	t.Helper()
	if err := s.Result(); err != nil || len(scratchTracks) != 0 {
		t.Errorf("it ended with %v, and %d scratch tracks taken", err, len(scratchTracks))
	}
}

func TestLesson(t *testing.T) {
	s := start(t, meettest.New(t), 0, Lesson)
	for i := range 8 {
		s.WantNot("{")
		if i == 4 {
			s.Golden("odds")
		}
		s.Press(crt.Enter)
	}
	s.Want("THE FORM", "Likely pace: lone speed", "STYLE is how a horse runs")
	s.Press(crt.Enter)
	s.Golden("pace")
	s.Press(crt.Enter)
	s.Want("That is an angle")
	s.Press(crt.Enter)
	s.Want("Place your bet", "Amount:")
	s.Type("5000\rw1\r")
	s.Until("No harm done")
	s.Want("NO BET")
	s.Type("\r10\rs3\r")
	s.Golden("ticket")
	s.Type("\r2\rxw+1\r")
	s.Want("It cost $10, and it pays if the finish is any other, then 1.")
	s.Type("f")
	s.Want("Likely pace: lone speed")
	s.Type("\x1br")
	s.Want("They are at the post")
	s.Press(crt.Enter)
	s.Until("The Win price is")
	s.Golden("result")
	s.Press(crt.Enter)
	s.Want("$20")
	s.Press(crt.Enter)
	s.Want("the lone front-runner")
	s.WantNot("{")
	s.Press(crt.Enter)
	s.WantNot("{")
	s.Press(crt.Enter, crt.Enter)
	ends(t, s)
}

func TestEscLeavesTheLesson(t *testing.T) {
	tour := strings.Repeat("\r", 11)
	for _, keys := range []string{"\x1b", tour + "\x1b\x1b", tour + "\x1br\r\x1b"} {
		s := start(t, meettest.New(t), time.Hour, Lesson)
		s.Type(keys)
		ends(t, s)
	}
}

func TestTheGuideFitsItsPanel(t *testing.T) {
	name := strings.Repeat("W", 24)
	long := phrase.Blanks{"needs": name + " is in the first three"}
	for _, blank := range []string{"first", "best", "favourite", "outsider", "winner", "lone", "leader"} {
		long[blank] = name
	}
	for topic, lines := range script() {
		if got := crt.Wrap(long.Fill(strings.Join(lines[1:], " ")), crt.Width-2); len(got) >= panelRows {
			t.Errorf("%s takes %d rows", topic, len(got))
		}
	}
}

func TestAttractRunsOnUntilAKey(t *testing.T) {
	s := start(t, meettest.Played(t, 1), 10*time.Millisecond, Attract)
	s.Want("RACE 1", "POOLS", "Strike any key")
	for _, want := range []string{"P A R A D E", "O F F I C I A L", "RACE 2", "RACE 4", "RACE 1"} {
		s.Until(want)
	}
	if len(s.Tunes()) > 0 || s.Bells() > 0 {
		t.Errorf("it played %q, and rang %d bells", s.Tunes(), s.Bells())
	}
	s.Press(crt.F1)
	ends(t, s)
}

func TestAttractGoesAtThePaceOfTheTrack(t *testing.T) {
	const wholeRace = 45 * time.Second // enough at a second a move, but not in real time
	for pace, want := range map[game.Pace]string{game.ManualPace: "RACE 2", game.RealPace: "RACE 1"} {
		k := meettest.New(t)
		k.Must(game.SetPace{Pace: pace})
		o := officetest.Open(t, k.State, office.Options{Mode: game.Mode{Pace: time.Second, HousePace: true}})
		s := crttest.Start(t, func(c *crt.Console) error {
			return Attract(&session.Session{C: c, Office: o.Client(game.Marshall), Remote: true})
		})
		s.Advance(wholeRace)
		s.Want(want)
		s.Hangup()
	}
}

func TestAttractWithNoHorseThatFits(t *testing.T) {
	k := meettest.New(t)
	card := k.View().CardProgram()
	card.Races = card.Races[7:8]
	card.Races[0].Low = engine.MaxClass
	k.Must(game.SetCard{Program: card})
	s := start(t, k, 0, Attract)
	s.Want("no race on the card has two horses")
}
