package cribbage

import (
	"bytes"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"hhr/internal/dev/must"
)

func fixture(t testing.TB) []byte {
	t.Helper()
	data, err := os.ReadFile("testdata/midhand-v1.sav")
	must.Do(t, err)
	return data
}

func TestVersion1ResumesMidHand(t *testing.T) {
	s := must.Get(Decode(fixture(t)))
	if !bytes.Equal(s.Encode(), fixture(t)) {
		t.Errorf("written again as:\n%s", s.Encode())
	}
	move(t, s.Game, "JS 8H . 5H 7C 6D 8S . . .")
	if got, want := s.Game.View(Human).Score, [2]int{58 + 3 + 17, 63 + 2 + 4 + 1 + 12 + 4}; got != want {
		t.Errorf("the deal ended at %v, want %v", got, want)
	}
}

func TestEveryMoveSurvivesSaving(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	for i := range 10 {
		s := NewSave()
		s.Game = New(Options{Target: ShortGame, Muggins: i%2 == 0}, rng)
		for ; s.Game.phase != GameOver; anyMove(t, s.Game, rng) {
			back, err := Decode(s.Encode())
			if err != nil {
				t.Fatalf("%v in:\n%s", err, s.Encode())
			}
			if diff := cmp.Diff(s, back, cmp.AllowUnexported(Game{}, side{}), cmpopts.EquateEmpty()); diff != "" {
				t.Fatal(diff)
			}
		}
		if back, err := Decode(s.Encode()); err != nil || back.Game != nil {
			t.Fatalf("a finished game came back as %v, %v", back, err)
		}
	}
}

func TestEditedSavesRead(t *testing.T) {
	clean := string(fixture(t))
	for name, text := range map[string]string{
		"LF":         strings.ReplaceAll(clean, "\r", ""),
		"CR":         strings.ReplaceAll(clean, "\n", ""),
		"BOM and ^Z": "\ufeff" + clean + "\x1a",
		"upper case": strings.ToUpper(clean),
		"spaced":     strings.NewReplacer(" ", " \t", ":", " :", "\r\n", " \r\n\r\n").Replace(clean),
	} {
		if s, err := Decode([]byte(text)); err != nil || string(s.Encode()) != clean {
			t.Errorf("%s: misread, or %v", name, err)
		}
	}
}

func TestDamagedSavesAreExplained(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{"CRIBBAGE 1", "CRIBBAGE 2", "newer version"},
		{"CRIBBAGE 1", "PUNTER 1", "line 1"},
		{"end\r\n", "", "cut short"},
		{"end\r\n", strings.Repeat(" ", maxSave), "16 KB"},
		{"sound: yes\r\n", "", "there is no line for sound"},
		{"sound: yes", "sound: loud", "line 5"},
		{"sound: yes", "next level: novice", "line 5: next level is on line 3 already"},
		{"sound: yes", "colour: yes", `line 5: no line begins with "colour"`},
		{"sound: yes", "sound: yes\x00", "not plain text"},
		{"next length: 121", "next length: 100", "not one of 61, 121"},
		{"game shown: 0\r\n", "", "there is no line for game shown"},
		{"starter: 5S", "starter: 5S 6S", "one card"},
		{"2 1 0", "2 -1 0", "line 6"},
		{"starter: 5S", "starter: 5X", `"5x" is not a card`},
		{"starter: 5S", "starter: 5H", "twice"},
		{"starter: 5S", "starter:", "missing"},
		{"4C 9D", "4C 9C", "neither hand"},
		{"6D JS", "6D", "number of cards"},
		{"58 50", "121 50", "peg"},
		{"down: 0", "down: 3", "count"},
		{"phase: play", "phase: show", "phase"},
	} {
		_, err := Decode(bytes.Replace(fixture(t), []byte(c.old), []byte(c.new), 1))
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q as %.20q: got %v, want %q", c.old, c.new, err, c.want)
		}
	}
}

// FuzzDecode plays whatever is accepted to its end.
func FuzzDecode(f *testing.F) {
	rng := rand.New(rand.NewPCG(5, 6))
	s := NewSave()
	s.Game = New(Options{Target: ShortGame, Muggins: true}, rng)
	for range 24 {
		f.Add(s.Encode())
		anyMove(f, s.Game, rng)
	}
	f.Add(fixture(f))
	f.Fuzz(func(t *testing.T, data []byte) {
		s, err := Decode(data)
		if err != nil {
			return
		}
		must.Get(Decode(s.Encode()))
		for rng := rand.New(rand.NewPCG(7, 8)); s.Game != nil && s.Game.phase != GameOver; {
			anyMove(t, s.Game, rng)
		}
	})
}
