package player

import (
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/dev/crttest"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/game"
	"hhr/internal/office"
)

// A leagueTrack runs two races each Monday at 20:00. It is Saturday 1 January 2000, and AMY has a horse.
type leagueTrack struct {
	*track
	horse engine.Horse
}

// bubbleClock lets a console go by the same time as the office, which time.Sleep moves.
type bubbleClock struct{ wakes *atomic.Int64 }

func (bubbleClock) Now() time.Time { return time.Now() }

func (c bubbleClock) After(d time.Duration) <-chan time.Time {
	c.wakes.Add(1)
	return time.After(d)
}

func inLeague(t *testing.T, test func(leagueTrack)) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		tr := leagueTrack{track: openTrack(t, game.Mode{Pace: time.Second}, nil)}
		tr.consoles = bubbleClock{new(atomic.Int64)}
		c := meettest.Calendar(2, "Mon 20:00")
		tr.horse = tr.give("AMY", 0)
		tr.do(game.SetCalendar{Calendar: c})
		test(tr)
	})
}

func sleepUntil(at time.Time) {
	time.Sleep(time.Until(at))
	synctest.Wait()
}

func (tr leagueTrack) league() *game.LeagueView { return tr.office.View().League }

func (tr leagueTrack) awaitDraw() { sleepUntil(tr.league().Day.Closes.Add(time.Second)) }

func (tr leagueTrack) awaitWindows(race int) { sleepUntil(tr.league().PostOf(race).Add(-time.Minute)) }

func (tr leagueTrack) as(tag engine.Tag, c game.Command) {
	must.Get(tr.office.Client(game.As(tag)).Do(c))
}

func (tr leagueTrack) wantLodged(want ...string) {
	tr.t.Helper()
	var got []string
	for _, l := range office.Ask(tr.office.Client(game.As("AMY")), game.Query.Lodged) {
		got = append(got, l.String())
	}
	if !slices.EqualFunc(got, want, strings.HasPrefix) {
		tr.t.Errorf("AMY has lodged %q, want %q", got, want)
	}
}

// atHome connects AMY, and goes past any news.
func (tr leagueTrack) atHome() *crttest.Session {
	amy := tr.connect("AMY")
	if !amy.Has("WHAT NOW?") {
		amy.Press(crt.Esc)
	}
	return amy
}

// atHomeBeforeRacing spares a test the drawing of a day's countdown.
func (tr leagueTrack) atHomeBeforeRacing() *crttest.Session {
	sleepUntil(tr.league().Day.Post.Add(-3 * time.Minute))
	return tr.atHome()
}
