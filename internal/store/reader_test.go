package store

import (
	"testing"

	"hhr/internal/dev/must"
	"hhr/internal/disk"
	"hhr/internal/game"
)

// interruptedFolder lets a writer in before one of a reader's calls.
type interruptedFolder struct {
	disk.Folder
	calls int
	write func()
}

func (f *interruptedFolder) count() {
	f.calls--
	if f.calls == -1 {
		f.write()
	}
}

func (f *interruptedFolder) Read(name string, limit int64) ([]byte, error) {
	f.count()
	return f.Folder.Read(name, limit)
}

func (f *interruptedFolder) Open(name string, limit int64) (disk.File, error) {
	f.count()
	return f.Folder.Open(name, limit)
}

func (f *interruptedFolder) List(dir string) ([]string, error) {
	f.count()
	return f.Folder.List(dir)
}

func TestFoldAtEveryStepOfAReader(t *testing.T) {
	start := new(disk.Memory)
	before := midMeet(t, start)
	must.Do(t, start.Flush())
	for name, look := range map[string]func(Reader) *game.State{
		"check": func(r Reader) *game.State {
			report := must.Get(r.Check(nil))
			if len(report.Findings) > 0 {
				t.Errorf("found %+v", report.Findings)
			}
			return report.State
		},
		"backup": func(r Reader) *game.State {
			m := new(disk.Memory)
			must.Get(restore(m, "backup", backupOf(t, r, false)))
			state := must.Get(Read(m).Load())
			wantState(t, m, digest(state))
			return state
		},
	} {
		for n := 0; ; n++ {
			x := resume(t, clone(start))
			f := &interruptedFolder{x.folder.Folder, n, x.Run}
			if got := digest(look(Read(f))); got != before && got != digest(x.State) {
				t.Errorf("%s: a fold before call %d gives a state that never was", name, n)
			}
			if f.calls >= 0 {
				break
			}
		}
	}
}
