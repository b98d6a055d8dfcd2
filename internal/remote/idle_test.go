package remote

import (
	"log/slog"
	"runtime"
	"testing"
	"testing/synctest"
	"time"

	"hhr/internal/bots"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/dev/officetest"
	"hhr/internal/disk"
	"hhr/internal/game"
	"hhr/internal/game/calendar"
	"hhr/internal/office"
	"hhr/internal/office/presence"
	"hhr/internal/remote/logins"
)

// wakeUps counts how often any goroutine has been woken from a channel or a lock, so that it finds any new poll too.
func wakeUps() (n int64) {
	size, _ := runtime.BlockProfile(nil)
	records := make([]runtime.BlockProfileRecord, size+100)
	size, _ = runtime.BlockProfile(records)
	for _, r := range records[:size] {
		n += r.Count
	}
	return n
}

func TestAnIdleLeagueSleeps(t *testing.T) {
	runtime.SetBlockProfileRate(1)
	defer runtime.SetBlockProfileRate(0)
	synctest.Test(t, func(t *testing.T) {
		o := officetest.Open(t, meettest.Thinned(t, 4), office.Options{Mode: game.Mode{Unattended: true}})
		marshall := o.Client(game.Marshall)
		must.Get(marshall.Do(game.SetCalendar{Calendar: calendar.New(must.Get(calendar.ParsePost("Thu 20:00")))}))
		must.Get(marshall.Do(game.Join{Player: game.Player{Tag: "AMY", Name: "Amy", Remote: true}}))
		must.Get(marshall.Do(must.Get(office.Try(marshall, func(q game.Query) (game.Join, error) {
			return bots.Recruit(q, 1)
		}))))
		people := presence.NewTracker(o, time.Minute)
		defer bots.Play(o, people.Readiness, 0)()
		log := slog.New(slog.DiscardHandler)
		known := must.Get(logins.Open(disk.At(t.TempDir()), nil, log))
		s := newServer(Config{Office: o, People: people, Log: log, JoinsPerAddress: 1}, known)
		defer func() { must.Do(t, s.Close()) }()

		visit := must.Get(people.Enter(presence.Visitor{Tag: "AMY", Screen: true}))
		time.Sleep(time.Minute)
		visit.Leave()
		time.Sleep(time.Minute)
		before := wakeUps()
		time.Sleep(24 * time.Hour)
		synctest.Wait()
		// The office looks at the clock 96 times, and the logins are looked at 24 times, in two steps.
		const least, most = 96, 200
		if n := wakeUps() - before; n < least || n > most {
			t.Errorf("there were %d wake-ups in an idle day, not %d to %d", n, least, most)
		} else {
			t.Logf("%d wake-ups in an idle day", n)
		}
	})
}
