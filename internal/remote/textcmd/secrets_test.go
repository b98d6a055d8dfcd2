package textcmd

import (
	"context"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/game"
	"hhr/internal/office/presence"
	"hhr/internal/remote/verbs"
)

// callAtANight calls a night of four races as a guest, in simulated time.
func callAtANight(t *testing.T) liveCall {
	c := callAt(t, meettest.Night(t, []string{"Amy", "Bob"}, 4), game.Mode{Pace: time.Second}).as("AMY")
	go c.Auth.Shown.Run(t.Context())
	return c
}

// toTheWire returns as the office has settled a race, and its last move begins to show.
func (c liveCall) toTheWire() {
	office := c.Auth.Office.Client(game.Marshall)
	for _, command := range []game.Command{game.CloseEntries{}, game.OpenBetting{}, game.Off{}} {
		must.Get(office.Do(command))
		synctest.Wait()
	}
	must.Get(office.Await(c.t.Context(), func(v *game.View) bool { return v.Phase != game.Running }))
	synctest.Wait()
}

func TestCommandsWaitForTheRoomToSeeTheFinish(t *testing.T) {
	const late = 20 * time.Second
	for _, line := range []string{
		"results", "results --meet 1 --format csv", "balance", "tickets", "standings", "card", "print results",
		"ready", "stable",
	} {
		synctest.Test(t, func(t *testing.T) {
			c, first := callAtANight(t), presence.Outcome{Meet: 1, Race: 1}
			defer c.Auth.People.Room.LeadUpTo(first)()
			c.toTheWire()
			began := time.Now()
			time.AfterFunc(late, func() { c.Auth.People.Room.Tell(first) })
			got := c.get(line)
			if waited := time.Since(began); waited != late || got != c.get(line) {
				t.Errorf("%s gave this after %v:\n%s", line, waited, got)
			}
		})
	}
}

func TestTheBoardStaysUpDuringTheFinish(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := callAtANight(t)
		c.toTheWire()
		began := time.Now()
		c.says("odds", 0, "They are off.")
		c.says("form", 0, "race 1:")
		c.says("bet W 1", 1, "NO BET")
		c.get("help")
		if waited := time.Since(began); waited != 0 {
			t.Errorf("they took %v", waited)
		}

		ctx, cancel := context.WithCancel(t.Context())
		cancel()
		c.Context = ctx
		c.says("results", 1, context.Canceled.Error())
	})
}

func TestACommandIsRunAfreshIfARaceEndsUnderIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, runs := callAtANight(t), 0
		err := c.runSettled(command{run: func([]string) error {
			runs++
			c.printf("run %d", runs)
			if runs == 1 {
				c.toTheWire()
			}
			return c.balance(nil)
		}}, nil)
		if got := string(c.answer.unsent); err != nil || !strings.HasPrefix(got, "run 2\nCash") {
			t.Errorf("it gave %q and %v", got, err)
		}
	})
}

func TestTheWinnerWaitsForThePrizeGiving(t *testing.T) {
	telling := []string{
		"standings", "standings --format json",
		"print standings", "print prizes", "print certificate", "print news", "print worth",
	}
	synctest.Test(t, func(t *testing.T) {
		c, prizes := callAtANight(t), presence.Outcome{Meet: 1}
		defer c.Auth.People.Room.LeadUpTo(prizes)()
		for range 4 {
			c.toTheWire()
			c.get("results")
		}
		for _, line := range telling {
			c.says(line, 1, verbs.ErrPrizesDue.Error())
		}
		c.get("print certificate --race 4")
		c.says("balance --format json", 0, `"rank":null`)

		c.Auth.People.Room.Tell(prizes)
		time.Sleep(time.Minute) // for the limit on print-outs
		for _, line := range telling {
			c.get(line)
		}
	})
}
