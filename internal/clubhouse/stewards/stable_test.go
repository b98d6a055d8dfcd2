package stewards

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"
)

func TestStableFilesAsPeopleSaveThem(t *testing.T) {
	want := []string{"Tin Tack", "Café Crème"}
	wide := strings.Join(strings.Split("Tin Tack\r\nCaf\xe9 Cr\xe8me", ""), "\x00") + "\x00"
	for name, text := range map[string]string{
		"plain":             "Tin Tack\nCafé Crème\nEND OF FILE\n",
		"CR LF and a BOM":   "\uFEFFTin Tack\r\nCafé Crème\r\nEND OF FILE\r\n",
		"CR":                "Tin Tack\rCafé Crème\rEnd of File\r",
		"no marker":         "Tin Tack\nCafé Crème",
		"blanks":            "\n\n  Tin \u00a0Tack\t\n \nCafé Crème \n\n end of file \n\n",
		"combining accents": "Tin Tack\nCafe\u0301 Cre\u0300me\n",
		"Windows":           "Tin Tack\r\nCaf\xe9 Cr\xe8me\r\n",
		"DOS":               "Tin Tack\r\nCaf\x82 Cr\x8ame\r\n\x1a",
		"UTF-16":            "\xff\xfe" + wide,
	} {
		if got, faults := ReadStable("A.TXT", []byte(text)); !slices.Equal(got, want) || faults != nil {
			t.Errorf("%s: %q, %v", name, got, faults)
		}
	}
}

func TestStableFilesFromASpreadsheet(t *testing.T) {
	want := []string{"Tin Tack", "Smith, Jr", "1,000 Up"}
	for name, text := range map[string]string{
		"empty cells":     "Tin Tack,,\r\n\"Smith, Jr\",,\r\n,,\r\n\"1,000 Up\",,\r\nEND OF FILE,,\r\n",
		"notes beside":    "Tin Tack,,fast\n\"Smith, Jr\",bay,\n\"1,000 Up\",,\nEnd of file.,,\n",
		"semicolons":      "Tin Tack;;\nSmith, Jr;;slow\n1,000 Up;;\nEND OF FILE;;\n",
		"tabs":            "Tin Tack\t\t\nSmith, Jr\t\tslow\n1,000 Up\t\t\n",
		"full rows":       "Name,Age\nTin Tack,3\n\"Smith, Jr\",4\n\"1,000 Up\",5\n",
		"full, with tabs": "Tin Tack\t3\nSmith, Jr\t4\n1,000 Up\t5\n",
		"all quoted":      "\"Tin Tack\"\n\"Smith, Jr\"\n\"1,000 Up\"\n\"END OF FILE\"\n",
		"typed":           "Tin Tack,\nSmith, Jr\n1,000 Up\n*** End-of-file ***\n",
	} {
		if got, faults := ReadStable("A.TXT", []byte(text)); !slices.Equal(got, want) || faults != nil {
			t.Errorf("%s: %q, %v", name, got, faults)
		}
	}
}

func TestStableFileFaults(t *testing.T) {
	for _, c := range []struct {
		text   string
		horses int
		words  []string
	}{
		{"Fifteen Letters\n\nSixteen Letters!\nOk", 2, []string{"A.TXT", "3", "16 characters", "limit is 15"}},
		{"Ok\nEND OF FILE\nLate\n", 1, []string{"A.TXT", "3", `"Late"`, "after END OF FILE"}},
		{"Why?\n名馬\n", 1, []string{"A.TXT", "2", "cannot show"}},
		{"\r\nEND OF FILE", 0, []string{"A.TXT", "no horses"}},
		{strings.Repeat("A\n", 501), 500, []string{"501", "holds 500"}},
		{strings.Repeat("A", MaxFile+1), 0, []string{"A.TXT", "64 KB"}},
		{"PK\x03\x04", 0, []string{"A.TXT", "not text"}},
	} {
		horses, faults := ReadStable("A.TXT", []byte(c.text))
		for _, word := range c.words {
			if len(horses) != c.horses || len(faults) != 1 || !strings.Contains(fmt.Sprint(faults), word) {
				t.Errorf("%.20q: %d horses and %v, want %d and %q", c.text, len(horses), faults, c.horses, word)
			}
		}
	}
}

func TestStockStablesAreClean(t *testing.T) {
	for stable := range Stables {
		if horses, faults := ReadStable(StableFile(stable), StockFile(stable)); len(horses) != 12 || faults != nil {
			t.Errorf("%s: %q, %v", StableFile(stable), horses, faults)
		}
	}
}

func FuzzReadStable(f *testing.F) {
	f.Add(StockFile(0))
	f.Add([]byte("\xff\xfeA\x00\x1b\x00[\x00\n\x00"))
	f.Fuzz(func(t *testing.T, contents []byte) {
		horses, faults := ReadStable("A.TXT", contents)
		if len(horses) == 0 && len(faults) == 0 {
			t.Error("no horses, and no word why")
		}
		for _, name := range horses {
			width := utf8.RuneCountInString(name)
			if width == 0 || width > HorseWidth || strings.ContainsFunc(name, unicode.IsControl) {
				t.Errorf("a horse is called %q", name)
			}
		}
	})
}
