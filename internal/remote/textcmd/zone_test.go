package textcmd

import (
	"testing"
	"time"

	"hhr/internal/dev/authtest"
	"hhr/internal/game"
)

func TestAPlayerSeesTheirOwnTime(t *testing.T) {
	inALeague(t, func(_ authtest.Track, amy, bob owner) {
		amy.want("zone", 0, "by the league's clock, where it is 00:00 UTC. To see them in your own time")
		amy.want("zone tokyo", 0, "Times are shown for Asia/Tokyo, where it is 09:00 JST.")
		amy.want("zone Atlantis", 1, "is not a time zone")
		for _, line := range []string{"calendar", "odds", "stable", "lodged", "news"} {
			amy.want(line, 0, "Tue 4 Jan 05:00 JST")
			bob.want(line, 0, "Mon 3 Jan 20:00 UTC")
		}
		amy.want("calendar", 0, "Then: Tue 11 Jan 05:00 JST;")
		amy.want("calendar", 0, "Racing is at Mon 20:00, UTC time.")
		amy.want("calendar --format csv", 0, "1,2,2000-01-03T20:05:00Z,")
		amy.want("bet W 10 1", 1, "Sun 2 Jan 19:00 JST")
		amy.want("zone OFF", 0, "by the league's clock")
		amy.want("calendar", 0, "Mon 3 Jan 20:00 UTC")
	})
}

func TestTheCalendarPromisesNoTimeThatHasPassed(t *testing.T) {
	inALeague(t, func(k authtest.Track, amy, _ owner) {
		k.Must(game.Pause{On: true})
		time.Sleep(10 * 24 * time.Hour)
		amy.want("calendar", 0, "If it resumes in time, the racing moves to Mon 17 Jan 20:00 UTC.")
		amy.want("calendar", 0, "3 put off The Saratoga Special open Then: Mon 17 Jan 20:00 UTC;")
	})
}
