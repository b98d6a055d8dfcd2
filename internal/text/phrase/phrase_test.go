package phrase

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestParse(t *testing.T) {
	got := parse[string]("# note\r\n[off]\r\nAway!\r\n\r\n They're off. \r\n[wire]\r\nHome.")
	if diff := cmp.Diff(map[string][]string{"off": {"Away!", "They're off."}, "wire": {"Home."}}, got); diff != "" {
		t.Error(diff)
	}
}

func TestHelpIsAsWritten(t *testing.T) {
	got := Help("cribbage")("cut", "play scores")
	const want = "The lower card deals first; aces are low.\n\nIn the play:\n  Fifteen 2      Pair 2"
	if !strings.HasPrefix(got, want) || !strings.HasSuffix(got, "last card 1") {
		t.Errorf("got %q", got)
	}
}

func TestANameIsNotFilledIn(t *testing.T) {
	if got := (Blanks{"a": "{b}", "b": "Omaha"}).Fill("{a} leads {b}"); got != "{b} leads Omaha" {
		t.Errorf("got %q", got)
	}
}

func TestAFullStopIsNotDoubled(t *testing.T) {
	got := Blanks{"a": "Hoop Jr.", "b": "Omaha"}.Fill("One: {a}. {a}, {b}. {a}... {c}.")
	if want := "One: Hoop Jr. Hoop Jr., Omaha. Hoop Jr... {c}."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func FuzzParse(f *testing.F) {
	f.Add("[off]\nAway!\n# note\n[\n]")
	f.Fuzz(func(t *testing.T, text string) {
		for _, lines := range parse[string](text) {
			for _, line := range lines {
				if line == "" || strings.Contains(line, "\n") {
					t.Errorf("%q is not a line", line)
				}
			}
		}
	})
}
