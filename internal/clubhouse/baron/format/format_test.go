package format_test

import (
	"bytes"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"hhr/data"
	"hhr/internal/clubhouse/baron"
	"hhr/internal/clubhouse/baron/format"
	"hhr/internal/clubhouse/baron/robot"
	"hhr/internal/dev/barontest"
	"hhr/internal/dev/must"
)

func shipped(t testing.TB, name string) string {
	t.Helper()
	text, err := fs.ReadFile(data.FS, "baron/"+name)
	must.Do(t, err)
	return string(text)
}

// same reports whether two games are alike, each on its own copy of a board.
func same(a, b baron.Game) bool {
	boards := *a.Board == *b.Board
	a.Board = b.Board
	return boards && a == b
}

func TestEveryKindOfPositionSurvivesSaving(t *testing.T) {
	board := barontest.Board(t)
	seen := map[baron.Phase]int{}
	for seed := range 12 {
		rng := baron.Stream(seed)
		m := baron.Match{Game: *barontest.Game(t, board, 2+seed%7, uint64(seed))}
		g := &m.Game
		m.OpenLog()
		for g.Phase() != baron.Over && g.Turns < 200 {
			move := robot.Move(g)
			if rng.Below(3) == 0 {
				move = barontest.RandomMove(g, &rng)
			}
			if _, err := m.Play(move); err != nil {
				continue
			}
			seen[g.Phase()]++
			if seen[g.Phase()] > 20 && g.Estate == 0 && g.SentBy == baron.Cash && rng.Below(40) > 0 {
				continue
			}
			text := format.WriteSave(format.Save{Game: *g, Seconds: 61})
			if s, err := format.ReadSave("X.SAV", text); err != nil || !same(s.Game, *g) || s.Seconds != 61 {
				t.Fatalf("game %d comes back changed (%v):\n%s", seed, err, text)
			}
		}
		log := must.Get(format.ReadLog("X.LOG", format.WriteLog(m.Log)))
		told := slices.EqualFunc(log.Lines, m.Log.Lines, func(a, b baron.Line) bool { return a.Text == b.Text })
		if end, err := log.At(board, len(log.Lines)); err != nil || end != *g || !told {
			t.Fatalf("the log of game %d comes back changed (%v)", seed, err)
		}
	}
	for phase := range baron.Over + 1 {
		if seen[phase] == 0 {
			t.Errorf("phase %d was never saved", phase)
		}
	}
}

func TestVersion1StillLoads(t *testing.T) {
	saveText, logText := must.Get(os.ReadFile("testdata/V1.SAV")), must.Get(os.ReadFile("testdata/V1.LOG"))
	s := must.Get(format.ReadSave("V1.SAV", saveText))
	g := &s.Game
	if p := g.Players[2]; p.Name != "Duchess" || p.Cash != 2345 || !p.Auto || g.Lots[9].Houses != baron.Hotel ||
		!g.Lots[15].Mortgaged || g.Pot != 100 || g.Turns != 31 || !s.LogOpen || s.LogLines != 165 {
		t.Errorf("read as %+v", s)
	}
	log := must.Get(format.ReadLog("V1.LOG", logText))
	if !bytes.Equal(format.WriteSave(*s), saveText) || !bytes.Equal(format.WriteLog(log), logText) {
		t.Error("the game or its log is written again with other bytes")
	}
	if end, err := log.At(g.Board, s.LogLines); err != nil || end != *g {
		t.Errorf("the log no longer leads to its game (%v)", err)
	}
}

func TestBoardsAreReadAsPeopleSaveThem(t *testing.T) {
	clean := strings.ReplaceAll(shipped(t, "TURF.BRD"), "Pony Ring", "Café Ring")
	want := must.Get(format.ReadBoard("B", []byte(clean)))
	encode := func(e encoding.Encoding) string { return must.Get(e.NewEncoder().String(clean)) }
	capitals := strings.NewReplacer("\nsquare", "\nSQUARE", " blue ", " Blue ", "TURF BARON BOARD", "Turf Baron board")
	lines := strings.SplitAfter(clean, "\n")
	slices.Reverse(lines[1:])
	for name, text := range map[string]string{
		"LF":            strings.ReplaceAll(clean, "\r", ""),
		"CR":            strings.ReplaceAll(clean, "\n", ""),
		"BOM":           "\uFEFF" + clean,
		"Ctrl-Z":        clean + "\x1a",
		"no last break": strings.TrimSpace(clean),
		"UTF-16":        encode(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)),
		"Windows":       encode(charmap.Windows1252),
		"DOS":           encode(charmap.CodePage437),
		"tabs":          regexp.MustCompile(`( \d+) `).ReplaceAllString(clean, "$1\t\t"),
		"margins":       "\n; mine\n" + strings.ReplaceAll(clean, "\r\n", " \t\r\n\r\n  "),
		"capitals":      capitals.Replace(clean),
		"dollars":       strings.Replace(clean, " 1700 2000 ", " $1,700 2,000.00 ", 1),
		"curly quotes":  strings.ReplaceAll(clean, "'", "’"),
		"another order": strings.Join(lines, ""),
	} {
		if got, err := format.ReadBoard("B", []byte(text)); err != nil || *got != *want {
			t.Errorf("%s: read differently (%v)", name, err)
		}
	}
}

func TestDamageGetsItsFileLineAndCause(t *testing.T) {
	readers := map[string]func(string, []byte) error{
		"TURF.BRD":   func(n string, b []byte) error { _, err := format.ReadBoard(n, b); return err },
		"ODDITY.SAV": func(n string, b []byte) error { _, err := format.ReadSave(n, b); return err },
		"ODDITY.LOG": func(n string, b []byte) error { _, err := format.ReadLog(n, b); return err },
	}
	for _, c := range []struct{ file, from, to, cause string }{
		{"TURF.BRD", "BOARD 1", "BOARD 2", "newer version"},
		{"TURF.BRD", "BOARD 1", "GAME 1", "should begin with TURF BARON BOARD 1"},
		{"TURF.BRD", "chance 2 t24", "chance 2 t44", `Bad code "t44"`},
		{"TURF.BRD", "chance 10 tJ", "chance 10 TJ", "write tJ"},
		{"TURF.BRD", "chest 5 JFF", "chest 5 JF", "Only one JF"},
		{"TURF.BRD", "chest 16", "chest 17", "from 1 to 16"},
		{"TURF.BRD", "square 3 brown", "square 1 brown", "square 1 is on line"},
		{"TURF.BRD", "square 3 brown", "square 3 beige", "one of brown, sky"},
		{"TURF.BRD", "3 brown 60 4 ", "3 brown 60 ", `"hotel" should be a whole number`},
		{"TURF.BRD", "3 brown 60 4 ", "3 brown 60 4 4 ", "not a number"},
		{"TURF.BRD", "3 brown 60", "3 brown 0", "at least $1"},
		{"TURF.BRD", "3 brown 60", "3 brown 6,0", "whole number"},
		{"TURF.BRD", "20 rest", "20 jail", "square 10 the jail"},
		{"TURF.BRD", "Pony Ring", "Pony Ring of Great Renown", "limit is 20"},
		{"TURF.BRD", "houses 50", "horses 50", `no line begins with "horses"`},
		{"ODDITY.SAV", "lot 3 2 1", "lot 3 2 6", "from 0 to 5"},
		{"ODDITY.SAV", "lot 3 2 1", "lot 3 7 1", "nobody in the game"},
		{"ODDITY.SAV", "lot 3 2 1", "lot 4 2 0", "cannot be owned"},
		{"ODDITY.SAV", "player 1 P", "player 1 PP", "limit is 1"},
		{"ODDITY.SAV", "turn 1 rolling", "turn 5 rolling", "belongs to nobody"},
		{"ODDITY.SAV", "turn 1 rolling", "turn 1 reading", "no card"},
		{"ODDITY.LOG", "2 build 3 ", "2 build 9 ", "not yours"},
	} {
		text := shipped(t, c.file)
		before, after, _ := strings.Cut(text, c.from)
		place := regexp.MustCompile(c.file + `\D+` + strconv.Itoa(1+strings.Count(before, "\n")) + `\D`)
		err := readers[c.file](c.file, []byte(before+c.to+after))
		if err == nil || !place.MatchString(err.Error()) || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%q: got %v, want %v and %q", c.to, err, place, c.cause)
		}
	}
	for file, read := range readers {
		text := []byte(shipped(t, file))
		for n := 0; n < len(text)-100; n += 97 {
			if err := read(file, text[:n]); err == nil || !strings.Contains(err.Error(), file) {
				t.Errorf("%s cut to %d bytes: %v", file, n, err)
			}
		}
	}
}

func TestCashChangedInAnEditorUnranksTheGame(t *testing.T) {
	text := strings.Replace(shipped(t, "SOLO.SAV"), "hand in 1500", "hand in 9000", 1)
	if s, err := format.ReadSave("S", []byte(text)); err != nil || s.Game.Players[0].Cash != 9000 || !s.Game.Unranked {
		t.Errorf("got %+v, %v", s, err)
	}
}

func FuzzReadBoard(f *testing.F) {
	f.Add([]byte(shipped(f, "TURF.BRD")))
	f.Fuzz(func(t *testing.T, text []byte) {
		b, err := format.ReadBoard("B", text)
		if err != nil {
			return
		}
		if again, err := format.ReadBoard("B", format.WriteBoard(b)); err != nil || *again != *b {
			t.Fatalf("it does not survive saving (%v)", err)
		}
		playOn(t, barontest.Game(t, b, 3, 1))
	})
}

func FuzzReadSave(f *testing.F) {
	text := []byte(shipped(f, "ODDITY.SAV"))
	for _, more := range []string{
		"",
		"debt 1 1 2 900 rent 1\n",
		"auction lot 11 5 2 3 - - - - - - - -\nestate 13\n",
		"offer 1 2 5 none - - 0 0 0 15 - - 0 0\n",
	} {
		f.Add(bytes.Replace(text, []byte("pot "), []byte(more+"pot "), 1))
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		if s, err := format.ReadSave("S", text); err == nil {
			playOn(t, &s.Game)
		}
	})
}

func FuzzReadLog(f *testing.F) {
	f.Add([]byte(shipped(f, "ODDITY.LOG")))
	f.Fuzz(func(_ *testing.T, text []byte) {
		if log, err := format.ReadLog("L", text); err == nil {
			must.Get(log.At(log.Start.Board, len(log.Lines)))
		}
	})
}

func FuzzReadOptions(f *testing.F) {
	f.Add(format.WriteOptions(baron.FactoryOptions()))
	f.Fuzz(func(t *testing.T, text []byte) {
		options, _ := format.ReadOptions("O", text)
		if again, err := format.ReadOptions("O", format.WriteOptions(options)); err != nil || again != options {
			t.Fatalf("%v comes back as %v, %v", options, again, err)
		}
	})
}

// playOn sees that whatever was accepted can be played.
func playOn(t *testing.T, g *baron.Game) {
	for moves := 0; moves < 200 && g.Count > 1 && g.Phase() != baron.Over; moves++ {
		m := robot.Move(g)
		if _, err := g.Play(m); err != nil {
			t.Fatalf("%+v: %v", m, err)
		}
	}
}
