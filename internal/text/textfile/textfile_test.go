package textfile

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/charmap"

	"hhr/internal/dev/must"
)

func TestAMarkOverridesTheEncoding(t *testing.T) {
	for _, data := range []string{"Caf\x82\r\n\x1A", "\uFEFFCafé\r", "\xFF\xFEC\x00a\x00f\x00\xE9\x00\n\x00"} {
		if got, err := Decode("T", []byte(data), charmap.CodePage437); got != "Café\n" {
			t.Errorf("%q: got %q, %v", data, got, err)
		}
	}
}

func decodeNamed(t *testing.T, name, data string) (string, error) {
	t.Helper()
	var enc Encoding
	must.Do(t, enc.Set(name))
	text, _, err := enc.Decode("T", []byte(data))
	return text, err
}

func TestEncodingNames(t *testing.T) {
	for _, c := range []struct{ name, data, want string }{
		{"Windows-1252", "Co\xE1l", "Coál"},
		{"CP437", "Co\xE1l", "Coßl"},
		{"cp.437 (DOS)", "Co\xE1l", "Coßl"},
		{"cp850", "S\x9Bren", "Søren"},
		{"macintosh", "Caf\x8E", "Café"},
		{"ISO-8859-2", "\xA3uk", "Łuk"},
		{"cp1250", "\x8Aum", "Šum"}, // not in IANA's list
		{"Shift_JIS", "\x94\x6E", "馬"},

		// The first release's meanings, which are not IANA's.
		{"latin1", "o\x92", "o’"},
		{"ascii", "Café", "Café"},
		{"utf-16be", "O\x00K\x00", "OK"},
		{"dos", "\xFF\xFE\x00\x00\xE9\x00\x00\x00", "é"},
		{"auto", "Caf\x82", "Café"},
	} {
		if got, err := decodeNamed(t, c.name, c.data); got != c.want {
			t.Errorf("%s: got %q, %v; want %q", c.name, got, err, c.want)
		}
	}
}

func TestAWrongEncodingIsRefused(t *testing.T) {
	for name, want := range map[string]string{
		"us-ascii": "T, line 2: this line is not us-ascii; choose another --encoding",
		"utf-8":    "T, line 2: byte 0xE9 is not UTF-8",
	} {
		if _, err := decodeNamed(t, name, "name\r\nCaf\xE9"); err == nil || err.Error() != want {
			t.Errorf("%s: got %v, want %q", name, err, want)
		}
	}
	for _, name := range []string{"", "klingon", "UTF-7"} {
		if err := new(Encoding).Set(name); err == nil || !strings.Contains(err.Error(), "no such encoding") {
			t.Errorf("%q: got %v", name, err)
		}
	}
}

func TestOldCharacterSetsAreToldApart(t *testing.T) {
	for _, name := range []string{
		"Man o’ War", "König", "Señor", "Éclair", "Málaga", "Café", "Ça Va", "Süß", "Côte", "“Red”",
	} {
		for _, set := range []*charmap.Charmap{charmap.Windows1252, charmap.CodePage437} {
			data, err := set.NewEncoder().Bytes([]byte(name))
			if err != nil {
				continue // CP437 has no curly quotes
			}
			if got, err := GuessOrRefuse("T", data); got != name {
				t.Errorf("%s in %v: got %q, %v", name, set, got, err)
			}
		}
	}
}

func TestEachKindOfFileKeepsItsGuess(t *testing.T) {
	for _, c := range []struct {
		guess      decoder
		data, want string
	}{
		{GuessOrWindows, "Co\xE1l", "Coál"},
		{GuessOrWindows, "Caf\x82", "Café"},
		{GuessUnicodeOrCP437, "Caf\xE9", "CafΘ"},
		{GuessUnicodeOrCP437, "Café", "Café"},
		{GuessRegister, "Co\xE1l", "Coßl"},
		{GuessRegister, "Caf\xE9", "Café"},
		{GuessRegister, "; Code page 437: \x82\nCaf\xE9", AccentNote + "\nCafΘ"},
		{GuessRegister, "; Code page 437: ‚\nSe¤or Café", AccentNote + "\nSeñor Café"},
	} {
		if got, err := c.guess("T", []byte(c.data)); got != c.want {
			t.Errorf("%q: got %q, %v; want %q", c.data, got, err, c.want)
		}
	}
}

func TestAGuessIsTold(t *testing.T) {
	for _, c := range []struct {
		encoding, data string
		want           *Guess
	}{
		{"auto", "name\r\nA\r\n\xCE\xF0\xEB\xE8\xEA,M", &Guess{"T", "Windows-1252", 3, "Îðëèê"}},
		{"auto", "1, Caf\x82 Noir ,2", &Guess{"T", "code page 437", 1, "Café Noir"}},
		{"auto", "Cafe", nil},
		{"auto", "Café", nil},
		{"auto", "\xFF\xFE\xE9\x00", nil},
		{"cp437", "Caf\x82", nil},
	} {
		var enc Encoding
		must.Do(t, enc.Set(c.encoding))
		_, got, err := enc.Decode("T", []byte(c.data))
		if diff := cmp.Diff(c.want, got); diff != "" || err != nil {
			t.Errorf("%q: %v\n%s", c.data, err, diff)
		}
	}
}

func TestLimit(t *testing.T) {
	_, err := ReadAll("T", strings.NewReader(strings.Repeat("x", 2049)), 2048)
	if err == nil || err.Error() != "T: larger than the limit of 2 KB" {
		t.Errorf("got %v", err)
	}
}
