package meettest

import (
	"testing"
	"time"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/engine/tote"
	"hhr/internal/dev/must"
	"hhr/internal/game"
)

// Missed returns a league of two remote players as it is at a time, an hour after its first two races.
// AMY bought a horse for the first and bet on both, and has read none of her news. BOB did nothing.
func Missed(t testing.TB, now time.Time) *Track {
	t.Helper()
	k := New(t)
	post := now.Add(-time.Hour).UTC().Truncate(time.Minute)
	clock := game.Env{Now: post.Add(-8 * time.Hour)}
	do := func(by game.Actor, c game.Command) {
		t.Helper()
		for _, e := range must.Get(k.Do(by, c, clock)) {
			if r, ok := game.ResultOf(e); ok {
				k.Results = append(k.Results, r)
			}
		}
	}
	waitUntil := func(end time.Time) {
		for at := k.Deadline(); !at.After(end); at = k.Deadline() {
			if at.After(clock.Now) {
				clock.Now = at
			}
			do(game.Office, game.Tick{})
			if _, wanted := k.LineWanted(); wanted {
				do(game.Office, k.LineJob(clock).Run())
			}
		}
	}
	for _, tag := range []engine.Tag{"AMY", "BOB"} {
		do(game.Marshall, game.Join{Player: game.Player{Tag: tag, Name: "Player " + string(tag), Remote: true}})
	}
	days := Calendar(2, post.Format("15:04"))
	do(game.Marshall, game.SetCalendar{Calendar: days})
	do("AMY", game.ReadNews{})
	horse := k.Query(game.Marshall).ForSale(1)[0]
	do("AMY", game.LodgeBid{For: "AMY", Horse: horse.ID, Max: horse.Value(), Race: 1})
	waitUntil(k.View().League.Day.Closes)
	for race := 1; race <= days.Races; race++ {
		bet := tote.Bet{Type: tote.Show, Amount: 10 * money.Dollar, Pick: tote.Pick{2}}
		do("AMY", game.LodgeBet{For: "AMY", Race: race, Bet: bet})
	}
	waitUntil(now)
	return k
}
