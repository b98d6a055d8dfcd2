package track

import (
	"strings"
	"testing"
	"time"

	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/disk"
	"hhr/internal/game"
	"hhr/internal/store"
)

func TestOfficeWorkOnALeague(t *testing.T) {
	dir := t.TempDir()
	t.Setenv("HHR_DIR", dir)
	state := meettest.Thinned(t, 12)
	c := meettest.Calendar(0, "Sat 15:00")
	env := game.Env{Now: time.Date(2000, 1, 3, 0, 0, 0, 0, time.UTC)}
	must.Get(state.Do(game.Marshall, game.SetCalendar{Calendar: c}, env))
	must.Get(state.Do(game.Marshall, game.CloseMeet{}, env))
	s := must.Get(store.Create(disk.At(dir), state))
	backup := must.Get(s.BackUpMeet(state.View().LastMeet))
	must.Do(t, s.Close())

	track(t, "", "check").want(t, 0, "next post is Sat 8 Jan 15:00 UTC", "latest backup is "+backup)
	track(t, "y\n", "reset").want(t, 0, "That ends its league.", "--post-at")
	track(t, "", "restore", backup).want(t, 0, "racing of Sat 8 Jan 15:00 UTC will move")
}

func TestARestoredLeaguesPlayersAreTold(t *testing.T) {
	dir := t.TempDir()
	t.Setenv("HHR_DIR", dir)
	began := time.Now().UTC()
	s := must.Get(store.Create(disk.At(dir), meettest.Thinned(t, 12)))
	state := must.Get(s.Load())
	join := game.Join{Player: game.Player{Tag: "AMY", Name: "Amy", Remote: true}}
	for _, c := range []game.Command{join, game.SetCalendar{Calendar: meettest.Calendar(0, "Sat 15:00")}} {
		must.Do(t, s.Append([][]game.Event{must.Get(state.Do(game.Marshall, c, game.Env{Now: began}))}))
	}
	backup := must.Get(s.KeepCopy(nil))
	must.Do(t, s.Close())

	track(t, "", "restore", backup).want(t, 0, "players' news says")
	news := must.Get(store.Read(disk.At(dir)).Load()).Query("AMY").UnreadItems()
	dated := func(at time.Time) bool {
		return strings.Contains(news[0].Words, "put back to a backup of "+at.Format("Mon 2 Jan"))
	}
	if len(news) != 1 || !dated(began) && !dated(time.Now().UTC()) {
		t.Errorf("the news is %+v", news)
	}
}
