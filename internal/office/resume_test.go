package office_test

import (
	"os"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"

	"hhr/engine/money"
	"hhr/engine/race"
	"hhr/engine/tote"
	"hhr/internal/dev/must"
	"hhr/internal/disk"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/store"
)

// The folder testdata/underway is in format 1, and stops after the sixth move of race 1. An engine
// with other dice, slower pars and a more uneven break wrote it, from this seed. There are seven
// tickets, and JH has $20 to win on each of the four runners, with $10 more on post 1.
const underwaySeed = 15830072479155337901

func TestARaceSavedByAnotherEngineGoesOnFromTheMovesShown(t *testing.T) {
	dir := t.TempDir()
	must.Do(t, os.CopyFS(dir, os.DirFS("testdata/underway")))
	synctest.Test(t, func(t *testing.T) {
		s := must.Get(store.Open(disk.At(dir)))
		o := must.Get(office.Open(s, office.Options{Mode: game.Mode{Pace: time.Second, Unattended: true}}))
		marshall := o.Client(game.Marshall)
		cash := func(q game.Query) money.Cents {
			jh, _ := q.Owner("JH")
			return jh.Cash
		}
		before, field := office.Ask(marshall, cash), o.View().Field
		if len(field.Frames) != 7 || field.Tickets != 7 {
			t.Fatalf("it opened with %d frames and %d tickets", len(field.Frames), field.Tickets)
		}
		if cmp.Equal(field.Frames[6].Horses, fromTheSeed(o.View(), 6).Horses) {
			t.Fatal("the saved moves are this engine's own, so they test nothing")
		}

		do(t, marshall, game.Pause{})
		time.Sleep(time.Minute)
		result := o.View().Last
		if result == nil || o.Trouble() != nil {
			t.Fatalf("the race did not finish: %v", o.Trouble())
		}
		if diff := cmp.Diff(field.Frames, result.Frames[:7]); diff != "" {
			t.Errorf("the moves shown have changed:\n%s", diff)
		}
		checkSmooth(t, result.Frames)

		winner := tote.Pick{uint8(result.Finishers[0].Post)}
		stake := 20 * money.Dollar
		if winner == (tote.Pick{1}) {
			stake += 10 * money.Dollar
		}
		want := tote.Pay(result.Prices.Price(tote.Wager{Pool: tote.Win, Pick: winner}), stake)
		if got := office.Ask(marshall, cash) - before; got != want || got <= stake {
			t.Errorf("JH collected %v on %v, want %v", got, stake, want)
		}
		must.Do(t, o.Close())
		state := must.Get(s.Load())
		must.Do(t, state.Audit())
		if books := state.Balances(); books.Sum() != 0 || books[money.Stakes] != 0 {
			t.Errorf("the ledger is %v", books)
		}
		must.Do(t, s.Close())
	})
}

// fromTheSeed returns the frame that this engine makes of the saved race, left to itself.
func fromTheSeed(v *game.View, moves int) race.Frame {
	setup := race.Setup{Course: v.Course.Shape, Sixteenths: 2 * v.Conditions().Furlongs}
	for _, s := range v.Field.Starters {
		setup.Runners = append(setup.Runners, s.Horse.Runner(s.Post))
	}
	r := must.Get(race.New(setup, underwaySeed))
	for range moves {
		r.Move(nil)
	}
	return r.Frame()
}

// checkSmooth holds every move to a gallop, and the one after the restart to a small change in the gaps.
func checkSmooth(t *testing.T, frames []race.Frame) {
	t.Helper()
	for i, frame := range frames[1:] {
		last := frames[i]
		if took := frame.Clock - last.Clock; took < 5*race.Second || took > 7*race.Second {
			t.Errorf("move %d took %d ms", frame.Move, took)
		}
		for _, is := range frame.Horses {
			was, _ := last.Horse(is.Post)
			gain := is.Distance - was.Distance - race.Sixteenth
			if is.Distance <= was.Distance || frame.Move == 7 && max(gain, -gain) > 2*race.Length {
				t.Errorf("move %d: from %+v to %+v", frame.Move, was, is)
			}
		}
	}
}
