package signin_test

import (
	"log/slog"
	"strings"
	"testing"

	"hhr/crt"
	"hhr/internal/dev/crttest"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/dev/officetest"
	"hhr/internal/disk"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/office/presence"
	"hhr/internal/remote/auth"
	"hhr/internal/remote/logins"
	"hhr/internal/remote/signin"
)

func welcomeToLeague(t *testing.T, mode game.Mode, message string) *crttest.Session {
	k := meettest.NewLeagueDay(t)
	k.As(game.Marshall, game.SetMessage{Text: message})
	o := officetest.Open(t, k.State, office.Options{Mode: mode, Clock: officetest.StoppedAt(k.Now)})
	log := slog.New(slog.DiscardHandler)
	known := must.Get(logins.Open(disk.At(t.TempDir()), nil, log))
	service := auth.New(o, presence.NewTracker(o, 0), known, auth.DefaultJoins, log)
	return crttest.Start(t, func(c *crt.Console) error {
		_, err := signin.Enter(c, service, keyed, &track{})
		return err
	})
}

func TestOnlyThoseWhoMayWatchSeeTheMessage(t *testing.T) {
	const next, message = "Next race Sat 6 May 20:00 UTC, in 7 hours", "We meet at Jo's."
	welcomeToLeague(t, game.Mode{Open: true}, message).Want(next, message)
	s := welcomeToLeague(t, game.Mode{}, message)
	s.Want(next)
	s.WantNot(message)
}

func TestTheLongestMessageIsShownWhole(t *testing.T) {
	message := strings.Repeat(strings.Repeat("%", 49)+" ", 3)
	s := welcomeToLeague(t, game.Mode{Open: true}, message)
	if got := strings.Count(s.Text(), "%"); got != 3*49 {
		t.Errorf("%d letters are on show:\n%s", got, s.Text())
	}
}

func TestATrackThatRunsItselfSpeaksOfNoScreen(t *testing.T) {
	s := welcomeToLeague(t, game.Mode{}, "")
	s.Type("j")
	s.Want("Ask whoever invited you.")
}
