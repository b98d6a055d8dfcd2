package session

import (
	"strings"
	"testing"
	"time"

	"hhr/crt"
	"hhr/internal/dev/crttest"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/dev/officetest"
	"hhr/internal/game"
	"hhr/internal/office"
)

func marshallOf(t *testing.T, state *game.State) office.Client {
	return officetest.Open(t, state, office.Options{Clock: officetest.StoppedAt(meettest.Day)}).Client(game.Marshall)
}

func TestTheTitleCountsDownToALeaguesNextRace(t *testing.T) {
	client := marshallOf(t, meettest.NewLeagueDay(t).State)
	s := crttest.Start(t, func(c *crt.Console) error {
		s := &Session{C: c, Office: client}
		defer s.Listen()()
		s.Begin("CARD")
		_, err := c.Key()
		return err
	})
	s.Want("Next race Sat 6 May 20:00 UTC, in 7 hours", "RACE 1 of 10")
	s.Advance(time.Minute)
	s.Want("Next race Sat 20:00 UTC, in 6 hours 59 minutes")
	s.Advance(7*time.Hour - 61*time.Second)
	s.Want("in 1 second ")
	s.Advance(time.Second)
	s.Want("The next race is due")
	must.Get(client.Do(game.Pause{On: true}))
	s.Until("The track is paused")
}

func TestACountdownWakesOnlyWhenItChanges(t *testing.T) {
	plain, league := marshallOf(t, meettest.New(t).State), marshallOf(t, meettest.NewLeagueDay(t).State)
	for _, test := range []struct {
		client      office.Client
		left, lasts time.Duration
		want        string
	}{
		{plain, time.Hour, time.Second, "60:00"},
		{plain, 2*time.Hour + 59*time.Second, time.Minute, "2 hours"},
		{league, 52*time.Hour - time.Second, time.Hour, "2 days 3 hours"},
		{league, 21*time.Minute - time.Second, time.Minute, "20 minutes"},
		{league, 5 * time.Minute, time.Second, "5:00"},
	} {
		s := crttest.Start(t, func(c *crt.Console) error {
			s := &Session{C: c, Office: test.client}
			c.Print(0, 0, crt.White, s.Countdown(crttest.Epoch.Add(test.left)))
			_, err := c.Wait()
			return err
		})
		s.Want(test.want)
		s.Advance(test.lasts - 1)
		early := s.Ended()
		s.Advance(1)
		if early || !s.Ended() {
			t.Errorf("%q did not last %v", test.want, test.lasts)
		}
	}
}

func TestABannerCoversWholePhrases(t *testing.T) {
	const title = "RACE 10  The Feature  8 furlongs  $10,000"
	for width := 30; width < 70; width++ {
		s := crttest.Start(t, func(c *crt.Console) error {
			c.Title(title, "")
			(&Session{C: c}).Banner(" " + strings.Repeat("#", width))
			_, err := c.Key()
			return err
		})
		left, _, _ := strings.Cut(s.Text(), "#")
		left = strings.TrimSpace(left)
		if !strings.HasPrefix(title+"  ", left+"  ") {
			t.Errorf("a banner of %d leaves %q", width, left)
		}
	}
}
