package office_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"log/slog"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/dev/officetest"
	"hhr/internal/game"
	"hhr/internal/office"
)

// An uncheckedStore hands out a state that no audit has seen, and counts the commands saved.
type uncheckedStore struct {
	state *game.State
	saved atomic.Int64
}

func (s *uncheckedStore) Load() (*game.State, error) { return s.state, nil }
func (*uncheckedStore) Fold(*game.State) error       { return nil }
func (*uncheckedStore) SaveResult(game.Result) error { return nil }

func (s *uncheckedStore) Append(records [][]game.Event) error {
	s.saved.Add(int64(len(records)))
	return nil
}

// A stuckOffice is one whose log is kept, and whose alarms and goroutines are counted.
type stuckOffice struct {
	*office.Office
	store *uncheckedStore
	log   bytes.Buffer
	tries atomic.Int64
}

func (*stuckOffice) Now() time.Time { return time.Now() }

func (o *stuckOffice) After(d time.Duration) <-chan time.Time {
	o.tries.Add(1)
	return time.After(d)
}

func (o *stuckOffice) start(f func()) {
	o.tries.Add(1)
	go f()
}

func openStuck(t *testing.T, state *game.State) *stuckOffice {
	o := &stuckOffice{store: &uncheckedStore{state: state}}
	opts := office.Options{Mode: game.Mode{Pace: time.Second}, Clock: o, Go: o.start}
	o.Office = must.Get(office.Open(o.store, opts))
	t.Cleanup(func() { must.Do(t, o.Close()) })
	synctest.Wait()
	o.LogTo(slog.New(slog.NewTextHandler(&o.log, nil)))
	return o
}

// check makes sure that the refusal is reported and logged once, and that nothing is tried or saved for an hour.
func (o *stuckOffice) check(t *testing.T, why string) {
	t.Helper()
	synctest.Wait()
	tries, saved := o.tries.Load(), o.store.saved.Load()
	time.Sleep(time.Hour)
	if err := o.Trouble(); !errors.Is(err, office.ErrStuck) || !strings.Contains(err.Error(), why) {
		t.Errorf("the trouble is %v, want %q", err, why)
	}
	if strings.Count(o.log.String(), why) != 1 {
		t.Errorf("the log is %q, want %q once", &o.log, why)
	}
	if o.tries.Load() != tries || o.store.saved.Load() != saved {
		t.Errorf("%d more tries, and %d more commands saved", o.tries.Load()-tries, o.store.saved.Load()-saved)
	}
}

func parse(line string) game.Event { return must.Get(game.ParseEvent([]byte(line), game.Format)) }

func TestARefusedTickIsReportedAndNotRepeated(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		k := meettest.New(t)
		k.Draw(2)
		k.Must(winBet(""), game.Off{})
		must.Do(t, k.Apply(parse(`moved {"frame":{"move":1,"horses":[{"post":1,"lane":99},{"post":2}]}}`)))
		o := openStuck(t, k.State)
		marshall := o.Client(game.Marshall)
		do(t, marshall, game.Pause{})
		news, cancel := o.Subscribe()
		defer cancel()
		time.Sleep(time.Second)
		o.check(t, "post 1 is not on the course")
		if f := o.View().Field; len(news) != 1 || len(f.Frames) != 2 || f.Tickets != 1 {
			t.Errorf("%d signals, %d frames and %d tickets", len(news), len(f.Frames), f.Tickets)
		}

		do(t, marshall, join("AMY"))
		o.check(t, "post 1 is not on the course")

		do(t, marshall, game.Pause{On: true})
		if err := o.Trouble(); err != nil {
			t.Errorf("with nothing due, the trouble is %v", err)
		}
		o.log.Reset()
		do(t, marshall, game.Pause{})
		time.Sleep(time.Second)
		o.check(t, "post 1 is not on the course")
	})
}

func TestARefusedLineIsReportedAndNotRepeated(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		k := meettest.New(t)
		k.Must(game.CloseEntries{Random: true, Size: 2})
		// The event is refused, but leaves the state with a course on which no line can be made.
		if k.Apply(parse(`course {"course":{"name":"Tiny","shape":{"lap":1}}}`)) == nil {
			t.Fatal("the course was taken")
		}
		o := openStuck(t, k.State)
		o.check(t, "a lap must be")

		marshall := o.Client(game.Marshall)
		do(t, marshall, game.OpenBetting{})
		o.check(t, "a lap must be")

		do(t, marshall, game.Scratch{Horse: o.View().Field.Starters[0].Horse.ID})
		if err := o.Trouble(); err != nil || o.View().Race != 2 {
			t.Errorf("once the race is void, race %d is next, and the trouble is %v", o.View().Race, err)
		}
	})
}

func TestALineOutdatedByAScratchIsNoTrouble(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		held := make(chan struct{})
		started := 0
		opts := office.Options{Go: func(f func()) {
			started++
			wait := started == 3 // the first line, after the office's own two goroutines
			go func() {
				if wait {
					<-held
				}
				f()
			}()
		}}
		o := officetest.Open(t, meettest.New(t).State, opts)
		marshall := o.Client(game.Marshall)
		do(t, marshall, smallField...)
		if o.View().Field.LineUp {
			t.Fatal("the first line was not held back")
		}
		do(t, marshall, game.Scratch{Horse: o.View().Field.Starters[0].Horse.ID})
		close(held)
		synctest.Wait()
		if err := o.Trouble(); err != nil || !o.View().Field.LineUp {
			t.Errorf("the trouble is %v, and the line is up: %v", err, o.View().Field.LineUp)
		}
	})
}

func TestARefusedTickIsTriedAgainOnceTheStateHasChanged(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		k := meettest.New(t)
		k.Draw(2)
		course := must.Get(json.Marshal(k.View().Course))
		if k.Apply(parse(`course {"course":{"name":"Tiny","shape":{"lap":1}}}`)) == nil {
			t.Fatal("the course was taken")
		}
		o := openStuck(t, k.State)
		marshall := o.Client(game.Marshall)
		do(t, marshall, game.LastCall{Wait: time.Second})
		time.Sleep(time.Second)
		o.check(t, "a lap must be")

		// The deadline stays as it was, but the race could now start.
		must.Do(t, k.Apply(parse(`course {"course":`+string(course)+`}`)))
		do(t, marshall, join("AMY"))
		synctest.Wait()
		if err := o.Trouble(); err != nil || o.View().Phase != game.Running {
			t.Errorf("the trouble is %v, and the phase %v", err, o.View().Phase)
		}
	})
}
