package game_test

import (
	"testing"

	"hhr/internal/dev/must"
	"hhr/internal/game"
)

func TestAPlayersZoneIsKeptAndMovesNoRace(t *testing.T) {
	k := newLeague(t, "AMY", "BOB")
	k.as("AMY", must.Get(game.ParseZoneChoice("new york")))
	k.downUntil(k.env.Now)
	amy, bob := k.Query(game.As("AMY")).View().League, k.Query(game.As("BOB")).View().League
	equal(t, "AMY's time", amy.WhenAndIn(amy.NextPost, k.env.Now), "Sat 6 May 16:00 EDT, in 7 hours")
	equal(t, "BOB's time", bob.WhenAndIn(bob.NextPost, k.env.Now), "Sat 6 May 20:00 UTC, in 7 hours")
	equal(t, "the day after", amy.Next(amy.NextPost), may(7, 20, 0))
	equal(t, "a time that has passed", amy.WhenAndIn(k.env.Now, k.env.Now), game.AnyMoment)
}
