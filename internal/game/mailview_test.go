package game_test

import (
	"testing"
	"time"

	"hhr/internal/dev/must"
	"hhr/internal/game"
	"hhr/internal/game/calendar"
)

func TestAStampGoesByTheLeaguesDayOrElseTheServers(t *testing.T) {
	server := time.FixedZone("SRV", 0)
	said := time.Date(2027, time.January, 2, 23, 30, 0, 0, time.UTC)
	now := said.Add(time.Hour).In(server)
	v := new(game.View)
	if got, want := v.ZonedStamp(said, now), "Sat 2 Jan 23:30 SRV"; got != want {
		t.Errorf("on a plain track: %q, want %q", got, want)
	}
	v.League = &game.LeagueView{League: new(game.League)}
	v.League.Zone = must.Get(calendar.ParseZone("America/New_York"))
	if got, want := v.ZonedStamp(said, now), "18:30 EST"; got != want {
		t.Errorf("in a league: %q, want %q", got, want)
	}
}
