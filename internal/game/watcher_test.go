package game_test

import (
	"errors"
	"testing"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/engine/tote"
	"hhr/internal/dev/meettest"
	"hhr/internal/game"
)

func TestAWatcherIsRefusedEveryCommand(t *testing.T) {
	if _, err := engine.ParseTag(string(game.Watcher)); err == nil {
		t.Error("a player could take the watcher's name as a tag")
	}
	k := meettest.Played(t, 1)
	k.Draw(8)
	bearer := game.Bet{Bet: tote.Bet{Type: tote.Win, Amount: tote.MinBet, Pick: tote.Pick{1}}}
	for _, c := range []game.Command{bearer, game.Off{}, game.Pause{On: true}, game.RequestAuction{Horse: 1}} {
		_, done := k.Do(game.Watcher, c, game.Env{Now: meettest.Day})
		_, quoted := k.Query(game.Watcher).Quote(c)
		for _, err := range []error{done, quoted} {
			if !errors.Is(err, game.Refusal("a watcher can only look on: join to take part")) {
				t.Errorf("%T: %v", c, err)
			}
		}
	}
}

func TestAWatcherOwnsNothing(t *testing.T) {
	k := meettest.Played(t, 1)
	k.Draw(8)
	for post := range uint8(8) {
		bet := tote.Bet{Type: tote.Win, Amount: 10 * money.Dollar, Pick: tote.Pick{post + 1}}
		k.Must(game.Bet{Bet: bet}, game.Bet{For: "JH", Bet: bet})
	}
	owners := []engine.Tag{"", "JH", engine.Track, game.Everyone, engine.Tag(game.Watcher)}
	q := k.Query(game.Watcher)
	for _, owner := range owners {
		_, hasStatement := q.Statement(owner)
		if q.ActsFor(owner) || hasStatement || q.Tickets(owner, 0, 1).Total > 0 {
			t.Errorf("a watcher is taken for %q", owner)
		}
	}
	if _, ok := q.Ticket(q.LastTicket() - 1); ok || q.Available() != 0 {
		t.Errorf("a watcher has a bearer ticket (%v), or %v to spend", ok, q.Available())
	}
	k.Run()
	if k.Query(game.Marshall).Winners("", 0, 1).Total == 0 {
		t.Fatal("no bearer ticket won")
	}
	for _, owner := range owners {
		if q.Winners(owner, 0, 1).Total > 0 || len(q.Reckoning().Dues) > 0 {
			t.Errorf("a watcher sees the winnings of %q", owner)
		}
	}
}
