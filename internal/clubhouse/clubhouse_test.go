package clubhouse

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"
	"unicode"

	"hhr/crt"
	"hhr/internal/dev/crttest"
	"hhr/internal/dev/must"
	"hhr/internal/disk"
	"hhr/internal/screen/sound"
)

func wantError(t *testing.T, err error, text string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), text) {
		t.Errorf("got %v, want an error with %q", err, text)
	}
}

func toy(name string, play func(*Env) error) Game {
	return Game{
		Name: name, Key: unicode.ToUpper(rune(name[0])), Title: "The " + name,
		Players: "1 player", Blurb: "All about " + name + ".", Play: play,
	}
}

func TestStorage(t *testing.T) {
	limits := Limits{Files: 2, Bytes: 1024}
	onDisk := &Storage{folder: disk.At(filepath.Join(t.TempDir(), "NEW")), limits: limits}
	badNames := []string{"", "../x", "a/b", `a\b`, "c:x", "ninechars", "a.long", ".x", "nul.sav", "LPT1", "é"}
	for _, s := range []*Storage{MemoryStorage(limits), onDisk} {
		if _, err := s.Read("none"); !errors.Is(err, fs.ErrNotExist) {
			t.Errorf("a missing file gave %v", err)
		}
		for _, name := range badNames {
			wantError(t, s.Write(name, nil), "will not do")
		}
		must.Do(t, s.Write("b.sav", []byte("old")))
		must.Do(t, s.Write("A.BRD", nil))
		must.Do(t, s.Write("B.Sav", []byte("new")))
		wantError(t, s.Write("c", nil), "limit is 2 files")
		wantError(t, s.Write("b.sav", make([]byte, 1025)), "limit of 1 KB")
		data, err := s.Read("b.sav")
		must.Do(t, err)
		must.Do(t, s.Remove("a.brd"))
		must.Do(t, s.Remove("a.brd"))
		if names, err := s.List(""); err != nil || fmt.Sprint(names) != "[B.SAV]" || string(data) != "new" {
			t.Errorf("the storage holds %v, %q, %v", names, data, err)
		}
	}
}

// A fullFolder fails as a real one does when both the write and the close fail.
type fullFolder struct{ disk.Folder }

func (f fullFolder) Replace(name string, _ []byte) error {
	full := &fs.PathError{Op: "write", Path: f.Path(name), Err: errors.New("no space left")}
	return errors.Join(full, full)
}

func TestErrorsHideThePathFromARemotePlayer(t *testing.T) {
	folder := disk.At(t.TempDir())
	must.Do(t, folder.Replace("BIG", make([]byte, 1025)))
	s := &Storage{folder: fullFolder{folder}, limits: Limits{Files: 2, Bytes: 1024}, hidePath: true}
	_, tooBig := s.Read("BIG")
	for want, err := range map[string]error{
		"cannot read BIG: it is over the limit of 1 KB": tooBig,
		"cannot save NEW: no space left":                s.Write("NEW", nil),
	} {
		if fmt.Sprint(err) != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestRemotePlayersAreKeptApart(t *testing.T) {
	l := &Launcher{Dir: t.TempDir()}
	env := func(remote string) *Env { return l.env(nil, Game{Name: "darts"}, Player{Remote: remote}) }
	host, amy, bob := env(""), env("1"), env("2")
	must.Do(t, host.Files.Write("STABLE", nil))
	must.Do(t, os.WriteFile(filepath.Join(host.Files.Where(""), "edited.txt"), []byte("by hand"), 0o600))
	if data, err := amy.Files.Read("EDITED.TXT"); err != nil || string(data) != "by hand" {
		t.Errorf("the host's file reads as %q, %v", data, err)
	}
	if !errors.Is(amy.Files.Write("STABLE", nil), ErrReadOnly) || !errors.Is(amy.Files.Remove("STABLE"), ErrReadOnly) {
		t.Error("a remote player changed the host's files")
	}
	must.Do(t, amy.Saves.Write("GAME", nil))
	if _, err := bob.Saves.Read("GAME"); !errors.Is(err, fs.ErrNotExist) || strings.Contains(err.Error(), l.Dir) {
		t.Errorf("another's save gave %v", err)
	}
}

func TestScoresFromManySessions(t *testing.T) {
	l := &Launcher{Dir: t.TempDir()}
	scores := func() *Scores { return l.env(nil, Game{Name: "darts"}, Player{}).Scores }
	var sessions sync.WaitGroup
	for i := range 15 {
		sessions.Go(func() {
			if _, err := scores().Add(Result{Player: "Zoë, \"Z\"\x1b\n", Score: int64(i), Note: "£5"}); err != nil {
				t.Error(err)
			}
		})
	}
	sessions.Wait()
	all, err := scores().All()
	if err != nil || len(all) != tableSize {
		t.Fatal(all, err)
	}
	for i, r := range all {
		if r.Score != int64(14-i) || r.Player != `Zoë, "Z"` || r.Note != "£5" {
			t.Errorf("place %d is %+v", i+1, r)
		}
	}
	for _, try := range []struct {
		table string
		score int64
		place int
	}{{"", 5, 0}, {"", 14, 2}, {"Pro", -1, 1}} {
		if place, err := scores().Add(Result{Table: try.table, Score: try.score}); err != nil || place != try.place {
			t.Errorf("%+v came in at %d, %v", try, place, err)
		}
	}
}

func TestTheNumberOfTablesIsLimited(t *testing.T) {
	scores := MemoryEnv(nil).Scores
	for table := range maxTables {
		must.Get(scores.Add(Result{Table: fmt.Sprint(table)}))
	}
	_, err := scores.Add(Result{Table: "one more"})
	wantError(t, err, "only 12 tables")
	if place := must.Get(scores.Add(Result{Table: "11"})); place != 2 {
		t.Errorf("an equal score in the last table came in at %d", place)
	}
}

func TestDamagedScoresAreLeftAlone(t *testing.T) {
	for text, want := range map[string]string{
		"HHR BEST RESULTS 2\r\n":                                 "BEST: line 1",
		scoresFormat.String() + "\r\n1989-05-06,1,,,,,extra\r\n": "line 2: wrong number of fields",
		scoresFormat.String() + "\r\n\r\nx,1,,,,\r\n":            "BEST: line 3",
	} {
		s := MemoryEnv(nil).Scores
		must.Do(t, s.storage.Write(scoresFile, []byte(text)))
		_, err := s.Add(Result{})
		wantError(t, err, want)
		if after, _ := s.storage.Read(scoresFile); string(after) != text {
			t.Errorf("%q became %q", text, after)
		}
	}
}

func FuzzScores(f *testing.F) {
	f.Add("1989-05-06,12,Easy,Amy,\x9c12,\"a,b\"\r\n")
	f.Fuzz(func(t *testing.T, body string) {
		results, err := parseScores([]byte(scoresFormat.String() + "\n" + body))
		if err != nil {
			return
		}
		data := formatScores(results)
		if again, err := parseScores(data); err != nil || len(again) != len(results) {
			t.Fatalf("%q does not read back: %v", data, err)
		}
	})
}

func TestMenu(t *testing.T) {
	l := &Launcher{Dir: t.TempDir(), Games: []Game{
		toy("darts", func(e *Env) error {
			result := Result{Table: "Easy", Player: e.Player, Score: 180, Date: crttest.Epoch}
			if _, err := e.Scores.Add(result); err != nil {
				return err
			}
			return e.ShowBest("Darts")
		}),
		toy("quoits", func(*Env) error { return errors.New("the pegs are lost") }),
	}}
	s := crttest.Start(t, func(c *crt.Console) error { return l.Menu(c, Player{Name: "Amy"}) })
	s.Press(crt.Up)
	s.Want("All about quoits.")
	if s.LastTune() != string(sound.Clubhouse) {
		t.Errorf("the menu plays %q", s.LastTune())
	}
	s.Type("b")
	if s.LastTune() != "" {
		t.Errorf("%q plays on beyond the menu", s.LastTune())
	}
	s.Want("THE QUOITS", "The board is bare")
	s.Press(crt.Esc, crt.Enter)
	s.Want("the pegs are lost")
	s.Press(crt.Enter)
	s.ClickOn("The darts")
	s.Golden("best")
	s.Press(crt.Esc)
	s.Golden("menu")
	s.Type("d")
	s.Press(crt.Ctrl('C'))
	if err := s.Result(); !errors.Is(err, crt.ErrInterrupt) {
		t.Errorf("Ctrl-C gave %v", err)
	}
}

func TestATitleNoteIsOnTheMenuButInNoGame(t *testing.T) {
	const note = "Next race Sat 20:00 UTC, in 7h"
	darts := toy("darts", func(e *Env) error { return e.Console.Page("DARTS", "") })
	l := &Launcher{Dir: t.TempDir(), Games: []Game{darts}}
	s := crttest.Start(t, func(c *crt.Console) error {
		defer c.NoteInTitle(func() ([]string, time.Duration) { return []string{note}, 0 })()
		return l.Menu(c, Player{Name: "Amy"})
	})
	s.Want(note)
	s.Type("d")
	s.WantNot(note)
}
