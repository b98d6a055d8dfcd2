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

// onward returns the frame after now, in which those who have gained on the leader gain a little more.
func onward(before, now race.Frame) race.Frame {
	next := now
	next.Horses = slices.Clone(now.Horses)
	for i, h := range next.Horses {
		was, _ := before.Horse(h.Post)
		if i > 0 && was.Behind > h.Behind {
			next.Horses[i].Behind--
		}
	}
	return next
}

func TestAChangeAtTheFrontIsNews(t *testing.T) {
	for _, tc := range []struct {
		kind      kind
		posts     []int
		part      float64
		now, next race.Frame
	}{
		{"lead", []int{2, 1}, 0.25, frame(5, 1, 0, 2, 20), frame(6, 2, 0, 1, 60)},
		{"lead", []int{3, 2}, 0.75, frame(5, 1, 0, 2, 10, 3, 100), frame(6, 3, 0, 2, 30, 1, 200)},
		{"again", []int{1, 2}, 0.4, frame(5, 2, 0, 1, 20), frame(6, 1, 0, 2, 30)},
		{"strike", []int{2, 1}, 0.4, frame(13, 1, 0, 2, 20), frame(14, 2, 0, 1, 30)},
		{"level", []int{2, 1}, 0.8, frame(5, 1, 0, 2, 40), frame(6, 2, 0, 1, 10)},
		{"three", []int{2, 1, 3}, 0.8, frame(5, 1, 0, 2, 40, 3, 50), frame(6, 2, 0, 1, 10, 3, 20)},
		{"battle", []int{1, 2}, 0.5, frame(15, 1, 0, 2, 99), frame(16, 2, 0, 1, 10)},
	} {
		c := Race{Course: race.MileOval()}.newCaller()
		c.see(frame(1, 1, 0, 2, 9))
		c.see(tc.now)
		c.leader = tc.now.Horses[0].Post
		c.foresee(Undecided(tc.next))
		r, part, found := c.pass()
		isPost := func(h race.Position, post int) bool { return h.Post == post }
		if !found || r.kind != tc.kind || part != tc.part || !slices.EqualFunc(r.about, tc.posts, isPost) {
			t.Errorf("got %+v at %v, want %s of %v at %v", r, part, tc.kind, tc.posts, tc.part)
		}
	}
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
		{"boxed", 2, frame(5, 1, 0, 2, 99), signed(frame(6, 1, 0, 2, 99), 1, race.Blocked|race.Boxed)},
		{"slow", 2, signed(frame(1, 1, 0, 3, 99, 2, 200), 2, race.SlowStart), frame(2, 1, 0, 3, 99, 2, 200)},
		{"duel", 1, frame(1, 1, 0, 2, 9), signed(signed(frame(2, 1, 0, 2, 9), 0, race.Dueling), 1, race.Dueling)},
		{"sweep", 4, frame(10, 1, 0, 2, 99, 3, 150, 4, 200), frame(11, 1, 0, 4, 90, 2, 150, 3, 220)},
		{"stretch", 1, frame(12, 1, 0, 2, 99), frame(13, 1, 0, 2, 99)},
		{"closing", 1, frame(14, 1, 0, 2, 150), frame(15, 1, 0, 2, 70)},
		{"sixteenth", 1, frame(14, 1, 0, 2, 99), frame(15, 1, 0, 2, 99)},
		{"fights", 1, frame(14, 1, 0, 2, 50), signed(frame(15, 1, 0, 2, 70), 0, race.FoughtBack)},
		{"eased", 1, frame(14, 1, 0, 2, 600), signed(frame(15, 1, 0, 2, 600), 0, race.Eased)},
		{"win", 2, frame(15, 1, 0, 2, 9), frame(16, 2, 0, 1, 300)},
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
		c.foresee(onward(tc.before, tc.now))
		c.observe()
		got, _, _ := c.choose()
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
		for i, turn := range r.script(frames) {
			tooWide := func(l line) bool { return cp437.Width(l.String()) > Width }
			if len(turn.lines) == 0 || slices.ContainsFunc(turn.lines, tooWide) {
				t.Fatalf("race %d, turn %d: %v", r.Number, i, turn.lines)
			}
		}
		if r.atTheWire(frames) == "" {
			t.Errorf("race %d has no result", r.Number)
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

func TestTheWinningMarginIsTheRunningOrdersOwn(t *testing.T) {
	for d, want := range map[race.Distance]string{168: "1.8 lengths", 346: "3.6 lengths", 960: "10 lengths"} {
		c := caller{history: history{now: frame(16, 1, 0, 2, int(d))}}
		if got := c.measure("margin"); got != want {
			t.Errorf("%s lengths was called as %q, want %q", d.Margin(), got, want)
		}
	}
}
