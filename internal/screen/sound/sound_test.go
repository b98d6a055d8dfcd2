package sound

import (
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
	"math"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"hhr/crt"
	"hhr/internal/dev/crttest"
	"hhr/internal/dev/must"
)

// declared returns the constants of type Tune, from the source.
func declared(t *testing.T) []Tune {
	t.Helper()
	file, err := parser.ParseFile(token.NewFileSet(), "sound.go", nil, 0)
	must.Do(t, err)
	var names []Tune
	for node := range ast.Preorder(file) {
		spec, ok := node.(*ast.ValueSpec)
		if ok && spec.Type != nil {
			name, _ := strconv.Unquote(spec.Values[0].(*ast.BasicLit).Value)
			names = append(names, Tune(name))
		}
	}
	slices.Sort(names)
	return names
}

func TestEveryTuneHasMusicAndEveryHeadingATune(t *testing.T) {
	if diff := cmp.Diff(declared(t), slices.Sorted(maps.Keys(tunes()))); diff != "" {
		t.Errorf("(-constants +headings):\n%s", diff)
	}
}

func length(notes []crt.Note) (d time.Duration) {
	for _, n := range notes {
		d += n.Length
	}
	return d
}

func pitches(notes []crt.Note) (all []int) {
	for _, n := range notes {
		if n.Pitch > 0 {
			all = append(all, n.Pitch)
		}
	}
	return all
}

func TestNoTuneOutstaysItsWelcome(t *testing.T) {
	cues := []Tune{Shutter, Gavel, NoBet, Sold, Peg}
	for name, tune := range tunes() {
		most := 8 * time.Second
		if slices.Contains(cues, name) {
			most = time.Second
		}
		if d := length(tune.Notes); d == 0 || d > most {
			t.Errorf("%s lasts %v, and may last %v", name, d, most)
		}
	}
}

func TestFirstCallIsForABugle(t *testing.T) {
	notes := pitches(tunes()[FirstCall].Notes)
	if len(notes) != 34 {
		t.Errorf("it has %d notes", len(notes))
	}
	slices.Sort(notes)
	if diff := cmp.Diff([]int{67, 72, 76, 79}, slices.Compact(notes)); diff != "" {
		t.Errorf("its pitches are not G4, C5, E5 and G5:\n%s", diff)
	}
}

func TestSmallSoundsAndThemesRingNoBell(t *testing.T) {
	s := crttest.Start(t, func(c *crt.Console) error {
		for _, tune := range []Tune{Title, Sold, Peg, CribbageTheme, Gate} {
			Play(c, tune)
			Hoofbeats(c, time.Second, 0)
			c.Flush()
		}
		Stop(c)
		return nil
	})
	if s.Bells() != 1 || crttest.Played(s, Gate) != 1 || crttest.Played(s, Gallop) != 5 || s.LastTune() != "" {
		t.Errorf("%d bells for %q, ending in %q", s.Bells(), s.Tunes(), s.LastTune())
	}
}

func TestAGallopFillsItsMoveAndQuickens(t *testing.T) {
	for _, move := range []time.Duration{flatOutStride, time.Second, 2600 * time.Millisecond, time.Minute} {
		for _, urgency := range []float64{-1, 0, 0.5, 1, 9, math.NaN()} {
			notes := gallop(move, urgency)
			if short := move - length(notes); short < 0 || short > time.Millisecond || len(pitches(notes))%3 != 0 {
				t.Errorf("%v at %v: %d beats in %v", move, urgency, len(pitches(notes)), length(notes))
			}
		}
	}
	easy, hard := pitches(gallop(4*time.Second, 0)), pitches(gallop(4*time.Second, 1))
	if len(easy) != 8*3 || len(hard) != 12*3 {
		t.Errorf("%d beats at the gate, and %d at the wire", len(easy), len(hard))
	}
	if notes := gallop(0, 1); notes != nil {
		t.Errorf("a move of no time has %v", notes)
	}
}
