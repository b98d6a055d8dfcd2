package printer

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hhr/internal/dev/must"
	"hhr/internal/printer/port"
)

func dest(t testing.TB, text string) port.Dest {
	t.Helper()
	d, err := port.Parse(text)
	must.Do(t, err)
	return d
}

func TestFormatFollowsDestination(t *testing.T) {
	for to, want := range map[string]Format{
		"lpt1": Epson, "tcp:127.0.0.1": Epson, "cups:fx": Epson, "terminal": Epson, "out.prn": Epson, "out": Epson,
		"-": Text, "OUT.TXT": Text, "out.Pdf": PDF, t.TempDir(): PDF,
	} {
		if got := (Settings{Format: Text}).To(dest(t, to)).Resolved(); got != want {
			t.Errorf("%s gets %v, want %v", to, got, want)
		}
	}
}

func TestSettingsSurviveSaving(t *testing.T) {
	dir := t.TempDir()
	if s, err := Load(dir); s != (Settings{}) || err != nil {
		t.Fatalf("with no file: %+v, %v", s, err)
	}
	want := Settings{
		Dest: dest(t, filepath.Join(dir, "競馬 = é.txt")), Format: Text, Form: FormA4,
		PC437: true, WideCarriage: true, BareLF: true, NoPictures: true,
		Serial: port.Serial{Baud: 1200, Flow: port.FlowRTS, Bits: port.Bits7E1},
	}
	must.Do(t, want.Save(dir))
	if got, err := Load(dir); got != want || err != nil {
		t.Errorf("got %+v, %v; want %+v", got, err, want)
	}
}

func TestSettingsAsPeopleSaveThem(t *testing.T) {
	dir := t.TempDir()
	text := "\ufeffhhr  printer 1\r\r# the FX-80\r  TO=prn:  \rForm = 12\"\rPC437\t= On\r\x1a"
	must.Do(t, os.WriteFile(filepath.Join(dir, "printer"), []byte(text), 0o600))
	want := Settings{Dest: dest(t, "LPT1"), Form: Form12, PC437: true}
	if got, err := Load(dir); got != want || err != nil {
		t.Errorf("got %+v, %v; want %+v", got, err, want)
	}
}

func TestBadSettingsAreNamedAndLeftAlone(t *testing.T) {
	for text, want := range map[string]string{
		"HHR PRINTER 3\n":                "newer version",
		"to = LPT1\n":                    "line 1: it should begin",
		"HHR PRINTER 1\n\nform = 30\n":   "line 3: \"30\" is not a form",
		"HHR PRINTER 1\ncolour = red\n":  "not a setting",
		"HHR PRINTER 1\nwide = rather\n": "neither yes nor no",
		strings.Repeat("#", 5000):        "PRINTER",
	} {
		dir := t.TempDir()
		path := filepath.Join(dir, "PRINTER")
		must.Do(t, os.WriteFile(path, []byte(text), 0o600))
		err := Settings{}.Save(dir)
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), path) {
			t.Errorf("%.30q: got %v, want %q", text, err, want)
		}
		if now, err := os.ReadFile(path); string(now) != text {
			t.Errorf("%.30q became %q, %v", text, now, err)
		}
	}
}

func FuzzSettings(f *testing.F) {
	f.Add(string(Settings{Dest: dest(f, "cups:fx"), Form: FormA4}.encode()))
	f.Fuzz(func(t *testing.T, text string) {
		s, err := parseSettings("PRINTER", []byte(text))
		if err != nil {
			return
		}
		if again, err := parseSettings("PRINTER", s.encode()); again != s || err != nil {
			t.Errorf("%+v came back as %+v, %v", s, again, err)
		}
	})
}

func TestEveryVersionOfTheFileOpens(t *testing.T) {
	v1 := Settings{Dest: dest(t, "-"), Format: Epson, Form: FormA4, PC437: true, WideCarriage: true, BareLF: true}
	v2 := v1
	v2.Dest, v2.Form, v2.NoPictures = port.Dest{}, must.Get(ParseForm("8.5")), true
	v2.Serial = port.Serial{Baud: 1200, Flow: port.FlowRTS, Bits: port.Bits7E1}
	for version, want := range map[string]Settings{"v1": v1, "v2": v2} {
		if got, err := Load(filepath.Join("testdata", version)); got != want || err != nil {
			t.Errorf("%s: got %+v, %v; want %+v", version, got, err, want)
		}
	}
}
