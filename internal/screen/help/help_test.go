package help

import (
	"strings"
	"testing"
)

func TestTheTypesOfBetAreATableBetweenParagraphs(t *testing.T) {
	for _, want := range []string{
		"ST, MID and STR rate its start, middle and stretch run, with 100 the average.",
		"the final ones.\n\nW  Win       it comes first\nP  Place     first or second\n",
		"9+11\n\nIn X, T and D",
	} {
		if !strings.Contains(Tote.Text, want) {
			t.Errorf("the tote board's help lacks %q:\n%s", want, Tote.Text)
		}
	}
}

func TestTheFirstLineIsTheTitle(t *testing.T) {
	if Tote.Title != "The tote board" || !strings.HasPrefix(Tote.Text, "CLASS ranks a horse") {
		t.Errorf("the topic is %q", Tote)
	}
}
