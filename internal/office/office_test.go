package office_test

import (
	"errors"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/engine/tote"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/disk"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/store"
)

// A slowStore is a real store in memory, whose appends are counted and can be held up.
type slowStore struct {
	*store.Store
	folder  *disk.Memory
	hold    chan struct{} // if not nil, each append waits for it
	batches [][][]game.Event
	tries   atomic.Int64 // len(batches), for reading while the office is at work
	full    atomic.Bool
}

func newSlowStore(t *testing.T) *slowStore {
	t.Helper()
	s := &slowStore{folder: new(disk.Memory)}
	s.Store = must.Get(store.Create(s.folder, meettest.New(t).State))
	s.folder.SetFault(func(string, string) error {
		if s.full.Load() {
			return errors.New("no space left on device")
		}
		return nil
	})
	return s
}

func (s *slowStore) Append(records [][]game.Event) error {
	if s.hold != nil {
		<-s.hold
	}
	s.batches = append(s.batches, records)
	s.tries.Add(1)
	return s.Store.Append(records)
}

func (s *slowStore) open(t *testing.T) (*office.Office, office.Client) {
	t.Helper()
	o := must.Get(office.Open(s, office.Options{Mode: game.Mode{Pace: time.Second}, Seed: 1}))
	t.Cleanup(func() { _ = o.Close() })
	return o, o.Client(game.Marshall)
}

// do gives commands that must be carried out.
func do(t *testing.T, c office.Client, commands ...game.Command) {
	t.Helper()
	for _, command := range commands {
		if _, err := c.Do(command); err != nil {
			t.Fatalf("%T: %v", command, err)
		}
		synctest.Wait() // for the line
	}
}

func join(tag engine.Tag) game.Join { return game.Join{Player: game.Player{Tag: tag, Name: "Player"}} }

func winBet(tag engine.Tag) game.Bet {
	return game.Bet{For: tag, Bet: tote.Bet{Type: tote.Win, Amount: 2 * money.Dollar, Pick: tote.Pick{1}}}
}

var smallField = []game.Command{game.CloseEntries{Random: true, Size: 4}, game.OpenBetting{}}

func TestWaitingCommandsShareASyncWithTheMarshallFirst(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newSlowStore(t)
		o, marshall := s.open(t)
		for i := range 50 {
			do(t, marshall, join(engine.Tag(fmt.Sprint("P", i))))
		}
		do(t, marshall, smallField...)
		s.hold, s.batches = make(chan struct{}), nil
		var wg sync.WaitGroup
		tickets := make([]int, 51)
		sell := func(i int, c office.Client, tag engine.Tag) {
			wg.Go(func() {
				receipt, _ := c.Do(winBet(tag))
				tickets[i] = receipt.Ticket.No
			})
			synctest.Wait()
		}
		for i := range 50 {
			tag := engine.Tag(fmt.Sprint("P", i))
			sell(i, o.Client(game.As(tag)), tag)
		}
		sell(50, marshall, "")
		if sold := o.View().Field.Tickets; sold != 0 {
			t.Errorf("the view shows %d tickets before any is on disk", sold)
		}
		close(s.hold)
		wg.Wait()
		if len(s.batches) != 2 || len(s.batches[1]) != 50 || tickets[50] != 2 || o.View().Field.Tickets != 51 {
			t.Errorf("%d syncs, and the tickets are %v", len(s.batches), tickets)
		}
	})
}

func TestTheOfficeRunsTheRaceAndResumesItPaused(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newSlowStore(t)
		o, marshall := s.open(t)
		news, cancel := o.Subscribe()
		defer cancel()
		do(t, marshall, append(smallField, winBet(""), game.Off{})...)
		<-news
		time.Sleep(3500 * time.Millisecond)
		if frames := len(o.View().Field.Frames); frames != 4 || len(news) != 1 {
			t.Errorf("%d frames after 3.5 s, and %d signals", frames, len(news))
		}
		must.Do(t, o.Close())
		if _, err := marshall.Do(game.Hurry{}); !errors.Is(err, office.ErrClosed) {
			t.Errorf("a closed office says %v", err)
		}

		o, marshall = s.open(t)
		time.Sleep(time.Hour)
		if v := o.View(); !v.Paused || len(v.Field.Frames) != 4 || v.Field.Tickets != 1 {
			t.Fatalf("it reopened as %+v", v.Field)
		}
		do(t, marshall, game.Pause{})
		time.Sleep(7500 * time.Millisecond)
		if saved, err := s.Reader().Result(1, 1); err != nil || o.View().Race != 2 || len(saved.Frames) != 11 {
			t.Errorf("race %d is next, and the saved race has %d frames (%v)", o.View().Race, len(saved.Frames), err)
		}
	})
}

func TestAFullDiskRefusesAndThenGoesOn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newSlowStore(t)
		o, marshall := s.open(t)
		do(t, marshall, append(smallField, winBet(""))...)
		s.full.Store(true)
		_, err := marshall.Do(winBet(""))
		if err == nil || !strings.Contains(err.Error(), "no space left") || o.Trouble() == nil {
			t.Errorf("the bet says %v, and the office %v", err, o.Trouble())
		}
		s.full.Store(false)
		do(t, marshall, winBet(""), game.Off{})
		if v := o.View(); v.Field.Tickets != 2 || o.Trouble() != nil {
			t.Errorf("%d tickets, and trouble %v", v.Field.Tickets, o.Trouble())
		}

		s.full.Store(true)
		time.Sleep(time.Minute)
		if frames, tries := len(o.View().Field.Frames), s.tries.Load(); frames != 1 || tries > 80 {
			t.Errorf("%d frames were shown unsaved, in %d tries", frames-1, tries)
		}
		s.full.Store(false)
		time.Sleep(time.Minute)
		if o.View().Race != 2 {
			t.Error("the race did not go on once the disk was mended")
		}
	})
}
