package store

import (
	"path"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hhr/engine"
	"hhr/internal/dev/must"
	"hhr/internal/disk"
	"hhr/internal/game"
)

func meetOn(number, day int) *game.MeetSummary {
	return &game.MeetSummary{Number: number, Date: engine.Date{Year: 2027, Month: 1, Day: day}}
}

func filesUnder(f disk.Folder, dir string) (names []string) {
	for _, entry := range must.Get(f.List(dir)) {
		name := path.Join(dir, entry)
		if strings.HasSuffix(entry, "/") {
			names = append(names, filesUnder(f, name)...)
		} else {
			names = append(names, name)
		}
	}
	return names
}

func TestOnlyTheOldestMeetBackupsAreErased(t *testing.T) {
	f, want := midMeetInMemory(t)
	s := must.Get(Open(f))
	must.Do(t, f.Replace(loginsFile, []byte("secret")))
	must.Get(s.KeepCopy(nil))
	must.Do(t, f.Replace("BACKUPS/M0008/NOTES.TXT", []byte("mine")))
	must.Do(t, f.Replace("BACKUPS/M0001/19990101.ZIP", []byte("mine too")))
	for day, number := range []int{7, 8, 9, 10, 11, 1, 2} { // the track is reset after meet 11
		must.Get(s.BackUpMeet(meetOn(number, day+10)))
	}
	must.Get(s.BackUpMeet(meetOn(3, 1))) // as after a restore
	must.Get(s.KeepCopy(nil))
	kept := []string{
		"BACKUPS/00000001.ZIP", "BACKUPS/00000002.ZIP", "BACKUPS/M0001/19990101.ZIP", "BACKUPS/M0001/20270115.ZIP",
		"BACKUPS/M0002/20270116.ZIP", "BACKUPS/M0003/20270101.ZIP", "BACKUPS/M0008/NOTES.TXT",
		"BACKUPS/M0009/20270112.ZIP", "BACKUPS/M0010/20270113.ZIP", "BACKUPS/M0011/20270114.ZIP",
	}
	if diff := cmp.Diff(kept, filesUnder(f, "BACKUPS")); diff != "" {
		t.Fatal(diff)
	}

	f.SetFault(func(string, string) error { return syscall.ENOSPC })
	if _, err := s.BackUpMeet(meetOn(4, 20)); err == nil {
		t.Error("a backup was made on a full disk")
	}
	f.SetFault(nil)
	must.Do(t, s.Close())
	backup := must.Get(f.Read("BACKUPS/M0002/20270116.ZIP", MaxBackupSize))
	if HasSecrets(disk.FileOf(backup)) {
		t.Error("the logins are in the backup")
	}
	must.Get(restore(f, "it", backup))
	wantState(t, f, want)
	if diff := cmp.Diff(slices.Insert(kept, 2, "BACKUPS/00000003.ZIP"), filesUnder(f, "BACKUPS")); diff != "" {
		t.Errorf("after a failure and a restore: %s", diff)
	}
}
