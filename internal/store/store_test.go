package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/disk"
	"hhr/internal/game"
)

func TestFilesArePrivateDOSText(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "hhr")
	f := disk.At(dir)
	midMeet(t, f)
	for name, text := range allFiles(f) {
		if strings.Count(text, "\n") != strings.Count(text, "\r\n") || !strings.HasSuffix(text, "\r\n") {
			t.Errorf("%s has other line ends than CR LF", name)
		}
	}
	if !strings.Contains(fileOf(f, stateFile), `"Zo\u00eb"`) {
		t.Error("STATE is not plain ASCII")
	}
	must.Do(t, filepath.WalkDir(dir, func(path string, d fs.DirEntry, err error) error {
		if err == nil && runtime.GOOS != "windows" && must.Get(d.Info()).Mode().Perm()&0o077 != 0 {
			t.Errorf("%s is not private", path)
		}
		return err
	}))
}

func TestNamesAreFoundInAnyCase(t *testing.T) {
	m, _ := midMeetInMemory(t)
	dir := t.TempDir()
	for name, text := range allFiles(m) {
		path := filepath.Join(dir, strings.ToLower(name))
		must.Do(t, errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600)))
	}
	x := resume(t, disk.At(dir))
	x.Run()
	must.Do(t, x.Close())
	wantState(t, disk.At(dir), digest(x.State))
	if got := must.Get(Read(disk.At(dir)).Result(1, 1)); got.Race != 1 {
		t.Errorf("got %+v", got)
	}
	seen := map[string]bool{}
	for _, entry := range must.Get(os.ReadDir(dir)) {
		if name := strings.ToUpper(entry.Name()); seen[name] {
			t.Errorf("%s is there in two spellings", name)
		} else {
			seen[name] = true
		}
	}
}

func TestSecondWriterIsToldWhoHasTheTrack(t *testing.T) {
	dir := t.TempDir()
	x := play(t, disk.At(dir), meettest.Thinned(t, thin))
	_, err := Open(disk.At(dir))
	wantError(t, err, "in use by "+filepath.Base(os.Args[0])+" (process ", "--listen")
	_, err = Reset(disk.At(dir), x.State, nil)
	wantError(t, err, "in use by")
	must.Get(Read(disk.At(dir)).Load())
	must.Do(t, x.Close())
	if err := x.Append([][]game.Event{slices.Collect(x.State.Records())}); !errors.Is(err, fs.ErrClosed) {
		t.Errorf("a closed store gives %v", err)
	}
	resume(t, disk.At(dir))
}

func TestNoTrackAndNoSecondTrack(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "typo")
	if _, err := Open(disk.At(dir)); !errors.Is(err, ErrNoTrack) {
		t.Errorf("got %v", err)
	}
	if _, err := os.Stat(dir); err == nil {
		t.Error("Open made the folder")
	}
	must.Do(t, must.Get(OpenOrCreate(disk.At(dir))).Close())
	if _, err := Create(disk.At(dir), meettest.Thinned(t, thin)); !errors.Is(err, ErrExists) {
		t.Errorf("got %v", err)
	}
}

func TestErasedJournalIsMissedAtOnce(t *testing.T) {
	f := disk.At(t.TempDir())
	x := play(t, f, meettest.Thinned(t, thin))
	must.Do(t, f.Rename(journalFile, "AWAY"))
	wantError(t, x.Append([][]game.Event{slices.Collect(x.State.Records())}), journalFile, "put it back")
	must.Do(t, f.Rename("AWAY", journalFile))
	x.Seat()
}

func TestOversizeFileIsRefusedUnread(t *testing.T) {
	f := disk.At(t.TempDir())
	midMeet(t, f)
	must.Do(t, os.Truncate(f.Path(registerFile), maxRegisterSize+1))
	_, err := Open(f)
	wantError(t, err, "REGISTER: larger than the limit of 64 MB")
	must.Get(Repair(f, nil))
	resume(t, f)
}

func TestResultCutOffByACrashIsWrittenOnOpening(t *testing.T) {
	m, _ := midMeetInMemory(t)
	x := resume(t, m)
	x.Keep = func(events []game.Event) { must.Do(t, x.Append([][]game.Event{events})) }
	x.Run()
	must.Do(t, errors.Join(x.Close(), m.Remove("M0001R01.RCE")))
	if got := must.Get(resume(t, m).Reader().resultFiles()); !slices.Equal(got, []string{"M0001R02.RCE"}) {
		t.Errorf("got %v; the erased one should stay erased", got)
	}
}

// A recordingFolder remembers every file and folder that is read.
type recordingFolder struct {
	disk.Folder
	read []string
}

func (f *recordingFolder) Read(name string, limit int64) ([]byte, error) {
	f.read = append(f.read, name)
	return f.Folder.Read(name, limit)
}

func (f *recordingFolder) Open(name string, limit int64) (disk.File, error) {
	f.read = append(f.read, name)
	return f.Folder.Open(name, limit)
}

func (f *recordingFolder) List(dir string) ([]string, error) {
	f.read = append(f.read, dir+"/")
	return f.Folder.List(dir)
}

func TestOpeningNeverReadsThePast(t *testing.T) {
	m, _ := midMeetInMemory(t)
	f := &recordingFolder{Folder: m}
	resume(t, f)
	want := []string{"JOURNAL", "REGISTER", "REGISTER.BAK", "STATE", "STATE.BAK"}
	if !slices.Equal(slices.Compact(slices.Sorted(slices.Values(f.read))), want) {
		t.Errorf("read %v", f.read)
	}
}

func TestHistoryFromAMeet(t *testing.T) {
	m, _ := midMeetInMemory(t)
	x := resume(t, m)
	x.Run()
	x.Do(game.CloseMeet{})
	must.Do(t, x.Fold(x.State))
	first := x.journal.last + 1
	x.Open()
	x.Run()
	x.Open()
	for meet, next := range map[int]int64{0: 1, 2: first} {
		for record, err := range x.Reader().History(meet) {
			if err != nil || record.Number != next {
				t.Fatalf("from meet %d: got record %d, %v; want %d", meet, record.Number, err, next)
			}
			next++
		}
		if next != x.journal.last+1 {
			t.Errorf("from meet %d: stopped before %d", meet, next)
		}
	}
}
