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

func TestALaterFrameAltersNoLine(t *testing.T) {
	same := func(a, b turn) bool { return slices.Equal(a.lines, b.lines) }
	for r, frames := range races(30) {
		whole := r.script(frames)
		for n := 1; n < len(frames); n++ {
			part := r.script(frames[:n+1])
			if !slices.EqualFunc(part, whole[:n], same) {
				t.Fatalf("race %d: the first %d moves were called otherwise once the race was over", r.Number, n)
			}
		}
	}
}

func TestAPassIsCalledAsItHappens(t *testing.T) {
	r := Race{Course: race.MileOval(), Horses: map[int]Horse{1: {Name: "Hare"}, 2: {Name: "Tortoise"}}}
	// They are level two thirds of the way through the last of these moves.
	frames := []race.Frame{frame(0, 1, 0, 2, 0), frame(1, 1, 0, 2, 200), frame(2, 1, 0, 2, 200), frame(3, 2, 0, 1, 100)}
	pass := r.script(frames)[2].lines
	news := pass[len(pass)-1].String()
	if !strings.Contains(news, "TORTOISE") {
		t.Fatalf("the news is %q", news)
	}
	for _, d := range []time.Duration{time.Second, 2600 * time.Millisecond, 6 * time.Second} {
		for lag, want := range map[float64]bool{1: false, 0.35: false, 0.24: true, 0: true} {
			c := r.watch(frames, lag, d)
			if (c.Newest == news) != want || c.Older == news {
				t.Errorf("in a move of %v, at a lag of %v, the call is %+v", d, lag, c)
			}
		}
	}
}

func TestAPhotoIsCalledForNeither(t *testing.T) {
	for r, frames := range races(60) {
		order := frames[len(frames)-1].Horses
		order[1].Behind = race.Length / 4
		for _, lag := range []float64{1, 0.6, 0.3, 0.05, 0} {
			first := r.watch(frames, lag, 4*time.Second)
			order[0].Post, order[1].Post = order[1].Post, order[0].Post
			second := r.watch(frames, lag, 4*time.Second)
			if second != first {
				t.Errorf("race %d: %+v if one wins, and %+v if the other does", r.Number, first, second)
			}
		}
		result := r.watch(frames, 0, time.Second).Newest
		for _, h := range order[:2] {
			name := strings.ToUpper(r.Horses[h.Post].Name)
			if !strings.Contains(result, name) {
				t.Errorf("race %d: %q lacks %s", r.Number, result, name)
			}
		}
	}
}

// Each move has a pace of its own, and Space cuts some of them short. A quicker pace
// may begin with the line that it would itself have left on show.
func TestOnlyAQuickerPaceTakesTheCallBack(t *testing.T) {
	const glances = 6 // at a move
	chance := rand.New(rand.NewPCG(1, 2))
	for r, frames := range races(60) {
		var script []string
		for _, turn := range r.script(frames) {
			for _, l := range turn.lines {
				script = append(script, l.String())
			}
		}
		latest, was := 0, time.Duration(0)
		for move := 1; move < len(frames); move++ {
			d := moveTime(game.Paces[chance.IntN(len(game.Paces))], frames[:move+1])
			if d < was && d < asideTime {
				latest = 0
			}
			was = d
			for i := range min(1+chance.IntN(2*glances), glances) {
				c := r.watch(frames[:move+1], 1-float64(i)/glances, d)
				at := slices.Index(script, c.Newest)
				if at >= 0 && at < latest {
					t.Fatalf("race %d, move %d: %q after %q", r.Number, move, c.Newest, script[latest])
				}
				latest = max(latest, at)
			}
		}
	}
}

func TestTheOlderLineGoesWhenItIsNoLongerRecent(t *testing.T) {
	r, frames := running(1, 8, 6, 0)
	soon, late := r.watch(frames[:2], 0.49, time.Minute), r.watch(frames[:2], 0.4, time.Minute)
	if soon.Older == "" || late.Older != "" || late.Newest != soon.Newest {
		t.Errorf("the call was %+v, and five seconds later %+v", soon, late)
	}
}

func TestThereIsNoCallWithoutARace(t *testing.T) {
	for _, frames := range [][]race.Frame{nil, {frame(0)}, {frame(0, 1, 0), frame(1, 1, 0)}} {
		c := Race{}.Caption(frames, Picture{Lag: 0.5, MoveTime: time.Minute})
		if c != (Caption{}) {
			t.Errorf("%v is called as %+v", frames, c)
		}
	}
}

// BenchmarkCaption is the dearest picture of a race of sixteen over a mile.
func BenchmarkCaption(b *testing.B) {
	r, frames := running(1, 16, 8, 4)
	b.ReportAllocs()
	for b.Loop() {
		r.watch(frames, 0.5, 6*time.Second)
	}
}
