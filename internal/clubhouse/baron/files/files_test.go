package files_test

import (
	"strings"
	"testing"

	"hhr/internal/clubhouse"
	"hhr/internal/clubhouse/baron"
	"hhr/internal/clubhouse/baron/files"
	"hhr/internal/clubhouse/baron/robot"
)

func must[T any](v T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return v
	}
}

func TestEverythingShippedLoads(t *testing.T) {
	s := files.New(clubhouse.MemoryShelf(clubhouse.LocalLimits))
	games, boards := must(s.List(files.Games))(t), must(s.List(files.Boards))(t)
	if len(games) != 6 || len(boards) != 3 {
		t.Errorf("shipped: %v and %v", games, boards)
	}
	for _, item := range games {
		if l := must(s.LoadGame(item.Name))(t); l.LogErr != nil || l.Logging() != (item.Name == "ODDITY") {
			t.Errorf("%s: logging %v, %v", item.Name, l.Logging(), l.LogErr)
		}
	}
	turf := must(s.LoadBoard(files.Standard))(t)
	if must(s.LoadBoard("PLANETS"))(t).Fingerprint() != turf.Fingerprint() {
		t.Error("PLANETS should differ only in its words")
	}
	if reverse := must(s.LoadBoard("REVERSE"))(t); reverse.Squares[1] != turf.Squares[39] || reverse.HouseCost(1) != 200 {
		t.Errorf("REVERSE begins with %+v", reverse.Squares[1])
	}
}

func TestALogOutOfStepWithItsGame(t *testing.T) {
	own := clubhouse.MemoryShelf(clubhouse.LocalLimits)
	s := files.New(own)
	m := &must(s.LoadGame("ODDITY"))(t).Match
	save := func() []byte {
		if err := s.SaveGame("X", m); err != nil {
			t.Fatal(err)
		}
		return must(own.Read("X.SAV"))(t)
	}
	reload := func(text []byte) *files.Loaded {
		if err := own.Write("X.SAV", text); err != nil {
			t.Fatal(err)
		}
		return must(s.LoadGame("X"))(t)
	}
	lines, older := len(m.Log.Lines), save()
	must(m.Play(robot.Move(&m.Game)))(t)
	newer := save()
	if l := reload(older); !l.Logging() || len(l.Log.Lines) != lines {
		t.Errorf("after a crash between the two files: %v", l.LogErr)
	}
	m.Log.Lines = m.Log.Lines[:5]
	save()
	if l := reload(newer); l.Log != nil || l.LogErr == nil || !strings.Contains(l.LogErr.Error(), "X.LOG") {
		t.Errorf("with another game's log: %v", l.LogErr)
	}
}

func TestAGameIsSavedEvenIfItsLogIsNot(t *testing.T) {
	s := files.New(clubhouse.MemoryShelf(clubhouse.Limits{Files: 5, Bytes: 12_000}))
	m := &must(s.LoadGame("ODDITY"))(t).Match
	if err := s.SaveGame("X", m); err == nil || !strings.Contains(err.Error(), "X.LOG") {
		t.Errorf("got %v, want the log refused", err)
	}
	if l := must(s.LoadGame("X"))(t); l.Game.Turns != m.Game.Turns || l.LogErr != nil {
		t.Errorf("turn %d, %v", l.Game.Turns, l.LogErr)
	}
}

func TestNamesArePlain(t *testing.T) {
	for typed, want := range map[string]string{" feb10a ": "FEB10A", "x.sav": "X", "../X": "", "A/B": "", "X.BRD": "", "": "", "NINELETTER": "", "con": ""} {
		if got, err := files.Games.Name(typed); got != want || (err == nil) != (want != "") {
			t.Errorf("%q gives %q, %v", typed, got, err)
		}
	}
}

func TestKeptOptions(t *testing.T) {
	s := files.New(clubhouse.MemoryShelf(clubhouse.LocalLimits))
	options := must(s.Options())(t)
	options[baron.Interest] = 7
	if err := s.KeepOptions(options); err != nil || must(s.Options())(t) != options {
		t.Errorf("they were not kept (%v)", err)
	}
}
