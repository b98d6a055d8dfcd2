package bots

import (
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"hhr/engine"
	"hhr/engine/tote"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/office/presence"
	"hhr/internal/store"
)

// This test is for the race detector. Its bubble only saves it the waiting: nothing here calls
// synctest.Wait, so the computer, the office, the line and each person run in no fixed order.
func TestTheComputerPlaysWhilePeopleComeAndGo(t *testing.T) {
	const races = 3
	synctest.Test(t, func(t *testing.T) {
		tags := []engine.Tag{amy, bob, "CY"}
		k := meettest.New(t)
		k.Must(joins(1, 2, 3, 1, 2, 3)...)
		for _, tag := range tags {
			k.Must(game.Join{Player: game.Player{Tag: tag, Name: "Somebody", Remote: true}})
		}
		s := must.Get(store.InMemory(k.State))
		o := must.Get(office.Open(s, office.Options{Mode: game.Mode{Pace: time.Second, Unattended: true}}))
		people := presence.NewTracker(o, 30*time.Second)
		stop := Play(o, people.Readiness, 1)

		var visits sync.WaitGroup
		end := time.Now().Add(time.Hour)
		for _, tag := range tags {
			visits.Go(func() {
				for o.View().Race <= races && time.Now().Before(end) {
					visit(t, o.Client(game.As(tag)), people, tag)
				}
			})
		}
		visits.Wait()
		stop()
		must.Do(t, o.Close())

		state := must.Get(s.Load())
		must.Do(t, state.Audit())
		if n := len(state.View().Results); n < races {
			t.Errorf("%d races were run in an hour, want %d", n, races)
		}
		var starts, bettors int
		q := state.Query(game.Marshall)
		for _, p := range q.Rivals() {
			rival, _ := q.Owner(p.Tag)
			starts += rival.Season.Starts
			if rival.Season.Wagering != 0 {
				bettors++
			}
		}
		if starts == 0 || bettors == 0 {
			t.Errorf("the rivals made %d starts, and %d of them bet", starts, bettors)
		}
	})
}

// visit is a short stay at the track, by a person who acts on whatever is going on.
func visit(t *testing.T, me office.Client, people *presence.Tracker, tag engine.Tag) {
	stay := must.Get(people.Enter(presence.Visitor{Tag: tag, Screen: true}))
	defer stay.Leave()
	news, cancel := me.Subscribe()
	defer cancel()
	for range 20 {
		select {
		case <-news:
		case <-time.After(time.Second):
		}
		if v := me.View(); v.Phase == game.Betting {
			bet := tote.Bet{Type: tote.Win, Amount: tote.MinBet, Pick: tote.Pick{1}}
			if _, err := me.Do(game.Bet{For: tag, Bet: bet, Race: v.Race}); err != nil && !refused(err) {
				t.Error(err)
			}
		}
		if !stay.Status().Ready {
			stay.Waive()
			stay.Ready()
		}
	}
}
