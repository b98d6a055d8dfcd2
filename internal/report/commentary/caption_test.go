package commentary

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"hhr/engine/race"
	"hhr/internal/game"
)

// upset returns a frame with the field in the opposite order, and nothing else to go by.
func upset(f race.Frame) race.Frame {
	g := race.Frame{Move: f.Move, Moves: f.Moves}
	for _, h := range slices.Backward(f.Horses) {
		g.Horses = append(g.Horses, race.Position{Post: h.Post, Place: len(g.Horses) + 1})
	}
	return g
}

func TestTheCallKnowsOnlyThePast(t *testing.T) {
	same := func(a, b turn) bool { return a.headline == b.headline && slices.Equal(a.remarks, b.remarks) }
	for r, frames := range races(30) {
		whole := r.script(frames, false)
		for n := 1; n < len(frames); n++ {
			if part := r.script(frames[:n], true); !slices.EqualFunc(part, whole[:n+1], same) {
				t.Fatalf("race %d: after %d frames the call was %v, but later %v", r.Number, n, part, whole[:n+1])
			}
			other := append(slices.Clone(frames[:n]), upset(frames[n]))
			for _, lag := range []float64{1, 0.5, 0.001} {
				got, want := r.Caption(other, lag, 7*time.Second), r.Caption(frames[:n+1], lag, 7*time.Second)
				if got != want {
					t.Fatalf("race %d, move %d: %q gives away a frame that is %v off", r.Number, n, want.Rows, lag)
				}
			}
		}
	}
}

func TestAPhotoIsCalledForNeither(t *testing.T) {
	for r, frames := range races(60) {
		order := frames[len(frames)-1].Horses
		order[1].Behind = race.Length / 4
		first := r.Caption(frames, 0, time.Second)
		order[0].Post, order[1].Post = order[1].Post, order[0].Post
		if second := r.Caption(frames, 0, time.Second); second != first {
			t.Errorf("race %d: %q if one wins, and %q if the other does", r.Number, first.Rows, second.Rows)
		}
		for _, h := range order[:2] {
			if name := strings.ToUpper(r.Horses[h.Post].Name); !strings.Contains(first.Rows[first.Latest], name) {
				t.Errorf("race %d: %q lacks %s", r.Number, first.Rows, name)
			}
		}
	}
}

// Each move has a pace of its own, and Space cuts some of them short.
func TestAChangeOfPaceMovesNoLine(t *testing.T) {
	const glances = 6 // at a move
	chance := rand.New(rand.NewPCG(1, 2))
	for r, frames := range races(60) {
		var showing Caption
		shown := map[string]bool{}
		for move := 1; move < len(frames); move++ {
			d := moveTime(game.Paces[chance.IntN(len(game.Paces))], frames[:move+1])
			var lags []float64
			for i := range min(1+chance.IntN(2*glances), glances) {
				lags = append(lags, 1-float64(i)/glances)
			}
			for _, lag := range append(lags, 0) {
				c := r.Caption(frames[:move+1], lag, d)
				for row, text := range c.Rows {
					arrives := text != "" && text != showing.Rows[row]
					if arrives && (shown[text] || row != c.Latest && len(shown) > 1) {
						t.Fatalf("race %d, move %d: %q after %q", r.Number, move, c.Rows, showing.Rows)
					}
					shown[text] = true
				}
				showing = c
			}
		}
	}
}

func TestThereIsNoCallWithoutARace(t *testing.T) {
	for _, frames := range [][]race.Frame{nil, {frame(0)}, {frame(0, 1, 0), frame(1, 1, 0)}} {
		if c := (Race{}).Caption(frames, 0.5, time.Minute); c != (Caption{}) {
			t.Errorf("%v is called as %q", frames, c.Rows)
		}
	}
}

// BenchmarkCaption is the dearest picture of a race of sixteen over a mile.
func BenchmarkCaption(b *testing.B) {
	r, frames := running(1, 16, 8, 4)
	b.ReportAllocs()
	for b.Loop() {
		r.Caption(frames, 0.5, 6*time.Second)
	}
}
