package logins

import (
	"bytes"
	"context"
	"errors"
	"log/slog"
	"net/netip"
	"os"
	"strings"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"

	"hhr/internal/dev/must"
	"hhr/internal/disk"
)

var players = []ID{"AMY-1", "BOB-2", "CAT-3"}

// A served is a store with three players, in a folder that can be filled.
type served struct {
	*Store
	disk.Folder
	t    *testing.T
	log  bytes.Buffer
	full bool
}

func serve(t *testing.T) *served {
	s := &served{Folder: disk.At(t.TempDir()), t: t}
	s.Store = must.Get(Open(s, nil, slog.New(slog.NewTextHandler(&s.log, nil))))
	for _, id := range players {
		must.Do(t, s.AddKey(id, "key-"+id.Tag()))
	}
	must.Do(t, s.Ban("BOB-2", netip.Prefix{}))
	must.Do(t, s.CloseGate(true))
	return s
}

func (s *served) Write(name string, offset int64, data []byte) error {
	if s.full {
		return syscall.ENOSPC
	}
	return s.Folder.Write(name, offset, data)
}

func (s *served) contents(name string) string { return string(must.Get(os.ReadFile(s.Path(name)))) }

func (s *served) put(name, text string) {
	must.Do(s.t, os.WriteFile(s.Path(name), []byte(text), 0o600))
}

func (s *served) wantAudit(want Audit) {
	s.t.Helper()
	if diff := cmp.Diff(want, must.Get(Check(s, players))); diff != "" {
		s.t.Error(diff)
	}
}

func TestACutAtAnyByteIsSeenAndLosesNothing(t *testing.T) {
	s := serve(t)
	whole := s.contents(File)
	for size := range len(whole) {
		s.put(File, whole[:size])
		found, audit, err := read(s, players)
		if err != nil || !audit.FromSpare || len(audit.Lost) > 0 || !bytes.Equal(found.encode(), s.encode()) {
			t.Fatalf("cut to %q, it gave %+v and %v", whole[:size], audit, err)
		}
	}
}

func TestWithNoSpareACutNamesWhoIsLost(t *testing.T) {
	s := serve(t)
	whole := s.contents(File)
	must.Do(t, s.Remove(SpareFile))
	s.wantAudit(Audit{})
	for before, lost := range map[string][]ID{
		"PLAYER CAT": {"CAT-3"}, "key-BOB": {"BOB-2", "CAT-3"}, "LOGINS": players, "HHR": players,
	} {
		s.put(File, whole[:strings.Index(whole, before)])
		s.wantAudit(Audit{Lost: lost})
	}
	must.Do(t, s.Remove(File))
	s.wantAudit(Audit{Missing: true, Lost: players})
}

func TestAnotherLoginsStandsAndTheSpareAddsOnlyWhoIsMissing(t *testing.T) {
	s := serve(t)
	s.put(File, "HHR LOGINS 1\r\nGATE open OLD-1\r\nPLAYER AMY-1 key=other\r\nPLAYER BOB-2\r\n")
	s.wantAudit(Audit{FromSpare: true, Restored: []ID{"CAT-3"}, Waiting: []ID{"BOB-2"}})
	again := must.Get(Open(s, players, quiet))
	for key, want := range map[string]ID{"other": "AMY-1", "key-AMY": "", "key-BOB": "", "key-CAT": "CAT-3"} {
		if id, _ := again.ByKey(key); id != want {
			t.Errorf("%s lets in %q", key, id)
		}
	}
	s.wantAudit(Audit{Waiting: []ID{"BOB-2"}})
}

func TestAnEditCountsWithoutALastLineEnd(t *testing.T) {
	s := serve(t)
	must.Do(t, s.AddKey("AMY-1", "second"))
	s.put(File, strings.TrimSpace(s.contents(File))+" banned=")
	if !must.Get(Open(s, players, quiet)).Account("AMY-1").Banned {
		t.Error("the ban on the last line is lost")
	}
}

func TestFilesErasedOrCutWhileServedComeBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := serve(t)
		must.Do(t, errors.Join(s.Remove(File), s.Remove(SpareFile)))
		must.Do(t, s.AddKey("CAT-3", "second"))
		whole := s.contents(File)
		if !strings.Contains(whole, "key-AMY") || !strings.Contains(whole, "second") || s.contents(SpareFile) != whole {
			t.Errorf("after a change, LOGINS is %q", whole)
		}

		s.put(File, whole[:30])
		ctx, cancel := context.WithTimeout(t.Context(), keepEvery+time.Second)
		defer cancel()
		s.Keep(ctx, func() bool { return true }, nil)
		if s.contents(File) != whole || strings.Count(s.log.String(), "was cut or erased") != 3 {
			t.Errorf("LOGINS is %q, and the log\n%s", s.contents(File), &s.log)
		}
	})
}

func TestAnIdleTracksFilesComeBackToo(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := serve(t)
		whole := s.contents(File)
		news := make(chan struct{})
		go s.Keep(t.Context(), func() bool { return false }, news)
		wantBack := func(when string, after time.Duration) {
			time.Sleep(after)
			synctest.Wait()
			if s.contents(File) != whole {
				t.Errorf("%s, LOGINS is %q", when, s.contents(File))
			}
		}
		s.put(File, whole[:30])
		wantBack("after an hour", keepEveryIdle+keepEvery)
		s.put(File, whole[:30])
		news <- struct{}{}
		wantBack("after news", keepEvery)

		s.put(File, "another's")
		if s.Save() == nil {
			t.Fatal("another's file was written over")
		}
		time.Sleep(time.Minute + time.Second)
		s.put(File, "")
		wantBack("after a failure", keepEvery)
	})
}

func TestAnotherWritersFileIsLeftAlone(t *testing.T) {
	const theirs = "HHR LOGINS 1\r\nGATE open THEIRS-1\r\n"
	s := serve(t)
	s.put(File, theirs)
	err := s.AddKey("CAT-3", "second")
	if !errors.Is(err, ErrNotSaved) || !strings.Contains(err.Error(), "restart") || s.contents(File) != theirs {
		t.Errorf("a change gave %v, and left %q", err, s.contents(File))
	}
}

func TestAWriterThatHasLostTheTrackChangesNothing(t *testing.T) {
	s := serve(t)
	s.OnlyWhile(func() error { return errors.New("another has it") })
	must.Do(t, s.Remove(File))
	err := s.AddKey("CAT-3", "second")
	if _, works := s.ByKey("second"); !errors.Is(err, ErrNotHeld) || works || s.Save() == nil || s.Has(File) {
		t.Errorf("a change gave %v; it works: %v, and LOGINS is there: %v", err, works, s.Has(File))
	}
}

func TestAChangeOnAFullDiskHoldsAndIsSavedLater(t *testing.T) {
	s := serve(t)
	s.full = true
	for _, key := range []string{"second", "third"} {
		err := s.AddKey("CAT-3", key)
		if id, _ := s.ByKey(key); !errors.Is(err, ErrNotSaved) || id != "CAT-3" {
			t.Errorf("the key gave %v, and lets in %q", err, id)
		}
	}
	s.full = false
	must.Do(t, s.Save())
	if !strings.Contains(s.contents(File), "third") || strings.Count(s.log.String(), "\n") != 2 {
		t.Errorf("LOGINS is %q, and the log\n%s", s.contents(File), &s.log)
	}
}

func TestTheFirstReleasesFileOpensWhole(t *testing.T) {
	text := must.Get(os.ReadFile("../../store/testdata/v1/LOGINS"))
	folder := disk.At(t.TempDir())
	must.Do(t, folder.Replace(File, text))
	must.Get(Open(folder, nil, quiet))
	for _, name := range []string{File, SpareFile} {
		if got := must.Get(folder.Read(name, maxFileSize)); !bytes.Equal(got, text) {
			t.Errorf("%s is %q, want %q", name, got, text)
		}
	}
}
