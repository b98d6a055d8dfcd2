package track

import (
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
