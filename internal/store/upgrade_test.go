package store

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hhr/internal/dev/must"
	"hhr/internal/disk"
	"hhr/internal/game"
)

const keptDir = "BACKUPS/FORMAT1"

var coreNames = []string{registerFile, stateFile, journalFile}

// format1 returns the format 1 fixture, in memory.
func format1(t *testing.T) *disk.Memory {
	m := new(disk.Memory)
	for name, text := range allFiles(copyOfFixture(t, 1)) {
		must.Do(t, m.Replace(name, []byte(text)))
	}
	return m
}

func openAndUpgrade(f disk.Folder) error {
	s, err := Open(f)
	if err != nil {
		return err
	}
	return errors.Join(s.Upgrade(), s.Close())
}

// wantUpgraded fails the test unless f is the old track in today's format, with the old files kept.
func wantUpgraded(t *testing.T, f, old disk.Folder, state string) {
	t.Helper()
	wantState(t, f, state)
	for _, name := range coreNames {
		if !strings.HasPrefix(fileOf(f, name), fmt.Sprint("HHR ", name, " ", game.Format)) {
			t.Fatalf("%s begins %.20q", name, fileOf(f, name))
		}
		if fileOf(f, keptDir+"/"+name) != fileOf(old, name) {
			t.Fatalf("the old %s has not been kept", name)
		}
	}
	for _, name := range must.Get(listFiles(old, historyKind, secretKind)) {
		if fileOf(f, name) != fileOf(old, name) {
			t.Fatalf("%s has changed", name)
		}
	}
}

func TestFaultAtEveryStepOfAnUpgrade(t *testing.T) {
	for name, change := range map[string]func(*disk.Memory){
		"in mid-race": func(*disk.Memory) {},
		"between races": func(m *disk.Memory) {
			rewrite(t, m, journalFile, func(text string) string { return strings.SplitAfter(text, "\n")[0] })
		},
		"edited": func(m *disk.Memory) { rewrite(t, m, registerFile, appending("5000 Newcomer F 900\r\n")) },
	} {
		t.Run(name, func(t *testing.T) {
			old := format1(t)
			change(old)
			u := upgradeTrial{T: t, old: old, want: digest(must.Get(Read(old).Load())), tried: map[string]bool{}}
			faults := 0
			for _, stuck := range []bool{false, true} {
				for n := 0; u.failStep(n, stuck); n++ {
					faults++
				}
			}
			t.Logf("%d faults left the folder in %d different ways", faults, len(u.tried))
		})
	}
}

// An upgradeTrial upgrades one track again and again.
type upgradeTrial struct {
	*testing.T
	old   *disk.Memory
	want  string          // the digest of its state
	tried map[string]bool // the contents of the folders that have been reopened
}

// failStep fails the nth step of an upgrade, and reports whether there was one.
func (u upgradeTrial) failStep(n int, stuck bool) bool {
	m := clone(u.old)
	failed := failAt(m, n, stuck)
	err := openAndUpgrade(m)
	m.SetFault(nil)
	if err != nil {
		wantError(u, err, "the disk is full")
	}
	var outcomes []*disk.Memory
	for seed := range uint64(8) {
		outcomes = append(outcomes, m.PowerCut(rand.New(rand.NewPCG(seed, uint64(n)))))
	}
	for _, left := range append(outcomes, m) {
		committed := fileOf(left, stateFile) != fileOf(u.old, stateFile)
		if err == nil && !committed {
			u.Fatalf("after a failure to %s, a confirmed upgrade is undone", failed())
		}
		// Until STATE changes, the older program must find its own files untouched.
		for _, name := range coreNames {
			if !committed && fileOf(left, name) != fileOf(u.old, name) {
				u.Fatalf("after a failure to %s, %s has changed before STATE", failed(), name)
			}
		}
		u.reopen(left, failed())
	}
	return failed() != ""
}

// reopen reads and upgrades what a fault has left, unless another fault has left the same.
func (u upgradeTrial) reopen(left *disk.Memory, step string) {
	contents := fmt.Sprint(allFiles(left))
	for _, name := range must.Get(left.List(keptDir)) {
		if !strings.HasSuffix(name, ".TMP") {
			contents += name + fileOf(left, keptDir+"/"+name)
		}
	}
	if u.tried[contents] {
		return
	}
	u.tried[contents] = true
	if found, err := Read(left).Load(); err != nil || digest(found) != u.want {
		u.Fatalf("after a failure to %s, a reader finds another state: %v", step, err)
	}
	must.Do(u, openAndUpgrade(left))
	wantUpgraded(u.T, left, u.old, u.want)
}

func TestFirstRecordUpgradesOnceTheDiskAllows(t *testing.T) {
	for n := 0; ; n++ {
		m := format1(t)
		x := resume(t, m)
		failed := failAt(m, n, false)
		x.Keep = func(events []game.Event) {
			records := [][]game.Event{events}
			if x.Append(records) != nil {
				must.Do(t, x.Append(records))
			}
		}
		x.Do(game.OwnUp{})
		m.SetFault(nil)
		if first, second := x.Notice(), x.Notice(); !strings.Contains(first, "in BACKUPS/FORMAT1.") || second != "" {
			t.Fatalf("after a failure to %s, the user is told %q and %q", failed(), first, second)
		}
		must.Do(t, x.Close())
		wantState(t, m, digest(x.State))
		if failed() == "" {
			return
		}
	}
}

func TestOnlyAWriteUpgrades(t *testing.T) {
	m := format1(t)
	before := allFiles(m)
	m.SetFault(func(step, name string) error {
		if step != "flush" {
			t.Errorf("%s %s", step, name)
		}
		return nil
	})
	state := digest(must.Get(Read(m).Load()))
	wantState(t, m, state) // opens, closes and audits
	backup := backupOf(t, Read(m), true)

	restored := new(disk.Memory)
	must.Get(restore(restored, "backup", backup))
	if diff := cmp.Diff(before, allFiles(restored)); diff != "" {
		t.Fatalf("the backup is not the old track: %s", diff)
	}
	must.Do(t, openAndUpgrade(restored))
	wantUpgraded(t, restored, m, state)
}

func TestOldTrackWithADamagedOrNewerFileIsNotUpgraded(t *testing.T) {
	for _, name := range coreNames {
		for want, first := range map[string]string{"track check": "HHR ? 1", "newer version": "HHR " + name + " 3"} {
			m := format1(t)
			rewrite(t, m, name, replacing(t, "HHR "+name+" 1", first))
			before := allFiles(m)
			wantError(t, openAndUpgrade(m), name+", line 1", want)
			if !maps.Equal(before, allFiles(m)) || len(must.Get(m.List("BACKUPS"))) > 0 {
				t.Errorf("with %s beginning %q, files were touched", name, first)
			}
		}
	}
}

func TestEditBeforeTheFirstWriteIsKeptAside(t *testing.T) {
	m := format1(t)
	x := resume(t, m)
	rewrite(t, m, registerFile, appending("5000 Too Soon F 900\r\n"))
	x.Do(game.OwnUp{})
	if !strings.Contains(fileOf(m, editedFile), "Too Soon") || digest(must.Get(x.Reader().Load())) != digest(x.State) {
		t.Error("the edit was lost, or was taken behind the game's back")
	}
}

func TestKeptFilesAreATrackOfTheirOwn(t *testing.T) {
	f := copyOfFixture(t, 1)
	rewrite(t, f, registerFile, appending("5000 Newcomer F 900\r\n"))
	want := digest(must.Get(Read(f).Load()))
	must.Do(t, openAndUpgrade(f))
	if digest(must.Get(Read(disk.At(f.Path(keptDir))).Load())) != want {
		t.Error("they open in another state")
	}
}
