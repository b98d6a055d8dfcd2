package commentary

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"hhr/engine/race"
	"hhr/internal/text/cp437"
)

// frame makes a frame of a mile race from posts and gaps behind the leader.
func frame(move int, postsAndGaps ...int) race.Frame {
	f := race.Frame{Move: move, Moves: 16}
	for pair := range slices.Chunk(postsAndGaps, 2) {
		at := race.Position{Post: pair[0], Place: len(f.Horses) + 1, Behind: race.Distance(pair[1])}
		f.Horses = append(f.Horses, at)
	}
	return f
}

func TestItSaysWhatHappened(t *testing.T) {
	signed := func(f race.Frame, i int, s race.Signs) race.Frame {
		f.Horses[i].Signs = s
		return f
	}
	timed := func(f race.Frame) race.Frame {
		f.Fractions = []race.Time{23 * race.Second}
		return f
	}
	for _, tc := range []struct {
		kind        kind
		post        int
		before, now race.Frame
	}{
		{"lead", 2, frame(5, 1, 0, 2, 20), frame(6, 2, 0, 1, 30)},
		{"strike", 2, frame(13, 1, 0, 2, 20), frame(14, 2, 0, 1, 30)},
		{"boxed", 2, frame(5, 1, 0, 2, 99), signed(frame(6, 1, 0, 2, 99), 1, race.Blocked|race.Boxed)},
		{"slow", 2, signed(frame(1, 1, 0, 3, 99, 2, 200), 2, race.SlowStart), frame(2, 1, 0, 3, 99, 2, 200)},
		{"duel", 1, frame(1, 1, 0, 2, 9), signed(signed(frame(2, 1, 0, 2, 9), 0, race.Dueling), 1, race.Dueling)},
		{"sweep", 4, frame(10, 1, 0, 2, 99, 3, 150, 4, 200), frame(11, 1, 0, 4, 90, 2, 99, 3, 150)},
		{"stretch", 1, frame(12, 1, 0, 2, 99), frame(13, 1, 0, 2, 99)},
		{"closing", 1, frame(14, 1, 0, 2, 150), frame(15, 1, 0, 2, 70)},
		{"sixteenth", 1, frame(14, 1, 0, 2, 99), frame(15, 1, 0, 2, 99)},
		{"fights", 1, frame(14, 1, 0, 2, 50), signed(frame(15, 1, 0, 2, 9), 0, race.FoughtBack)},
		{"eased", 1, frame(14, 1, 0, 2, 600), signed(frame(15, 1, 0, 2, 600), 0, race.Eased)},
		{"win", 2, frame(15, 1, 0, 2, 9), frame(16, 2, 0, 1, 300)},
		{"again", 1, frame(5, 2, 0, 1, 20), frame(6, 1, 0, 2, 30)},
		{"just in time", 2, frame(15, 1, 0, 2, 9), frame(16, 2, 0, 1, 40)},
		{"three", 1, frame(14, 1, 0, 2, 60, 3, 90), frame(15, 1, 0, 2, 60, 3, 90)},
		{"late run", 3, frame(13, 1, 0, 2, 200, 3, 500), frame(14, 1, 0, 2, 200, 3, 300)},
		{"easy fraction", 0, frame(3, 1, 0, 2, 200), timed(frame(4, 1, 0, 2, 200))},
		{"photo", 1, frame(15, 1, 0, 2, 9), frame(16, 2, 0, 1, 4)},
	} {
		c := Race{Course: race.MileOval()}.newCaller()
		for _, f := range []race.Frame{frame(1, 1, 0, 2, 9), tc.before, tc.now} {
			c.see(f)
		}
		for post := range c.names { // the field has just been run through
			c.names[post].move = tc.before.Move
		}
		c.observe()
		got, _ := c.choose()
		if want := (topic{tc.kind, tc.post}); got.topic() != want {
			t.Errorf("got %v, want %v", got.topic(), want)
		}
	}
}

// Every kind that is noticed has phrases, and every phrase can be said of every such remark.
func TestPhrases(t *testing.T) {
	blank := regexp.MustCompile(`\{[^}]*\}`)
	unused := maps.Clone(phrases())
	for r, frames := range races(1000) {
		observeAll(r, frames, func(c *caller, m remark) {
			if phrases()[m.kind] == nil {
				t.Fatalf("there is no [%s]", m.kind)
			}
			for _, text := range unused[m.kind] {
				isEmpty := func(b string) bool { return c.fill(b, m) == "" }
				if slices.ContainsFunc(blank.FindAllString(text, -1), isEmpty) {
					t.Errorf("[%s] cannot fill in %q", m.kind, text)
				}
			}
			delete(unused, m.kind)
		})
	}
	if len(unused) > 0 {
		t.Errorf("nothing calls for %q", slices.Sorted(maps.Keys(unused)))
	}
	seen := map[string]bool{}
	for k, texts := range phrases() {
		if len(texts) < 4 || len(texts) > 64 {
			t.Errorf("[%s] has %d phrases", k, len(texts))
		}
		for _, text := range texts {
			words := blank.ReplaceAllString(text, "_")
			if seen[words] || cp437.ASCII(text) != text {
				t.Errorf("[%s] %q is there twice, or is not ASCII", k, text)
			}
			seen[words] = true
		}
	}
}

func TestTheLongestNamesLeaveSomethingToSay(t *testing.T) {
	for r, frames := range races(200) {
		for post, h := range r.Horses {
			h.Name += strings.Repeat("x", 24-cp437.Width(h.Name))
			r.Horses[post] = h
		}
		for i, turn := range r.script(frames, false) {
			tooWide := func(line string) bool { return cp437.Width(line) > Width }
			if len(turn.remarks) == 0 || slices.ContainsFunc(turn.remarks, tooWide) {
				t.Fatalf("race %d, turn %d: %q", r.Number, i, turn.remarks)
			}
		}
	}
}

func TestJointFavouritesAreNoFavourite(t *testing.T) {
	r := Race{Horses: map[int]Horse{1: {Odds: 500}, 2: {Odds: 200}, 3: {Odds: 500}, 4: {}}}
	if got := r.standouts().favourite; got != 2 {
		t.Errorf("the favourite is %d, want 2", got)
	}
	r.Horses[5] = (Horse{Odds: 200})
	if r.standouts().favourite != 0 {
		t.Errorf("post %d was called the favourite", r.standouts().favourite)
	}
}

func TestLengths(t *testing.T) {
	for d, want := range map[race.Distance]string{
		0: "a nose", 48: "half a length", 96: "a length", 150: "a length and a half",
		290: "three lengths", 1200: "thirteen lengths", 2400: "25 lengths",
		72: "three-quarters of a length", 120: "a length and a quarter", 220: "two lengths",
	} {
		if got := Lengths(d); got != want {
			t.Errorf("Lengths(%d) = %q, want %q", d, got, want)
		}
	}
}

func TestTheWinningMarginIsTheChartsOwn(t *testing.T) {
	for d, want := range map[race.Distance]string{
		168: "a length and three-quarters", 216: "two and a quarter lengths",
		264: "two and three-quarter lengths", 960: "ten lengths",
	} {
		c := caller{history: history{now: frame(16, 1, 0, 2, int(d))}}
		if got := c.measure("margin"); got != want {
			t.Errorf("%s lengths was called as %q, want %q", d.Margin(), got, want)
		}
	}
}
