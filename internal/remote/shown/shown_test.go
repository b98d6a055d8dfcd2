package shown

import (
	"context"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/dev/officetest"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/office/presence"
	"hhr/internal/report/commentary"
)

// A rig is a track in simulated time, at a second a move.
type rig struct {
	*Track
	marshall office.Client
	room     *presence.Room
}

func open(t *testing.T, k *meettest.Track) rig {
	o := officetest.Open(t, k.State, office.Options{Mode: game.Mode{Pace: time.Second}})
	room := presence.NewTracker(o, 0).Room
	r := rig{New(o, room), o.Client(game.Marshall), room}
	go r.Run(t.Context())
	return r
}

func atANight(t *testing.T) rig { return open(t, meettest.Night(t, []string{"Amy", "Bob"}, 4)) }

func (r rig) do(commands ...game.Command) {
	for _, c := range commands {
		must.Get(r.marshall.Do(c))
		synctest.Wait()
	}
}

// runToTheLastMove returns as the office has settled the race, or asks for its claiming slips.
func (r rig) runToTheLastMove(t *testing.T) {
	r.do(game.CloseEntries{RoundOut: true}, game.OpenBetting{}, game.Off{})
	must.Get(r.marshall.Await(t.Context(), func(v *game.View) bool { return v.Phase != game.Running }))
	synctest.Wait()
}

// untilSettled returns how long the result is kept back from now.
func (r rig) untilSettled(t *testing.T) time.Duration {
	began := time.Now()
	must.Get(r.Settled(t.Context()))
	return time.Since(began)
}

func TestAResultWaitsUntilTheFinishHasBeenShown(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := open(t, meettest.New(t))
		photos := map[bool]int{}
		for range 20 {
			before := r.Now().Last
			r.runToTheLastMove(t)
			result, m := r.marshall.View().Last, r.Now()
			if !m.Finishing || m.Phase != game.Running || m.Last != before ||
				len(m.Field.Frames) != len(result.Frames)-1 {
				t.Fatalf("race %d is given away as its last move begins", result.Race)
			}
			photo := commentary.IsPhoto(result.Frames[len(result.Frames)-1])
			photos[photo]++
			want := map[bool]time.Duration{false: time.Second, true: 10 * time.Second}[photo]
			if got := r.untilSettled(t); got != want {
				t.Errorf("race %d (photo: %v) was kept back for %v, want %v", result.Race, photo, got, want)
			}
			if after := r.Now(); after.Last != result || len(after.Call) <= len(m.Call) {
				t.Errorf("after race %d the call is %q", result.Race, after.Call)
			}
		}
		if len(photos) != 2 {
			t.Errorf("the races were not of both kinds: %v", photos)
		}
	})
}

func TestAResultGoesByTheMarshallsScreen(t *testing.T) {
	first := presence.Outcome{Meet: 1, Race: 1}
	for name, after := range map[string]time.Duration{"hurried": 100 * time.Millisecond, "late": 30 * time.Second} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				r := atANight(t)
				defer r.room.LeadUpTo(first)()
				r.runToTheLastMove(t)
				time.AfterFunc(after, func() { r.room.Tell(first) })
				if got := r.untilSettled(t); got != after {
					t.Errorf("the result came after %v, and the screen's after %v", got, after)
				}
			})
		})
	}
	synctest.Test(t, func(t *testing.T) {
		r := atANight(t)
		defer r.room.LeadUpTo(first)()
		r.runToTheLastMove(t)
		if got := r.untilSettled(t); got < maxDelay || got > maxDelay+10*time.Second {
			t.Errorf("a screen that never tells was waited for for %v", got)
		}
	})
}

func TestAFinishKeepsNobodyFromTheNextBetting(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := atANight(t)
		r.runToTheLastMove(t)
		r.do(game.CloseEntries{}, game.OpenBetting{})
		if m := r.Now(); m.Finishing || m.Race != 2 || m.Phase != game.Betting {
			t.Errorf("the moment is race %d, %s", m.Race, m.Phase)
		}
	})
}

func TestAFinishIsKeptBackWhileSlipsAreAskedFor(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		k := meettest.New(t)
		for k.View().Conditions().Claiming == 0 {
			k.PlayRace()
		}
		k.Must(game.Join{Player: game.Player{Tag: "AMY", Name: "Amy"}})
		r := open(t, k)
		r.runToTheLastMove(t)
		if !r.Now().Finishing {
			t.Error("the last frame is given at once")
		}
		if m := must.Get(r.Settled(t.Context())); m.Phase != game.Slips {
			t.Errorf("after the finish the phase is %s", m.Phase)
		}
	})
}

func TestMovesAndRidesComeAsTheyAreShown(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := atANight(t)
		r.do(game.CloseEntries{}, game.OpenBetting{Jockeys: true}, game.Off{})
		var call []string
		asked := 0
		for m := range r.Follow(t.Context()) {
			if len(m.Call) < len(call) || !slices.Equal(m.Call[:len(call)], call) {
				t.Fatalf("the call %q became %q", call, m.Call)
			}
			call = m.Call
			if m.Phase != game.Running {
				break
			}
			f := m.Field
			if len(f.Asks) == 0 {
				continue
			}
			asked++
			if time.Since(f.Moved) < time.Second {
				t.Fatalf("a rider is asked %v into move %d", time.Since(f.Moved), len(f.Frames)-1)
			}
			// A refusal means only that the office is a move ahead.
			_, _ = r.marshall.Do(game.Ride{Post: f.Asks[0].Post, Move: len(f.Frames) - 1})
		}
		if asked == 0 || len(call) < 8 {
			t.Errorf("riders were asked %d times, and the call was %q", asked, call)
		}
	})
}

func TestTheStandingsWaitForThePrizeGiving(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := atANight(t)
		prizes := presence.Outcome{Meet: 1}
		defer r.room.LeadUpTo(prizes)()
		for race := 1; race <= 4; race++ {
			r.runToTheLastMove(t)
			if due := must.Get(r.Settled(t.Context())).PrizesDue; due != (race == 4) {
				t.Errorf("after race %d of 4, PrizesDue is %v", race, due)
			}
		}
		r.room.Tell(prizes)
		if r.Now().PrizesDue {
			t.Error("the prizes are still due once the winner has been named")
		}
	})
}

func TestSettledEndsWithItsContext(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := atANight(t)
		r.runToTheLastMove(t)
		ctx, cancel := context.WithCancel(t.Context())
		cancel()
		if m, err := r.Settled(ctx); err == nil {
			t.Errorf("it gave race %d", m.Race)
		}
	})
}
