package store

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"syscall"
	"testing"

	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/disk"
	"hhr/internal/game"
	"hhr/internal/text/savefile"
)

// failAt makes a folder's nth step fail and, if stuck, all those after it.
// The result reports which step that was, or nothing if it was never reached.
func failAt(m *disk.Memory, n int, stuck bool) (failed func() string) {
	var first string
	m.SetFault(func(step, name string) error {
		n--
		if n == -1 {
			first = step + " " + name
		}
		if n == -1 || n < 0 && stuck {
			return syscall.ENOSPC
		}
		return nil
	})
	return func() string { return first }
}

// An action is one call on the store, with the digests of the state before and after it.
type action struct {
	do            func(*Store, *game.State) error
	before, after string
}

// meetActions lists the calls that the office makes in the course of a meet.
func meetActions(t *testing.T, races int) (actions []action) {
	state := meettest.Thinned(t, thin)
	now := digest(state)
	add := func(do func(*Store, *game.State) error) {
		before := now
		now = digest(state)
		actions = append(actions, action{do, before, now})
	}
	m := meettest.Marshall{T: t, State: state, Keep: func(events []game.Event) {
		// Events share memory with the state, which moves on; the text does not.
		text := must.Get(appendRecords(nil, 0, [][]game.Event{events}))
		_, text, _ = parseChecked(text[:len(text)-len(savefile.LineEnd)])
		events = must.Get(parseEvents(text, game.Format))
		add(func(s *Store, _ *game.State) error { return s.Append([][]game.Event{events}) })
		if result, ok := resultIn(events); ok {
			add(func(s *Store, _ *game.State) error { return s.SaveResult(result) })
			add((*Store).Fold)
		}
	}}
	m.Seat()
	for race := range races {
		m.Open()
		if race == 0 {
			add((*Store).Fold) // in mid-race, as after an edit
		}
		m.Run()
	}
	if meet, _ := state.Place(); meet == 1 {
		m.Do(game.CloseMeet{})
	}
	m.Do(game.OwnUp{})
	return actions
}

func TestFailureAtEveryStepOfAMeet(t *testing.T) {
	races := 1
	if *full {
		races = 10
	}
	actions := meetActions(t, races)
	folder := new(disk.Memory)
	must.Do(t, must.Get(Create(folder, meettest.Thinned(t, thin))).Close())
	faults := 0
	for i, a := range actions[:len(actions)-1] {
		for _, stuck := range []bool{false, true} {
			for n := 0; failOnce(t, clone(folder), a, actions[i+1], n, stuck); n++ {
				faults++
			}
		}
		x := resume(t, folder)
		must.Do(t, errors.Join(a.do(x.Store, x.State), x.Close(), folder.Flush()))
	}
	t.Logf("%d faults in %d calls", faults, len(actions)-1)
}

// failOnce fails the nth step of an action, and reports whether there was one.
func failOnce(t *testing.T, m *disk.Memory, a, next action, n int, stuck bool) bool {
	x := resume(t, m)
	failed := failAt(m, n, stuck)
	err := a.do(x.Store, x.State)
	if failed() == "" {
		return false
	}
	where := fmt.Sprintf("after a failure to %s (stuck: %v)", failed(), stuck)
	defer func() {
		if t.Failed() {
			t.Log(where)
		}
	}()
	answered := a.after
	if err != nil {
		answered = a.before
		wantError(t, err, "the disk is full")
	}

	// A crash now keeps what was confirmed. What was not may be there or not, but only whole.
	allowed := []string{answered}
	if stuck {
		allowed = append(allowed, a.after)
	}
	if !slices.Contains(allowed, digest(must.Get(x.Reader().Load()))) {
		t.Fatal("a reader sees the wrong state")
	}
	for seed := range uint64(2) {
		cut := m.PowerCut(rand.New(rand.NewPCG(seed, uint64(n))))
		found := digest(must.Get(Read(cut).Load()))
		if !slices.Contains(allowed, found) {
			t.Fatal("a power cut leaves the wrong state")
		}
		wantState(t, cut, found)
	}

	// Without a crash, the game goes on from just what it answered, once the disk works again.
	state := must.Get(x.Load())
	if digest(state) != answered {
		t.Fatal("the writer goes back to the wrong state")
	}
	m.SetFault(nil)
	if err != nil {
		must.Do(t, a.do(x.Store, state))
	}
	must.Do(t, next.do(x.Store, must.Get(x.Reader().Load())))
	must.Do(t, x.Close())
	wantState(t, m, next.after)
	return true
}

// The test above opens the track anew for each call, which flushes it. This one never does.
func TestPowerCutAfterEveryCallWithoutReopening(t *testing.T) {
	m, state := new(disk.Memory), meettest.Thinned(t, thin)
	x := play(t, m, state)
	for i, a := range meetActions(t, 1) {
		must.Do(t, a.do(x.Store, must.Get(x.Reader().Load())))
		for seed := range uint64(2) {
			found, err := Read(m.PowerCut(rand.New(rand.NewPCG(seed, uint64(i))))).Load()
			if err != nil || digest(found) != a.after {
				t.Fatalf("a power cut after call %d loses it: %v", i, err)
			}
		}
	}
}

// everyCrash stops a job at each of its steps in turn. It calls then with what
// a kill or a power cut would leave, and with whether the job had succeeded.
func everyCrash(t *testing.T, start *disk.Memory, job func(disk.Folder) error, then func(*disk.Memory, bool)) {
	for n := 0; ; n++ {
		m := clone(start)
		failed := failAt(m, n, true)
		err := job(m)
		m.SetFault(nil)
		for seed := range uint64(3) {
			then(m.PowerCut(rand.New(rand.NewPCG(seed, uint64(n)))), err == nil)
		}
		then(m, err == nil)
		if failed() == "" {
			must.Do(t, err)
			return
		}
	}
}

func TestCrashAtEveryStepOfCreating(t *testing.T) {
	state := meettest.Thinned(t, thin)
	create := func(f disk.Folder) error {
		s, err := Create(f, state)
		if err != nil {
			return err
		}
		return s.Close()
	}
	everyCrash(t, new(disk.Memory), create, func(left *disk.Memory, confirmed bool) {
		if !confirmed && errors.Is(MustExist(left), ErrNoTrack) {
			must.Do(t, create(left))
		}
		wantState(t, left, digest(state))
	})
}

func TestCrashAtEveryStepOfResetting(t *testing.T) {
	folder, blank := new(disk.Memory), meettest.Thinned(t, thin)
	old := midMeet(t, folder)
	must.Do(t, folder.Flush())
	reset := func(f disk.Folder) error {
		_, err := Reset(f, blank, nil)
		return err
	}
	everyCrash(t, folder, reset, func(left *disk.Memory, confirmed bool) {
		if !confirmed && !left.Has(restoreFile) && digest(must.Get(Read(left).Load())) == old {
			wantState(t, left, old)
			return
		}
		wantState(t, left, digest(blank))
		must.Get(restore(left, "kept", []byte(fileOf(left, "BACKUPS/00000001.ZIP"))))
		wantState(t, left, old)
	})
}

func TestCrashAtEveryStepOfTakingAnEdit(t *testing.T) {
	folder := new(disk.Memory)
	midMeet(t, folder)
	rewrite(t, folder, registerFile, replacing(t, "\r\nEND", "\r\n5000 Newcomer F 900\r\nEND"))
	want := digest(must.Get(Read(folder).Load()))
	open := func(f disk.Folder) error {
		s, err := Open(f)
		if err != nil {
			return err
		}
		return s.Close()
	}
	everyCrash(t, folder, open, func(left *disk.Memory, _ bool) { wantState(t, left, want) })
}
