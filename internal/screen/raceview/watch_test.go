package raceview_test

import (
	"cmp"
	"slices"
	"strings"
	"testing"
	"time"

	"hhr/crt"
	"hhr/internal/dev/crttest"
	"hhr/internal/screen/raceview"
	"hhr/internal/screen/sound"
)

func TestWatchRunsFromParadeToPhoto(t *testing.T) {
	s := crttest.Start(t, func(c *crt.Console) error { return raceview.Watch(c, film(5)) })
	s.Want("P O S T   P A R A D E")
	s.Advance(5500 * time.Millisecond)
	s.Want("AT THE POST")
	if got := s.Tunes(); !slices.Equal(got, []string{string(sound.FirstCall)}) {
		t.Errorf("before the off there was %q", got)
	}
	s.Advance(time.Second)
	gliding := s.Text()
	s.Advance(100 * time.Millisecond)
	if s.Text() == gliding || crttest.Played(s, sound.Gate) != 1 {
		t.Errorf("after the off the picture should move, and the bell ring once; there was %q", s.Tunes())
	}
	s.Advance(10 * time.Second)
	s.Want("PHOTO FINISH")
	s.WantNot("REPLAY")
	if got := crttest.Played(s, sound.Gallop); got != 10 {
		t.Errorf("there were hoofbeats for %d moves of 10", got)
	}
	s.Advance(2 * time.Second)
	s.Want("REPLAY")
	s.WantNot("wins")
	s.Advance(4 * time.Second)
	s.Want("Hold all tickets!")
	s.WantNot("wins")
	s.Advance(time.Minute)
	s.Want("GLUE STICK wins by a nose")
	if err := s.Result(); err != nil {
		t.Error(err)
	}
}

func TestEscGoesStraightToThePhotographsVerdict(t *testing.T) {
	s := crttest.Start(t, func(c *crt.Console) error { return raceview.ShowFinish(c, film(5)) })
	s.Press(crt.Space)
	s.Want("REPLAY")
	s.Press(crt.Esc)
	s.Want("GLUE STICK wins by a nose")
}

func TestALeanLineGetsAPictureASecondAtAnyPace(t *testing.T) {
	for _, seconds := range []int{1, 3, 6} {
		moveTime := time.Duration(seconds) * time.Second
		var lags []float64
		s := crttest.Start(t, func(c *crt.Console) error {
			var smoother raceview.Smoother
			smoother.Arrive(2, c.Now(), moveTime)
			for {
				var scene raceview.Scene
				smoother.Apply(c, raceview.LeanQuality, &scene)
				lags = append(lags, scene.Lag)
				if _, err := c.Wait(); err != nil {
					return err
				}
			}
		})
		s.Advance(time.Minute)
		if len(lags) != seconds || !slices.IsSortedFunc(lags, descending) || lags[len(lags)-1] != 0 {
			t.Errorf("a move of %v was shown with the lags %v", moveTime, lags)
		}
	}
}

func descending(a, b float64) int { return cmp.Compare(b, a) }

func TestWatchCanBeHurried(t *testing.T) {
	s := crttest.Start(t, func(c *crt.Console) error { return raceview.Watch(c, film(200)) })
	s.Type(strings.Repeat(" ", 4))
	s.Want("4 furlongs to go")
	s.Press(crt.Esc)
	s.Want("THE WIRE")
	s.Press(crt.Space)
	if !s.Ended() {
		t.Error("a clear win needs no photograph")
	}
	at0 := film(5)
	at0.Pace = 0
	if s := crttest.Start(t, func(c *crt.Console) error { return raceview.Watch(c, at0) }); !s.Ended() {
		t.Error("at pace 0 nothing should be waited for")
	}
}

func TestReplaySpeeds(t *testing.T) {
	f := film(5)
	s := crttest.Start(t, func(c *crt.Console) error { return raceview.Replay(c, f, prices(f.Card)) })
	s.Advance(2 * time.Second)
	s.Want("PLAYING 2/10")
	s.Type("f")
	s.Advance(time.Second)
	s.Want("FAST 7/10")
	s.Type("s")
	s.Advance(time.Minute)
	s.Want("STEP 7/10")
	s.Press(crt.Left, crt.Left, crt.Space)
	s.Want("STEP 6/10")
	s.ClickOn("N Normal")
	s.Until("wins by a nose")
	s.Until("O F F I C I A L")
	s.Want("$2 EXACTA", "THE END")
	s.Press(crt.Home)
	s.Want("AT THE POST")
	s.Press(crt.Esc)
	if s.Result() != nil {
		t.Error(s.Result())
	}
}

func TestLeanConsolesShareEveryPictureOfAFinish(t *testing.T) {
	first := film(5)
	first.Shared = new(raceview.Shared[raceview.Shot])
	first.Quality = func() raceview.Quality { return raceview.LeanQuality }
	// If the second console drew a picture for itself, this name would be on it.
	second := first
	second.Card = newCard(8, 10)
	second.Card.Name = "Drawn again"
	var sessions []*crttest.Session
	for _, f := range []raceview.Film{first, second} {
		s := crttest.Start(t, func(c *crt.Console) error {
			err := raceview.ShowFinish(c, f)
			f.ShowWinner(c)
			c.Flush()
			return err
		})
		s.Want(first.Card.Name)
		sessions = append(sessions, s)
	}
	for !sessions[1].Ended() {
		for _, s := range sessions {
			s.Advance(time.Second)
			s.Want(first.Card.Name)
		}
	}
	sessions[1].Want("wins by a nose")
}
