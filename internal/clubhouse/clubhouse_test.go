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

	"hhr/crt"
	"hhr/internal/dev/crttest"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError(t *testing.T, err error, text string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), text) {
		t.Errorf("got %v, want an error with %q", err, text)
	}
}

type toy struct {
	name string
	play func(*Env) error
}

func (g toy) Play(e *Env) error          { return g.play(e) }
func (toy) Check(*Storage, string) error { return nil }
func (g toy) Info() Info {
	return Info{Name: g.name, Key: rune(g.name[0] &^ ' '), Title: "The " + g.name, Players: "1 player", Blurb: "All about " + g.name + "."}
}

func TestShelves(t *testing.T) {
	limits := Limits{Files: 2, Bytes: 1024}
	for _, s := range []*Storage{MemoryStorage(limits), {medium: folder{path: filepath.Join(t.TempDir(), "NEW")}, limits: limits}} {
		if _, err := s.Read("none"); !errors.Is(err, fs.ErrNotExist) {
			t.Errorf("a missing file gave %v", err)
		}
		for _, name := range []string{"", "../x", "a/b", `a\b`, "c:x", "ninechars", "a.long", ".x", "nul.sav", "LPT1", "é"} {
			wantError(t, s.Write(name, nil), "will not do")
		}
		must(t, s.Write("b.sav", []byte("old")))
		must(t, s.Write("A.BRD", nil))
		must(t, s.Write("B.Sav", []byte("new")))
		wantError(t, s.Write("c", nil), "limit is 2 files")
		wantError(t, s.Write("b.sav", make([]byte, 1025)), "limit of 1 KB")
		data, err := s.Read("b.sav")
		must(t, err)
		must(t, s.Remove("a.brd"))
		must(t, s.Remove("a.brd"))
		if names, err := s.List(""); err != nil || fmt.Sprint(names) != "[B.SAV]" || string(data) != "new" {
			t.Errorf("the storage holds %v, %q, %v", names, data, err)
		}
	}
}

func TestRemoteGuestsAreKeptApart(t *testing.T) {
	l, info := &Launcher{Dir: t.TempDir()}, Info{Name: "darts"}
	host, amy, bob := l.env(nil, info, Player{}), l.env(nil, info, Player{Remote: "1"}), l.env(nil, info, Player{Remote: "2"})
	must(t, host.Files.Write("STABLE", nil))
	must(t, os.WriteFile(strings.TrimSuffix(host.Files.Where("X"), "X")+"edited.txt", []byte("by hand"), 0o600))
	if data, err := amy.Files.Read("EDITED.TXT"); err != nil || string(data) != "by hand" {
		t.Errorf("the host's file reads as %q, %v", data, err)
	}
	if !errors.Is(amy.Files.Write("STABLE", nil), ErrReadOnly) || !errors.Is(amy.Files.Remove("STABLE"), ErrReadOnly) {
		t.Error("a remote player changed the host's files")
	}
	must(t, amy.Saves.Write("GAME", nil))
	if _, err := bob.Saves.Read("GAME"); !errors.Is(err, fs.ErrNotExist) || strings.Contains(err.Error(), l.Dir) {
		t.Errorf("another's save gave %v", err)
	}
}

func TestScoresFromManySessions(t *testing.T) {
	l := &Launcher{Dir: t.TempDir()}
	scores := func() *Scores { return l.env(nil, Info{Name: "darts"}, Player{}).Scores }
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
	if err != nil || len(all) != TableSize {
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

func TestDamagedScoresAreLeftAlone(t *testing.T) {
	for text, want := range map[string]string{
		"HHR BEST RESULTS 2\r\n":             "BEST: line 1",
		scoresHeader + "\r\n\r\nx,1,,,,\r\n": "BEST: line 3",
	} {
		s := MemoryEnv(nil).Scores
		must(t, s.storage.Write(scoresFile, []byte(text)))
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
		results, err := parseScores([]byte(scoresHeader + "\n" + body))
		if err != nil {
			return
		}
		data, err := formatScores(results)
		must(t, err)
		if again, err := parseScores(data); err != nil || len(again) != len(results) {
			t.Fatalf("%q does not read back: %v", data, err)
		}
	})
}

func TestMenu(t *testing.T) {
	l := &Launcher{Dir: t.TempDir(), Games: []Game{
		toy{"darts", func(e *Env) error {
			if _, err := e.Scores.Add(Result{Table: "Easy", Player: e.Player, Score: 180, Date: crttest.Epoch}); err != nil {
				return err
			}
			return e.ShowBest("Darts")
		}},
		toy{"quoits", func(*Env) error { return errors.New("the pegs are lost") }},
	}}
	s := crttest.Start(t, func(c *crt.Console) error { return l.Menu(c, Player{Name: "Amy"}) })
	s.Press(crt.Up)
	s.Want("All about quoits.")
	s.Type("b")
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
