package play

import (
	"fmt"
	"strings"
	"testing"

	"hhr/internal/dev/must"
)

func TestNotes(t *testing.T) {
	for text, want := range map[string]string{
		"":                     "[]",
		"C":                    "[{72 437.5ms} {0 62.5ms}]",
		"ms o3 a":              "[{69 375ms} {0 125ms}]",
		"MB;ML O3 C#8 D+8 E-8": "[{61 250ms} {63 250ms} {63 250ms}]",
		"ML T60 L2 C C4. C4..": "[{72 2s} {72 1.5s} {72 2.25s}]",
		"ML >C <<C O6 >C O0<C": "[{84 500ms} {60 500ms} {96 500ms} {24 500ms}]",
		"ML N37 N0 P8. N84":    "[{60 500ms} {0 500ms} {0 375ms} {107 500ms}]",
	} {
		if got := fmt.Sprint(must.Get(Parse(text))); got != want {
			t.Errorf("%q is %s, want %s", text, got, want)
		}
	}
}

func TestFaultsNameTheirPlace(t *testing.T) {
	for text, want := range map[string]string{
		"C H":                       `column 3, "H": a command is one of A to G, N, P, L, O, <, >, T and M`,
		"T31":                       `column 1, "T31": a tempo is from 32 to 255`,
		"CDE65":                     `column 3, "E65": a length is from 1 to 64`,
		"L0":                        `column 1, "L0": a length is from 1 to 64`,
		"P":                         `column 1, "P": a length is from 1 to 64`,
		"O7":                        `column 1, "O7": an octave is from 0 to 6`,
		"N99999999999999999999":     `column 1, "N99999999999999999999": a note's number is from 0 to 84`,
		"M":                         `column 1, "M": a mode is one of MN, MS, ML, MF and MB`,
		"C....":                     `column 1, "C....": a note has at most 3 dots`,
		"T32L1CCCCCCCCD":            `column 14, "D": a tune lasts at most 60 seconds`,
		strings.Repeat(" ", 4096+1): "the tune has 4097 bytes, and the most is 4096",
	} {
		if _, err := Parse(text); err == nil || err.Error() != want {
			t.Errorf("%.20q gives %v, want %s", text, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("T255 MS O6 L64 B#... N84 P1 \xff")
	f.Add("O0 C- N0.")
	f.Fuzz(func(t *testing.T, text string) {
		notes, _ := Parse(text)
		for _, n := range notes {
			if n.Length <= 0 || n.Length > MaxTime || n.Pitch < 0 || n.Pitch > lowC+topNumber {
				t.Errorf("%q has the note %v", text, n)
			}
		}
	})
}
