package screen

import (
	"slices"
	"strings"
	"testing"

	"hhr/crt"
	"hhr/engine/race"
	"hhr/internal/clubhouse/stewards"
	"hhr/internal/dev/must"
)

const manyRaces = 500

// runMany runs one card many times, and calls each with the settled game and the race's frames.
func runMany(t *testing.T, each func(*stewards.Game, []race.Frame)) {
	t.Helper()
	_, env := carryOn(t, 0, func(*stewards.Game) {})
	g := saved(t, env)
	for g.Race = 1; g.Race <= manyRaces; g.Race++ {
		g.Phase = stewards.Off
		frames, err := g.Run()
		must.Do(t, err)
		each(g, frames)
	}
}

func TestOnlyThePhotoSharesTheLine(t *testing.T) {
	runMany(t, func(g *stewards.Game, frames []race.Frame) {
		pictures := animate(frames)
		for horse, nose := range pictures[len(pictures)-1] {
			first := horse == g.Verdict.Winner || slices.Contains(g.Verdict.Photo, horse)
			if first && nose != finishLine+1 || !first && nose >= finishLine {
				t.Fatalf("race %d: horse %d ends at column %d, with the verdict %+v", g.Race, horse, nose, g.Verdict)
			}
		}
	})
}

func TestTheWholeFieldRunsInView(t *testing.T) {
	halts := 0 // races in which a horse stands still for a whole move
	runMany(t, func(g *stewards.Game, frames []race.Frame) {
		pictures, halted := animate(frames), false
		for i, noses := range pictures {
			if spread := slices.Max(noses[:]) - slices.Min(noses[:]); spread+horseLength > leaderColumn {
				t.Fatalf("race %d: the field is spread over %d columns", g.Race, spread)
			}
			for horse, nose := range noses {
				halted = halted || i >= picturesAMove && nose == pictures[i-picturesAMove][horse]
			}
		}
		if halted {
			halts++
		}
	})
	t.Logf("a horse halts in %d races of %d", halts, manyRaces)
	if halts > manyRaces/20 {
		t.Error("that is too often")
	}
}

func TestTheCallFitsTheRace(t *testing.T) {
	var all strings.Builder
	runMany(t, func(g *stewards.Game, frames []race.Frame) {
		for stable := range g.Card {
			g.Card[stable].Name = strings.Repeat("W", stewards.HorseWidth)
		}
		var words string
		for move, f := range frames {
			words = call(g, frames, move)
			all.WriteString(words)
			if len(words) > crt.Width || strings.Contains(words, "hanging on") && f.Horses[1].Behind > wellClear {
				t.Fatalf("race %d: with a lead of %s, the call is %q", g.Race, f.Horses[1].Behind.Margin(), words)
			}
		}
		if strings.Contains(words, "wins it by") == (len(g.Verdict.Photo) > 0) {
			t.Fatalf("race %d: the call is %q, with the verdict %+v", g.Race, words, g.Verdict)
		}
	})
	for _, want := range []string{"by a nose", "neck and neck", "fights back", "well clear", "too close to call"} {
		if !strings.Contains(all.String(), want) {
			t.Errorf("the caller never says %q", want)
		}
	}
}
