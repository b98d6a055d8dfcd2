package store

import (
	"bytes"
	"flag"
	"math/rand/v2"
	"strings"
	"testing"

	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/disk"
	"hhr/internal/game"
)

var full = flag.Bool("full", false, "inject faults through a whole meet of ten races")

// thin is the thinning that leaves a track just enough horses for a meet.
const thin = 12

func wantError(t testing.TB, err error, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if err == nil || !strings.Contains(err.Error(), phrase) {
			t.Fatalf("got %v, want %q", err, phrase)
		}
	}
}

// digest is all of a state, in a form that can be compared.
func digest(state *game.State) string {
	text := bytes.NewBuffer(encodeRegister(header{}, state.Horses))
	if err := writeState(text, stateFile, stateEnd{}, state); err != nil {
		panic(err)
	}
	return text.String()
}

// A fixture is a track being played as the office plays it.
type fixture struct {
	meettest.Marshall
	*Store
}

func play(t testing.TB, f disk.Folder, state *game.State) fixture {
	t.Helper()
	s, err := Create(f, state)
	must.Do(t, err)
	return fixtureOf(t, s, state)
}

func resume(t testing.TB, f disk.Folder) fixture {
	t.Helper()
	s, err := Open(f)
	must.Do(t, err)
	return fixtureOf(t, s, must.Get(s.Load()))
}

func fixtureOf(t testing.TB, s *Store, state *game.State) fixture {
	t.Cleanup(func() { must.Do(t, s.Close()) })
	return fixture{meettest.Marshall{T: t, State: state, Keep: func(events []game.Event) {
		must.Do(t, s.Append([][]game.Event{events}))
		if result, ok := resultIn(events); ok {
			must.Do(t, s.SaveResult(result))
			must.Do(t, s.Fold(state))
		}
	}}, s}
}

func resultIn(events []game.Event) (game.Result, bool) {
	for _, e := range events {
		if result, ok := game.ResultOf(e); ok {
			return result, true
		}
	}
	return game.Result{}, false
}

// midMeet leaves a closed track with one race archived, and the bets on the
// next in its journal. It returns the digest of that state.
func midMeet(t testing.TB, f disk.Folder) string {
	t.Helper()
	x := play(t, f, meettest.Thinned(t, thin))
	x.Seat()
	x.Open()
	x.Run()
	x.Open()
	must.Do(t, x.Close())
	return digest(x.State)
}

func midMeetInMemory(t testing.TB) (*disk.Memory, string) {
	m := new(disk.Memory)
	state := midMeet(t, m)
	must.Do(t, m.Flush())
	return m, state
}

// clone copies a folder that has nothing unsynced.
func clone(m *disk.Memory) *disk.Memory { return m.PowerCut(rand.New(rand.NewPCG(0, 0))) }

func fileOf(f disk.Folder, name string) string { return string(must.Get(f.Read(name, maxJournalSize))) }

func rewrite(t testing.TB, f disk.Folder, name string, change func(string) string) {
	t.Helper()
	must.Do(t, f.Write(name, 0, []byte(change(fileOf(f, name)))))
	must.Do(t, f.Flush())
}

func backupOf(t testing.TB, r Reader, secrets bool) []byte {
	t.Helper()
	var backup bytes.Buffer
	must.Do(t, r.Backup(&backup, secrets, nil))
	return backup.Bytes()
}

func restore(f disk.Folder, name string, backup []byte) (kept string, err error) {
	return Restore(f, name, disk.FileOf(backup), nil)
}

func appending(more string) func(string) string {
	return func(text string) string { return text + more }
}

func replacing(t testing.TB, old, by string) func(string) string {
	return func(text string) string {
		if !strings.Contains(text, old) {
			t.Fatalf("no %q to replace", old)
		}
		return strings.Replace(text, old, by, 1)
	}
}

// allFiles returns every file of a track by name.
func allFiles(f disk.Folder) map[string]string {
	files := map[string]string{}
	for _, name := range must.Get(listFiles(f, coreKind, historyKind, clubKind, secretKind)) {
		files[name] = fileOf(f, name)
	}
	return files
}

// wantState fails the test unless the track opens in the given state, and passes its audit.
func wantState(t testing.TB, f disk.Folder, want string) {
	t.Helper()
	x := resume(t, f)
	must.Do(t, x.Close())
	if digest(x.State) != want {
		t.Fatal("the track is not in the state that it should be")
	}
	report, err := Read(f).Check(nil)
	must.Do(t, err)
	if len(report.Findings) > 0 || report.Records != x.journal.last {
		t.Fatalf("the audit read %d records of %d, and found %+v", report.Records, x.journal.last, report.Findings)
	}
}
