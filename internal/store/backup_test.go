package store

import (
	"archive/zip"
	"bytes"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/disk"
)

func zipOf(t testing.TB, prefix string, files map[string]string) []byte {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		must.Get(must.Get(w.CreateHeader(&zip.FileHeader{Name: prefix + name})).Write([]byte(files[name])))
	}
	must.Do(t, w.Close())
	return out.Bytes()
}

func TestBackupAndRestore(t *testing.T) {
	from, want := midMeetInMemory(t)
	for _, name := range []string{"CLUB/BARON/SAVES/FRIDAY.SAV", "HOST.KEY", "LOGINS", "DIARY.TXT", "PRINTER"} {
		must.Do(t, from.Write(name, 0, []byte(name)))
	}
	for _, secrets := range []bool{false, true} {
		to := disk.At(filepath.Join(t.TempDir(), "track"))
		x := play(t, to, meettest.Thinned(t, thin))
		x.Seat()
		for range 2 {
			x.Open()
			x.Run()
		}
		must.Do(t, x.Close())
		must.Do(t, to.Write("LOGINS.BAK", 0, []byte("newer")))
		kept := must.Get(restore(to, "backup", backupOf(t, Read(from), secrets)))
		if spare := string(must.Get(to.Read("LOGINS.BAK", 9))); (spare == "LOGINS") != secrets {
			t.Errorf("secrets %v: the spare logins are %q", secrets, spare)
		}
		must.Do(t, to.Remove("LOGINS.BAK"))

		files := allFiles(from)
		if !secrets {
			delete(files, "HOST.KEY")
			delete(files, "LOGINS")
		}
		if diff := cmp.Diff(files, allFiles(to)); diff != "" || to.Has("DIARY.TXT") || to.Has("PRINTER") {
			t.Errorf("secrets %v: %s", secrets, diff)
		}
		wantState(t, to, want)
		must.Get(restore(to, kept, must.Get(os.ReadFile(kept))))
		wantState(t, to, digest(x.State))
	}
}

func TestRestoreTakesAFolderZippedByHand(t *testing.T) {
	from, want := midMeetInMemory(t)
	files := allFiles(from)
	files[".DS_Store"] = "junk"
	files["BACKUPS/FORMAT1/STATE"] = "kept by an upgrade"
	to := new(disk.Memory)
	must.Get(restore(to, "backup", zipOf(t, `My Track\`, files)))
	wantState(t, to, want)
}

func TestBadBackupReplacesNothing(t *testing.T) {
	from, _ := midMeetInMemory(t)
	with := func(name, text string) []byte {
		files := allFiles(from)
		files[name] = text
		return zipOf(t, "", files)
	}
	good := with("CLUB/A", "some text")
	for want, backup := range map[string][]byte{
		"is not a backup, or has been cut short": good[:len(good)/2],
		"CLUB/A in B.ZIP is damaged":             bytes.Replace(good, []byte("some text"), []byte("same text"), 1),
		"STATE in B.ZIP, line 1":                 with(stateFile, "junk"),
		"newer version":                          with(journalFile, "HHR JOURNAL 3"),
		"should hold one STATE":                  zipOf(t, "", map[string]string{"LETTER.TXT": ""}),
		`"../OUT", which could lead outside`:     with("../OUT", ""),
		`"CLUB\\..\\..\\OUT", which could`:       with(`CLUB\..\..\OUT`, ""),
		`"/OUT", which could`:                    with("/OUT", ""),
		"STATE in B.ZIP is there twice":          with("state", ""),
		"larger than the limit of 256 KB":        with("M0001R02.RCE", string(make([]byte, maxResultSize+1))),
	} {
		to := clone(from)
		_, err := restore(to, "B.ZIP", backup)
		wantError(t, err, want, "Nothing has been restored")
		if !slices.Equal(must.Get(to.List("")), must.Get(from.List(""))) || !maps.Equal(allFiles(to), allFiles(from)) {
			t.Errorf("%s: files were touched", want)
		}
	}
}

func TestNewTrackDoesNotInheritAnErasedOnesPast(t *testing.T) {
	m, _ := midMeetInMemory(t)
	for _, name := range must.Get(listFiles(m, coreKind)) {
		must.Do(t, m.Remove(name))
	}
	x := play(t, m, meettest.Thinned(t, thin))
	results := must.Get(x.Reader().resultFiles())
	if len(results) > 0 || len(must.Get(m.List(archiveDir))) > 0 || !m.Has("BACKUPS/00000001.ZIP") {
		t.Errorf("the folder has %v", must.Get(m.List("")))
	}
}
