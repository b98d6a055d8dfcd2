package office_test

import (
	"errors"
	"io/fs"
	"log/slog"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/disk"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/office/presence"
	"hhr/internal/store"
)

// A failingTrack is an office with one player, AMY, whose folder can be made to fail.
type failingTrack struct {
	*office.Office
	marshall, amy office.Client
	folder        disk.Memory
	cramped       atomic.Bool // a record would fit, but the probe does not

	mu  sync.Mutex
	log strings.Builder
}

func openFailing(t *testing.T) *failingTrack {
	f := new(failingTrack)
	s := must.Get(store.Create(&f.folder, meettest.New(t).State))
	f.Office = must.Get(office.Open(s, office.Options{Mode: game.Mode{Pace: time.Second}, Seed: 1, Probe: f.probe}))
	t.Cleanup(func() { must.Do(t, f.Close()) })
	f.LogTo(slog.New(slog.NewTextHandler(f, nil)))
	f.marshall, f.amy = f.Client(game.Marshall), f.Client(game.As("AMY"))
	do(t, f.marshall, join("AMY"))
	return f
}

func (f *failingTrack) probe() error {
	if f.cramped.Load() {
		return syscall.ENOSPC
	}
	return nil
}

// fail makes every step fail on the files that have part in their names.
func (f *failingTrack) fail(part string, err error) {
	f.folder.SetFault(func(_, name string) error {
		if strings.Contains(name, part) {
			return err
		}
		return nil
	})
}

func (f *failingTrack) Write(p []byte) (int, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.log.Write(p)
}

// wantLog wants one line of the log for each text, and no more.
func (f *failingTrack) wantLog(t *testing.T, texts ...string) {
	t.Helper()
	synctest.Wait()
	f.mu.Lock()
	defer f.mu.Unlock()
	lines := strings.SplitAfter(f.log.String(), "\n")
	if len(lines) != len(texts)+1 {
		t.Fatalf("the log is\n%swant %q", &f.log, texts)
	}
	for i, text := range texts {
		if !strings.Contains(lines[i], text) {
			t.Errorf("the log has %swant %q", lines[i], text)
		}
	}
}

func TestAStoppageIsToldOnceAndEndsByItself(t *testing.T) {
	phases := map[string][]game.Command{
		"entries": nil,
		"paused":  {game.Pause{On: true}},
		"betting": smallField,
		"race":    {smallField[0], smallField[1], game.Off{}},
	}
	reasons := map[string]error{
		"its disk is full":            syscall.ENOSPC,
		"its folder is read-only":     fs.ErrPermission,
		"it must be restarted":        &disk.LostError{Path: "memory", Why: "another has it"},
		"its files cannot be written": errors.New("a fault of some other kind"),
	}
	for phase, commands := range phases {
		for reason, cause := range reasons {
			t.Run(phase+"/"+reason, func(t *testing.T) {
				synctest.Test(t, func(t *testing.T) { stopAndGoOn(t, commands, cause, reason) })
			})
		}
	}
}

func stopAndGoOn(t *testing.T, commands []game.Command, cause error, reason string) {
	f := openFailing(t)
	do(t, f.marshall, commands...)
	before := f.View()
	f.fail("", cause)
	_, marshalls := f.marshall.Do(join("BOB"))
	time.Sleep(10*time.Second + time.Second/2)
	_, amys := f.amy.Do(winBet("AMY"))

	for _, err := range []error{amys, f.Holdup(), office.Public(marshalls)} {
		if !errors.Is(err, office.ErrStopped) || err.Error() != "the track is stopped: "+reason {
			t.Errorf("a player is told %q", err)
		}
	}
	for _, err := range []error{marshalls, f.Trouble()} {
		if !errors.Is(err, office.ErrStopped) || !errors.Is(err, cause) {
			t.Errorf("the Marshall is told %q", err)
		}
	}

	f.folder.SetFault(nil)
	time.Sleep(time.Second)
	f.wantLog(t, "the track is stopped", `"play goes on" stopped=12s`)
	v := f.View()
	if f.Trouble() != nil || presence.StepOf(v) != presence.StepOf(before) || v.Players != 1 {
		t.Errorf("it goes on at %+v, with %d players and the trouble %v", presence.StepOf(v), v.Players, f.Trouble())
	}
}

func TestAStoppedTrackWaitsForRealRoom(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := openFailing(t)
		do(t, f.marshall, smallField[0], smallField[1], game.Off{})
		f.cramped.Store(true)
		f.fail("", syscall.ENOSPC)
		time.Sleep(time.Minute)
		f.folder.SetFault(nil)
		time.Sleep(time.Minute)
		f.wantLog(t, "memory: the disk is full")
		f.cramped.Store(false)
		time.Sleep(time.Hour)
		f.wantLog(t, "the track is stopped", "memory: the disk is full")
		if race := f.View().Race; race != 2 {
			t.Errorf("race %d is next", race)
		}
	})
}

func TestCountdownsStartAfreshAfterAStoppage(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := openFailing(t)
		stopForAnHour := func() {
			f.cramped.Store(true)
			f.fail("", syscall.ENOSPC)
			if _, err := f.marshall.Do(join("BOB")); err == nil {
				t.Fatal("BOB joined")
			}
			time.Sleep(time.Hour + time.Second/2)
			f.folder.SetFault(nil)
			f.cramped.Store(false)
			time.Sleep(time.Second)
			synctest.Wait()
		}
		people := presence.NewReadiness(f, 100*time.Second)
		entriesLeft := func() (left time.Duration) {
			people.Look(func(a *presence.Attendance) { left = a.Closes().Sub(a.Now) })
			return left
		}
		before := entriesLeft()
		stopForAnHour()
		if after := entriesLeft(); after != before {
			t.Errorf("the entries close in %v, want %v", after, before)
		}

		do(t, f.marshall, smallField[0], smallField[1], game.LastCall{Wait: time.Minute})
		stopForAnHour()
		if left := time.Until(f.View().Field.OffAt).Round(time.Minute); left != time.Minute {
			t.Errorf("the betting closes in %v", left)
		}
	})
}

func TestAResultFileOrAFoldThatFailsStopsNothingAndIsMadeLater(t *testing.T) {
	for _, file := range []string{"WRITING.TMP", "STATE.NEW"} {
		synctest.Test(t, func(t *testing.T) {
			f := openFailing(t)
			race := func() {
				do(t, f.marshall, smallField[0], smallField[1], game.Off{})
				time.Sleep(time.Hour)
				synctest.Wait()
			}
			f.fail(file, syscall.ENOSPC)
			race()
			race()
			if f.Holdup() != nil || !errors.Is(f.Trouble(), syscall.ENOSPC) {
				t.Errorf("%s: the players are told %v, and the Marshall %v", file, f.Holdup(), f.Trouble())
			}
			f.folder.SetFault(nil)
			race()
			f.wantLog(t, "the disk is full", "can be written again")
			report := must.Get(store.Read(&f.folder).Check(nil))
			if report.Results != 3 || len(report.Findings) > 0 || f.Trouble() != nil {
				t.Errorf("%s: %d result files, with %v and %v", file, report.Results, report.Findings, f.Trouble())
			}
		})
	}
}
