package files_test

import (
	"errors"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"

	"hhr/internal/clubhouse"
	"hhr/internal/clubhouse/baron"
	"hhr/internal/clubhouse/baron/files"
	"hhr/internal/clubhouse/baron/robot"
	"hhr/internal/dev/must"
	"hhr/internal/text/textfile"
)

func TestEverythingShippedLoads(t *testing.T) {
	s := files.New(clubhouse.MemoryStorage(clubhouse.LocalLimits))
	games, boards := must.Get(s.List(files.Games)), must.Get(s.List(files.Boards))
	if len(games) != 6 || len(boards) != 3 {
		t.Errorf("shipped: %v and %v", games, boards)
	}
	for _, item := range games {
		if l := must.Get(s.LoadGame(item.Name)); l.LogErr != nil || l.Logging() != (item.Name == "ODDITY") {
			t.Errorf("%s: logging %v, %v", item.Name, l.Logging(), l.LogErr)
		}
	}
	turf := must.Get(s.LoadBoard(files.Standard))
	if must.Get(s.LoadBoard("PLANETS")).Fingerprint() != turf.Fingerprint() {
		t.Error("PLANETS should differ only in its words")
	}
	reverse := must.Get(s.LoadBoard("REVERSE"))
	if reverse.Squares[1] != turf.Squares[39] || reverse.HouseCost(1) != 200 {
		t.Errorf("REVERSE begins with %+v", reverse.Squares[1])
	}
}

func TestALogOutOfStepWithItsGame(t *testing.T) {
	own := clubhouse.MemoryStorage(clubhouse.LocalLimits)
	s := files.New(own)
	m := &must.Get(s.LoadGame("ODDITY")).Match
	save := func() []byte {
		must.Do(t, s.SaveGame("X", m))
		return must.Get(own.Read("X.SAV"))
	}
	reload := func(text []byte) *files.Loaded {
		must.Do(t, own.Write("X.SAV", text))
		return must.Get(s.LoadGame("X"))
	}
	lines, older := len(m.Log.Lines), save()
	must.Get(m.Play(robot.Move(&m.Game)))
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
	s := files.New(clubhouse.MemoryStorage(clubhouse.Limits{Files: 5, Bytes: 12_000}))
	m := &must.Get(s.LoadGame("ODDITY")).Match
	if err := s.SaveGame("X", m); err == nil || !strings.Contains(err.Error(), "X.LOG") {
		t.Errorf("got %v, want the log refused", err)
	}
	if l := must.Get(s.LoadGame("X")); l.Game.Turns != m.Game.Turns || l.LogErr != nil {
		t.Errorf("turn %d, %v", l.Game.Turns, l.LogErr)
	}
}

func TestCheckTellsOfAGuessedCharacterSet(t *testing.T) {
	own := clubhouse.MemoryStorage(clubhouse.LocalLimits)
	s := files.New(own)
	board := must.Get(files.FactoryBoard())
	board.Title = "Café"
	must.Do(t, s.SaveBoard("MINE", board))
	file := "MINE" + string(files.Boards)
	must.Do(t, s.Check(file))
	must.Do(t, own.Write(file, must.Get(charmap.Windows1252.NewEncoder().Bytes(must.Get(own.Read(file))))))
	guess, ok := errors.AsType[*textfile.Guess](s.Check(file))
	if !ok || guess.Set != "Windows-1252" || !strings.Contains(guess.Example, "Café") {
		t.Errorf("got %v", guess)
	}
}

func TestNamesArePlain(t *testing.T) {
	for typed, want := range map[string]string{
		" feb10a ": "FEB10A", "x.sav": "X", "../X": "", "A/B": "", "X.BRD": "", "": "", "NINELETTER": "", "con": "",
	} {
		if got, err := files.Games.Name(typed); got != want || (err == nil) != (want != "") {
			t.Errorf("%q gives %q, %v", typed, got, err)
		}
	}
}

func TestKeptOptions(t *testing.T) {
	s := files.New(clubhouse.MemoryStorage(clubhouse.LocalLimits))
	options := must.Get(s.Options())
	options[baron.Interest] = 7
	if err := s.KeepOptions(options); err != nil || must.Get(s.Options()) != options {
		t.Errorf("they were not kept (%v)", err)
	}
}
