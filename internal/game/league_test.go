package game_test

import (
	"testing"
	"time"

	"hhr/engine"
	"hhr/engine/tote"
	"hhr/internal/dev/must"
	"hhr/internal/game"
	"hhr/internal/game/calendar"
	"hhr/internal/game/riding"
)

// newLeague makes a track that races at 20:00 UTC each day, with a remote player for each tag. It is 13:00.
func newLeague(t testing.TB, tags ...engine.Tag) *track {
	t.Helper()
	k := newTrack(t)
	for _, tag := range tags {
		k.must(game.Join{Player: game.Player{Tag: tag, Name: "Player " + string(tag), Remote: true}})
	}
	c := calendar.New(must.Get(calendar.ParsePost("20:00")))
	c.Zone = calendar.Zone{}
	k.must(game.SetCalendar{Calendar: c})
	return k
}

func (k *track) waitUntil(at time.Time) { k.wait(at.Sub(k.env.Now)) }

func TestALeagueRunsItsDayWithNobodyThere(t *testing.T) {
	k := newLeague(t, "AMY", "BOB")
	k.as("AMY", game.LodgeBid{For: "AMY", Horse: 10, Max: 15_000 * dollar, Race: 1})
	k.as("BOB", game.LodgeBid{For: "BOB", Horse: 10, Max: 12_000 * dollar})
	k.waitUntil(k.View().League.Day.Closes)
	if h := k.horse(10); h.Owner != "AMY" || h.Price != 12_001*dollar {
		t.Fatalf("the horse went to %s for %v", h.Owner, h.Price)
	}
	k.as("AMY", game.GiveOrders{Horse: 10, Plan: riding.Wait})
	k.as("BOB", game.LodgeBet{For: "BOB", Race: 3, Bet: tote.Bet{Type: tote.Win, Amount: 10 * dollar, Pick: tote.Pick{2}}})
	k.as("BOB", game.LodgeClaim{For: "BOB", Race: 1, Post: 1})
	post := k.View().League.Day.Post
	k.waitUntil(post.Add(time.Hour))
	v := k.View()
	if v.Meet != 2 || !v.League.Day.Post.Equal(post.AddDate(0, 0, 1)) {
		t.Errorf("it is meet %d, and the next post is at %v", v.Meet, v.League.Day.Post)
	}
	for tag, want := range map[game.Actor]int{"AMY": 2, "BOB": 3} {
		q := k.Query(tag)
		if len(q.Lodged()) != 0 || len(q.News().Items) != want {
			t.Errorf("%s has %v lodged, and the news %+v", tag, q.Lodged(), q.News().Items)
		}
	}
}
