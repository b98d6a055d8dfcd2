package notationtest

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"
	"testing"

	"hhr/crt"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/game"
	"hhr/internal/report"
	"hhr/internal/screen/racecard"
	"hhr/internal/screen/raceview"
)

// otherWays are those that no screen uses. Each comes with an example.
var otherWays = map[string]*regexp.Regexp{
	"1:10 4/5":      regexp.MustCompile(`:\d\d [1-4]/5`),
	"0:23.4":        regexp.MustCompile(`\b0:\d\d\.\d`),
	"1:10.45":       regexp.MustCompile(`:\d\d\.(\d\d|[13579])`),
	"2¼":            regexp.MustCompile(`[¼½]`),
	"2 1/4 lengths": regexp.MustCompile(`\d/\d lengths?\b`),
	"nk":            regexp.MustCompile(`\b(hd|nk)\b`),
	"1m 2f":         regexp.MustCompile(`\b\dm\b|\b\d miles?\b`),
}

// A list with no room for the word may have 6f, as Punter's manual does, but not beside 6 furlongs.
var short, long = regexp.MustCompile(`(^|\s)\d{1,2}[fF]\b`), regexp.MustCompile(`\d furlongs?\b`)

func faults(text string) (found []string) {
	for _, way := range otherWays {
		found = append(found, way.FindAllString(text, -1)...)
	}
	if long.MatchString(text) {
		found = append(found, short.FindAllString(text, -1)...)
	}
	return found
}

func check(t *testing.T, name, text string) {
	t.Helper()
	if found := faults(text); len(found) > 0 {
		t.Errorf("%s has %q:\n%s", name, found, text)
	}
}

func TestTheOtherWaysAreFound(t *testing.T) {
	for example := range otherWays {
		if len(faults(example)) == 0 {
			t.Errorf("%q passes", example)
		}
	}
	if len(faults("6 furlongs  DIST 7f")) == 0 {
		t.Error("two ways of writing a distance pass")
	}
}

// attributes begin the rows of a golden file that give the colours.
var attributes = regexp.MustCompile(`(?m)^\d\d: [0-9a-f]{2}\*.*\n`)

func TestGoldenScreens(t *testing.T) {
	root, screens := os.DirFS("../.."), 0
	must.Do(t, fs.WalkDir(root, ".", func(name string, _ fs.DirEntry, err error) error {
		if path.Ext(name) == ".golden" {
			screens++
			check(t, name, attributes.ReplaceAllString(string(must.Get(fs.ReadFile(root, name))), ""))
		}
		return err
	}))
	if screens == 0 {
		t.Error("there are no golden screens")
	}
}

func TestAMeetsRacesAndPapers(t *testing.T) {
	k := meettest.Played(t, 2)
	for _, r := range k.Results {
		film := racecard.Film(r, "Meet", game.Tempo{})
		pictures := []func(*crt.Screen, crt.Look){film.DrawWinner, racecard.Official(r, "Meet").Draw}
		for n := range film.Frames {
			pictures = append(pictures, raceview.Scene{Card: film.Card, Frames: film.Frames[:n+1], Lag: 0.5}.Draw)
		}
		for _, draw := range pictures {
			var s crt.Screen
			draw(&s, crt.Look{})
			check(t, r.Conditions.Name, s.String())
		}
	}
	k.Draw(8)
	source := report.Of(k.State, game.Marshall)
	source.Result = k.Result
	for name := range strings.FieldsSeq("program results news records fame") {
		var text strings.Builder
		for _, row := range must.Get(report.Build(name, source, report.Options{})).Rows() {
			text.WriteString(row.String() + "\n")
		}
		check(t, name, text.String())
	}
}
