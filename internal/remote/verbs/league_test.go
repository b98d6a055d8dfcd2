package verbs_test

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"hhr/engine/money"
	"hhr/internal/dev/authtest"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/game"
	"hhr/internal/remote/verbs"
)

func inALeague(t *testing.T, test func(*testing.T, authtest.Track, verbs.User)) {
	synctest.Test(t, func(t *testing.T) {
		k := authtest.Open(t, meettest.New(t).State)
		k.Must(game.Join{Player: game.Player{Tag: "AMY", Name: "Amy", Remote: true}})
		k.BeginLeague()
		test(t, k, verbs.User{Track: k.Service, Grant: k.Admit("AMY")})
	})
}

func TestALeaguesStatusFollowsItsDay(t *testing.T) {
	inALeague(t, func(t *testing.T, k authtest.Track, amy verbs.User) {
		want := func(sentence string) {
			t.Helper()
			got := amy.Status().Sentence(time.Now())
			if got != sentence {
				t.Errorf("the status is %q, want %q", got, sentence)
			}
		}
		const at = ", at Mon 3 Jan 20:00 UTC."
		want("Entries for races 1 to 3 are open until Sun 2 Jan 10:00 UTC. Race 1 is off in 2 days 20 hours" + at)
		k.Must(game.Pause{On: true})
		want("Entries for races 1 to 3 are open. The track is paused.")
		k.Must(game.Pause{})
		k.AwaitDraw()
		want("The draw is made. Bets can be lodged on races 1 to 3. Race 1 is off in 1 day 10 hours" + at)
		k.AwaitWindows(1)
		want("The windows are open for race 1. Race 1 is off in 1 minute" + at)
		k.AwaitOff(1)
		want("Race 1 is being run. Race 2 is off in 5 minutes, at Mon 3 Jan 20:05 UTC.")
		wantRefusal(t, errorOf(amy.Ready(true)), "calendar")
	})
}

func TestAResentSlipBuysOneThingWhateverTheWindowsDo(t *testing.T) {
	inALeague(t, func(t *testing.T, k authtest.Track, amy verbs.User) {
		write := func(post int) verbs.Slip {
			slip := slipOn(amy, post)
			slip.FromLodged = must.Get(amy.NextLodged())
			return slip
		}
		send := func(slip verbs.Slip, answer string, things int) {
			t.Helper()
			got := must.Get(amy.Bet(slip))
			held := len(must.Get(amy.Lodged())) + len(must.Get(amy.Tickets()).Open)
			if !strings.HasPrefix(got, answer) || held != things {
				t.Errorf("got %q, and %d bets; want %q, and %d", got, held, answer, things)
			}
		}
		k.AwaitDraw()
		early := write(1)
		send(early, "Lodged as number 1.", 1)
		k.AwaitWindows(1)
		send(early, "Lodged as number 1.", 1)
		live := write(2)
		send(live, "Ticket 1,", 2)
		k.Must(game.Postpone{})
		send(live, "Lodged as number 2.", 2)
		k.AwaitOff(1)
		send(early, "Ticket ", 2)
		send(live, "Ticket ", 2)
	})
}

func TestALodgedBetIsQuotedAtTheLine(t *testing.T) {
	inALeague(t, func(t *testing.T, k authtest.Track, amy verbs.User) {
		slip := slipOn(amy, 2)
		slip.Race = 3
		wantRefusal(t, errorOf(amy.Quote(slip)), "no field")
		k.AwaitDraw()
		line := must.Get(amy.Field(3)).Starters[1].Line
		pays := money.Cents(10+int(line)/10) * money.Dollar
		got, want := must.Get(amy.Quote(slip)), verbs.Quote{Cost: 10 * money.Dollar, Bets: 1, Pays: pays, Lodged: true}
		if got != want || len(must.Get(amy.Lodged())) != 0 {
			t.Errorf("the quote at %v is %+v, want %+v", line, got, want)
		}
	})
}
