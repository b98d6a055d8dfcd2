package notationtest

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"
	"testing"
	"time"

	"hhr/crt"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/game"
	"hhr/internal/game/notation"
	"hhr/internal/report"
	"hhr/internal/screen/racecard"
	"hhr/internal/screen/raceview"
	"hhr/internal/text/phrase"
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

// inWords is a gap or a distance that is spelt out, and so may look like a second figure beside the screen's own.
var inWords = regexp.MustCompile(`(?i)\b(a half|a quarter|quarters?|one|two|three|four|five|six|seven|eight|nine|ten|` +
	`eleven|twelve|\w+teen|twenty|fifty|hundred) (lengths|furlongs|yards)\b|\ba length and\b|\b(half|of) a length\b`)

func TestTheCallHasTheScreensFigures(t *testing.T) {
	margin, margins := regexp.MustCompile(`[\d.]+ lengths|\ba (nose|head|neck)\b`), 0
	for _, r := range meettest.Played(t, 8).Results {
		film := racecard.Film(r, "Meet", game.Tempo{})
		finish := film.Frames[len(film.Frames)-1]
		for n := range film.Frames {
			for _, lag := range []float64{0.9, 0} {
				var s crt.Screen
				sc := raceview.Scene{Card: film.Card, Frames: film.Frames[:n+1], Lag: lag, MoveTime: 6 * time.Second}
				sc.Draw(&s, crt.Look{})
				said := margin.FindString(s.String())
				if said != "" {
					margins++
				}
				isResult := n == finish.Move && lag == 0 && said == notation.Lengths(finish.Horses[1].Behind)
				if inWords.MatchString(s.String()) || said != "" && !isResult {
					t.Errorf("the call has a figure of its own:\n%s", &s)
				}
			}
		}
	}
	if margins == 0 {
		t.Error("no winning margin was called")
	}
	for kind, texts := range phrase.Load[string]("call")() {
		found := inWords.FindString(strings.Join(texts, "\n"))
		if found != "" {
			t.Errorf("[%s] has %q", kind, found)
		}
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
