package store

import (
	"testing"
	"time"

	"hhr/engine/money"
	"hhr/engine/tote"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/disk"
	"hhr/internal/game"
	"hhr/internal/game/calendar"
	"hhr/internal/game/riding"
)

func TestALeagueInMidDayIsKeptWhole(t *testing.T) {
	folder := new(disk.Memory)
	x := play(t, folder, meettest.Thinned(t, thin))
	now := meettest.Day
	do := func(by game.Actor, c game.Command) {
		x.Keep(must.Get(x.State.Do(by, c, game.Env{Now: now})))
		if _, wanted := x.State.LineWanted(); wanted {
			x.Keep(must.Get(x.State.Do(game.Office, x.State.LineJob(game.Env{}).Run(), game.Env{Now: now})))
		}
	}
	tickUntil := func(done func(*game.View) bool) {
		for !done(x.State.View()) {
			now = x.State.Deadline()
			do(game.Office, game.Tick{})
		}
	}
	lodge := func(race int) {
		bet := tote.Bet{Type: tote.Win, Amount: 5 * money.Dollar, Pick: tote.Pick{1}}
		do("AMY", game.LodgeBet{For: "AMY", Race: race, Bet: bet})
	}
	c := calendar.New(must.Get(calendar.ParsePost("Sun 15:00")))
	c.Zone, c.Races, c.Lead = must.Get(calendar.ParseZone("Europe/London")), 3, time.Hour
	horse := x.State.Horses[0]
	x.Do(game.Join{Player: game.Player{Tag: "AMY", Name: "Amélie", Remote: true}})
	x.Do(game.SetCalendar{Calendar: c})
	do("AMY", game.LodgeBid{For: "AMY", Horse: horse.ID, Max: horse.Value()})
	tickUntil(func(v *game.View) bool { return v.League.Day.Drawn })
	lodge(1)
	lodge(3)
	do("AMY", game.GiveOrders{Horse: horse.ID, Plan: riding.Rail})
	x.Do(game.SendMail{To: "AMY", Text: "À bientôt"})
	tickUntil(func(v *game.View) bool { return v.Race == 2 }) // which folds the journal
	lodge(2)
	do("AMY", game.ReadNews{Through: 1})
	tickUntil(func(v *game.View) bool { return v.Phase == game.Betting })
	must.Do(t, x.Close())

	want, copied := digest(x.State), new(disk.Memory)
	wantState(t, folder, want)
	must.Get(restore(copied, "backup", backupOf(t, Read(folder), false)))
	wantState(t, copied, want)
	if lodged := resume(t, copied).State.Query("AMY").Lodged(); len(lodged) != 2 {
		t.Errorf("the restored track has %v lodged", lodged)
	}
}
