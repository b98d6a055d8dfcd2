package remote

import (
	"strings"
	"testing"

	"hhr/internal/dev/meettest"
	"hhr/internal/game"
)

func TestTheFarewellSaysByWhenToComeBack(t *testing.T) {
	k := meettest.NewLeagueDay(t)
	check := func(v *game.View, want string) {
		t.Helper()
		if got := strings.Join(comingUp(v, k.Now), "|"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	check(meettest.New(t).View(), "")
	check(k.View(), "Entries close Sat 6 May 17:00 UTC, in 4 hours|The next race is Sat 6 May 20:00 UTC, in 7 hours")
	check(k.CloseEntries().View(), "The next race is Sat 6 May 20:00 UTC, in 3 hours")
	k.As(game.Marshall, game.Pause{On: true})
	check(k.View(), "The track is paused, and no race runs until the Marshall resumes it")
}
