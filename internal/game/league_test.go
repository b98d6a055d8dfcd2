package game_test

import (
	"strings"
	"testing"
	"time"

	"hhr/engine"
	"hhr/engine/tote"
	"hhr/internal/dev/must"
	"hhr/internal/game"
	"hhr/internal/game/calendar"
	"hhr/internal/game/riding"
)

const day = 24 * time.Hour

// everyDay is a calendar in UTC, with the default settings.
func everyDay(post string) calendar.Calendar {
	c := calendar.New(must.Get(calendar.ParsePost(post)))
	c.Zone = calendar.Zone{}
	return c
}

// newLeague makes a track that races at 20:00 UTC each day, with a remote player for each tag. It is 13:00.
func newLeague(t testing.TB, tags ...engine.Tag) *track {
	t.Helper()
	k := newTrack(t)
	for _, tag := range tags {
		k.must(game.Join{Player: game.Player{Tag: tag, Name: "Player " + string(tag), Remote: true}})
	}
	k.must(game.SetCalendar{Calendar: everyDay("20:00")})
	return k
}

// may is a time in the month in which a test starts, on Saturday the 6th.
func may(date, hour, minute int) time.Time {
	return time.Date(1989, 5, date, hour, minute, 0, 0, time.UTC)
}

func (k *track) waitUntil(at time.Time) { k.wait(at.Sub(k.env.Now)) }

// downUntil lets time pass with nothing keeping it, and then starts the track from its files.
func (k *track) downUntil(at time.Time) {
	k.State, k.env.Now = k.restored(k.snapshot(), k.Horses), at
	k.wait(0)
}

func (k *track) day() game.Day { return k.View().League.Day }

func (k *track) toTheDraw() { k.waitUntil(k.day().Closes) }

func (k *track) toTheNextDay() {
	k.toTheDraw()
	k.waitUntil(k.day().Post.Add(time.Hour))
}

func (k *track) calendar(change func(*calendar.Calendar)) {
	c := k.View().League.Calendar
	change(&c)
	k.must(game.SetCalendar{Calendar: c})
}

// give hands horses over with no sale.
func (k *track) give(owner engine.Tag, ids ...engine.ID) {
	for _, id := range ids {
		h := k.horse(id)
		h.Owner = owner
		k.must(game.SetHorses{Horses: []engine.Horse{h}})
	}
}

func (k *track) lodged(tag engine.Tag) []game.Lodged { return k.Query(game.As(tag)).Lodged() }

// news is the words of all that a player has not read.
func (k *track) news(tag engine.Tag) (words string) {
	for _, item := range k.Query(game.As(tag)).News().Items {
		words += item.Words + "\n"
	}
	return words
}

func (k *track) told(tag engine.Tag, words string) {
	k.Helper()
	if news := k.news(tag); strings.Count(news, words) != 1 {
		k.Errorf("%s is to be told %q once, and has:\n%s", tag, words, news)
	}
}

// equal checks one value.
func equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func lodge(race int, slip game.Bet) game.LodgeBet {
	return game.LodgeBet{For: slip.For, Race: race, Bet: slip.Bet}
}

func TestALeagueRunsItsDayWithNobodyThere(t *testing.T) {
	k := newLeague(t, "AMY", "BOB")
	k.as("AMY", game.LodgeBid{For: "AMY", Horse: 10, Max: 15_000 * dollar, Race: 1})
	k.as("BOB", game.LodgeBid{For: "BOB", Horse: 10, Max: 12_000 * dollar})
	k.waitUntil(k.View().League.Day.Closes)
	if h := k.horse(10); h.Owner != "AMY" || h.Price != 12_001*dollar {
		t.Fatalf("the horse went to %s for %v", h.Owner, h.Price)
	}
	k.as("AMY", game.GiveOrders{Horse: 10, Plan: riding.Wait})
	k.as("BOB", lodge(3, bet("BOB", tote.Win, 10, 2)))
	k.as("BOB", game.LodgeClaim{For: "BOB", Race: 1, Post: 1})
	post := k.View().League.Day.Post
	k.waitUntil(post.Add(time.Hour))
	v := k.View()
	if v.Meet != 2 || !v.League.Day.Post.Equal(post.AddDate(0, 0, 1)) {
		t.Errorf("it is meet %d, and the next post is at %v", v.Meet, v.League.Day.Post)
	}
	for tag, want := range map[game.Actor]int{"AMY": 3, "BOB": 4} {
		q := k.Query(tag)
		if len(q.Lodged()) != 0 || len(q.News().Items) != want {
			t.Errorf("%s has %v lodged, and the news %+v", tag, q.Lodged(), q.News().Items)
		}
	}
}
