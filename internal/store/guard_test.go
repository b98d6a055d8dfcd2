//go:build unix

package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/gofrs/flock"
	"github.com/google/go-cmp/cmp"

	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/disk"
	"hhr/internal/game"
)

// A fileLocker locks LOCK and not the folder, as the first release does, and as another computer may.
type fileLocker struct{ disk.Folder }

type fileLock struct{ *flock.Flock }

func (f fileLocker) Lock(string) (disk.Lock, error) {
	lock := flock.New(f.Path("LOCK"))
	if !must.Get(lock.TryLock()) {
		return nil, &disk.HeldError{}
	}
	return fileLock{lock}, nil
}

func (fileLock) Check() error     { return nil }
func (l fileLock) Release() error { return l.Unlock() }

// everything returns all the files below a folder.
func everything(t *testing.T, dir string) map[string]string {
	files := map[string]string{}
	must.Do(t, filepath.WalkDir(dir, func(path string, d fs.DirEntry, err error) error {
		if err == nil && !d.IsDir() && !strings.HasPrefix(d.Name(), "LOCK") {
			files[path] = string(must.Get(os.ReadFile(path)))
		}
		return err
	}))
	return files
}

func ownUp(x fixture) error {
	return x.Append([][]game.Event{must.Get(x.State.Do(game.Marshall, game.OwnUp{}, game.Env{}))})
}

func wantLost(t *testing.T, what string, err error) {
	t.Helper()
	if _, lost := errors.AsType[*disk.LostError](err); !lost {
		t.Errorf("%s gives %v", what, err)
	}
}

func TestErasedLockLetsNobodyInAndStopsNothing(t *testing.T) {
	dir := t.TempDir()
	midMeet(t, disk.At(dir))
	x := resume(t, disk.At(dir))
	must.Do(t, os.Remove(filepath.Join(dir, "LOCK")))
	_, opening := Open(disk.At(dir))
	_, resetting := Reset(disk.At(dir), x.State, nil)
	_, repairing := Repair(disk.At(dir), nil)
	_, restoring := restore(disk.At(dir), "backup", backupOf(t, x.Reader(), false))
	for _, err := range []error{opening, resetting, repairing, restoring} {
		wantError(t, err, "in use by "+filepath.Base(os.Args[0]))
	}
	x.Run()
	if _, err := Open(fileLocker{disk.At(dir)}); !errors.As(err, new(*disk.HeldError)) {
		t.Errorf("LOCK was not taken again: %v", err)
	}
	must.Do(t, x.Close())
	wantState(t, disk.At(dir), digest(x.State))
}

func TestWriterThatHasLostItsPlaceChangesNothing(t *testing.T) {
	sneakIn := func(t *testing.T, dir string) disk.Folder {
		must.Do(t, os.Remove(filepath.Join(dir, "LOCK")))
		return fileLocker{disk.At(dir)}
	}
	for name, intrude := range map[string]func(t *testing.T, dir string){
		"another has LOCK": func(t *testing.T, dir string) { resume(t, sneakIn(t, dir)) },
		"another came and went": func(t *testing.T, dir string) {
			other := resume(t, sneakIn(t, dir))
			must.Do(t, errors.Join(ownUp(other), other.Close()))
		},
		"another folded": func(t *testing.T, dir string) {
			other := resume(t, sneakIn(t, dir))
			must.Do(t, errors.Join(other.Fold(other.State), other.Close()))
		},
		"reset": func(t *testing.T, dir string) { must.Get(Reset(sneakIn(t, dir), meettest.Thinned(t, thin), nil)) },
		"a restore was cut off": func(t *testing.T, dir string) {
			f := sneakIn(t, dir)
			must.Do(t, f.Replace(restoreFile, backupOf(t, Read(f), false)))
		},
		"a copy of the folder": func(t *testing.T, dir string) {
			must.Do(t, os.Rename(dir, dir+".old"))
			must.Do(t, os.CopyFS(dir, os.DirFS(dir+".old")))
		},
		"JOURNAL grown": func(t *testing.T, dir string) { rewrite(t, disk.At(dir), journalFile, appending("more")) },
		"JOURNAL cut": func(t *testing.T, dir string) {
			rewrite(t, disk.At(dir), journalFile, func(text string) string { return withoutLast(text, 1) })
		},
		"JOURNAL replaced by one as long": func(t *testing.T, dir string) {
			rewrite(t, disk.At(dir), journalFile, replacing(t, "MEET 1", "MEET 2"))
		},
	} {
		t.Run(name, func(t *testing.T) {
			above := t.TempDir()
			dir := filepath.Join(above, "track")
			midMeet(t, disk.At(dir))
			x := resume(t, disk.At(dir))
			result := must.Get(x.Reader().Result(1, 1))
			intrude(t, dir)
			before := everything(t, above)

			wantLost(t, "Append", ownUp(x))
			wantLost(t, "Fold", x.Fold(x.State))
			wantLost(t, "SaveResult", x.SaveResult(result))
			_, err := x.KeepCopy(nil)
			wantLost(t, "KeepCopy", err)
			_, err = x.Load()
			wantLost(t, "Load", err)
			wantLost(t, "Held", x.Held())
			must.Do(t, x.Close())
			if diff := cmp.Diff(before, everything(t, above)); diff != "" {
				t.Errorf("files were touched: %.500s", diff)
			}
		})
	}
}

// An overtakenFolder lets something happen just before or just after a record is added.
type overtakenFolder struct {
	disk.Folder
	before, after func()
}

func (f overtakenFolder) Write(name string, offset int64, data []byte) error {
	if offset > 0 {
		f.before()
		defer f.after()
	}
	return f.Folder.Write(name, offset, data)
}

func TestRecordIsNotConfirmedIfAnotherComesDuringTheWrite(t *testing.T) {
	for _, when := range []string{"before", "after"} {
		for _, stays := range []bool{false, true} {
			dir := t.TempDir()
			midMeet(t, disk.At(dir))
			var other fixture
			intrude := func() {
				must.Do(t, os.Remove(filepath.Join(dir, "LOCK")))
				other = resume(t, fileLocker{disk.At(dir)})
				must.Do(t, ownUp(other))
				if !stays {
					must.Do(t, other.Close())
				}
			}
			f := overtakenFolder{disk.At(dir), intrude, func() {}}
			if when == "after" {
				f.before, f.after = f.after, f.before
			}
			x := resume(t, f)
			wantLost(t, "another writer "+when+" the sync", ownUp(x))
			must.Do(t, errors.Join(x.Close(), other.Close()))
			wantState(t, disk.At(dir), digest(other.State))
		}
	}
}

func TestMovedFolderMayBePutBack(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "track")
	x := play(t, disk.At(dir), meettest.Thinned(t, thin))
	must.Do(t, os.Rename(dir, dir+".old"))
	wantError(t, x.Held(), "moved or erased; put it back")
	must.Do(t, os.Rename(dir+".old", dir))
	x.Seat()
}

func TestOneOfManyStartingAtOnceGetsTheTrack(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new")
	var starters sync.WaitGroup
	var winners atomic.Int32
	for range 8 {
		starters.Go(func() {
			s, err := OpenOrCreate(disk.At(dir))
			if err == nil {
				winners.Add(1)
				t.Cleanup(func() { must.Do(t, s.Close()) })
			} else if !errors.As(err, new(*disk.HeldError)) {
				t.Error(err)
			}
		})
	}
	starters.Wait()
	if winners.Load() != 1 {
		t.Errorf("%d got it", winners.Load())
	}
}
