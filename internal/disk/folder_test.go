package disk

import (
	"errors"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"hhr/internal/dev/must"
	"hhr/internal/text/textfile"
)

// Tests on a Memory say something of real folders only so long as the two behave alike.
func TestBothFoldersKeepTheContract(t *testing.T) {
	for _, f := range []Folder{At(t.TempDir()), new(Memory)} {
		lock, err := f.Lock("one")
		must.Do(t, err)
		if _, err := f.Lock("two"); !errors.As(err, new(*HeldError)) {
			t.Errorf("%T: a second lock gives %v", f, err)
		}
		must.Do(t, f.Write("A", 0, []byte("hay and oats")))
		open := must.Get(f.Open("A", 12))
		if err := f.Write("A", 3, []byte("ride")); !errors.Is(err, ErrResized) || !Holds(f, "A", open) {
			t.Errorf("%T: a write over the end of a file gives %v", f, err)
		}
		open.Close()
		must.Do(t, f.Cut("A", 3))
		must.Do(t, f.Write("A", 3, []byte("ride")))
		must.Do(t, f.Replace("D/C", nil))
		must.Do(t, f.Rename("A", "D/E/B"))
		must.Do(t, errors.Join(f.Remove("NONE"), f.Flush(), lock.Check(), lock.Release()))

		if data, err := f.Read("D/E/B", 7); string(data) != "hayride" || f.Has("A") {
			t.Errorf("%T: read %q, %v", f, data, err)
		}
		if names, err := f.List("D"); !slices.Equal(names, []string{"C", "E/"}) {
			t.Errorf("%T: listed %v, %v", f, names, err)
		}
		if _, err := f.Read("D/E/B", 6); !errors.Is(err, textfile.ErrOverLimit) {
			t.Errorf("%T: a long file gives %v", f, err)
		}
		if _, err := f.Read("A", 1); !errors.Is(err, fs.ErrNotExist) {
			t.Errorf("%T: a missing file gives %v", f, err)
		}
		if f.Write("D/C", 1, []byte("x")) == nil || f.Write("A", 1, []byte("x")) == nil || f.Cut("D/C", 1) == nil {
			t.Errorf("%T: it writes beyond the end of a file", f)
		}
	}
}

func TestPowerCutLosesOnlyWhatIsNotSafe(t *testing.T) {
	m := new(Memory)
	must.Do(t, errors.Join(m.Write("A", 0, []byte("safe")), m.Flush(), m.Write("B", 0, nil)))
	m.SetFault(func(step, _ string) error { return map[string]error{"sync": fs.ErrInvalid}[step] })
	if m.Write("A", 4, []byte("ty")) == nil {
		t.Fatal("the sync did not fail")
	}
	seen, lost := map[string]bool{}, map[bool]bool{}
	for seed := range uint64(50) {
		cut := m.PowerCut(rand.New(rand.NewPCG(seed, 0)))
		data, err := cut.Read("A", 9)
		must.Do(t, err)
		seen[string(data)], lost[cut.Has("B")] = true, true
	}
	if len(seen) != 3 || !seen["safe"] || !seen["safet"] || !seen["safety"] || len(lost) != 2 {
		t.Errorf("A was %v, and B there %v", seen, lost)
	}
}

func TestReplaceSurvivesAPowerCutAtEveryStep(t *testing.T) {
	for _, failing := range []string{"write", "sync", "rename", "flush", "none"} {
		m := new(Memory)
		must.Do(t, m.Replace("A", []byte("old")))
		m.SetFault(func(step, _ string) error { return map[string]error{failing: fs.ErrInvalid}[step] })
		err := m.Replace("A", []byte("new"))
		if (err == nil) != (failing == "none") {
			t.Errorf("with %s failing, Replace gives %v", failing, err)
		}
		for seed := range uint64(20) {
			found := string(must.Get(m.PowerCut(rand.New(rand.NewPCG(seed, 0))).Read("A", 9)))
			if found != "new" && (found != "old" || err == nil) {
				t.Fatalf("with %s failing, a power cut leaves %q", failing, found)
			}
		}
	}
}

func TestWritersWithoutTheLockEachReplaceTheWholeFile(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "not", "yet")
	var writers sync.WaitGroup
	for _, letter := range "ABCDEFGH" {
		writers.Go(func() {
			if err := At(dir).Replace("D/SAVE", []byte(strings.Repeat(string(letter), 9999))); err != nil {
				t.Error(err)
			}
		})
	}
	writers.Wait()
	text := string(must.Get(At(dir).Read("D/SAVE", 9999)))
	if names := must.Get(At(dir).List("D")); strings.Count(text, text[:1]) != 9999 || len(names) != 1 {
		t.Errorf("the folder has %v, and the file %.20q", names, text)
	}
}

func TestNamesFollowTheirSpellingOnDisk(t *testing.T) {
	dir := t.TempDir()
	lower, upper := filepath.Join(dir, "edited.txt"), filepath.Join(dir, "EDITED.TXT")
	must.Do(t, os.WriteFile(lower, nil, Private))
	f := At(dir)
	must.Do(t, f.Replace("EDITED.TXT", []byte("new")))
	if got := string(must.Get(os.ReadFile(lower))); got != "new" {
		t.Errorf("edited.txt has %q", got)
	}
	must.Do(t, os.Rename(lower, upper))
	if got, err := f.Read("EDITED.TXT", 9); string(got) != "new" {
		t.Errorf("after a change of case, read %q, %v", got, err)
	}
	must.Do(t, os.Rename(upper, lower))
	must.Do(t, At(dir).Remove("EDITED.TXT"))
	if names := must.Get(f.List("")); len(names) > 0 {
		t.Errorf("Remove leaves %v", names)
	}
}

func TestNewFoldersGoInOneSpeltOtherwise(t *testing.T) {
	dir := t.TempDir()
	must.Do(t, os.Mkdir(filepath.Join(dir, "archive"), folderMode))
	must.Do(t, At(dir).Write("ARCHIVE/A/B/FILE", 0, nil))
	if _, err := os.Stat(filepath.Join(dir, "archive", "A", "B", "FILE")); err != nil {
		t.Error(err)
	}
}

func TestAwaitLock(t *testing.T) {
	for _, f := range []Folder{At(t.TempDir()), new(Memory)} {
		release := must.Get(AwaitLock(f, 0))
		if _, err := AwaitLock(f, 0); !errors.As(err, new(*HeldError)) || f.Has(holderFile) {
			t.Errorf("%T: a second lock gives %v", f, err)
		}
		time.AfterFunc(time.Millisecond, func() { _ = release() })
		must.Do(t, must.Get(AwaitLock(f, time.Minute))())
	}
}
