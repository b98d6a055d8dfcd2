package commentary

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"hhr/engine/race"
	"hhr/engine/tote"
	"hhr/internal/dev/must"
	"hhr/internal/text/cp437"
)

// running returns a race of up to sixteen horses, named HORSE-A and so on, in
// which riders take any choice that comes to hand.
func running(t *testing.T, seed uint64, runners, sixteenths int) (Race, []race.Frame) {
	t.Helper()
	r := Race{Course: race.MileOval(), Horses: map[int]Horse{}, Number: int(seed)}
	setup := race.Setup{Course: r.Course, Sixteenths: sixteenths}
	for i := range runners {
		r.Horses[i+1] = Horse{Name: fmt.Sprintf("Horse-%c", 'a'+i), Odds: tote.Odds(200 + 300*i)}
		runner := race.Runner{Post: i + 1, Ability: []int{950 + i*67%100}, Stretch: 950 + i*37%100}
		setup.Runners = append(setup.Runners, runner)
	}
	run, err := race.New(setup, seed)
	must.Do(t, err)
	frames := []race.Frame{run.Frame()}
	for !run.Done() {
		var orders []race.Order
		if choices := run.Choices(1); len(choices) > 0 {
			orders = []race.Order{{Post: 1, Tactic: choices[int(seed)%len(choices)].Tactic}}
		}
		run.Move(orders)
		frames = append(frames, run.Frame())
	}
	return r, frames
}

func TestTheCallKnowsOnlyThePast(t *testing.T) {
	for seed := range uint64(60) {
		r, frames := running(t, seed, 2+int(seed%15), 10+int(seed%23))
		whole := r.Lines(frames)
		for n := range frames {
			if part := r.Lines(frames[:n]); !slices.Equal(part, whole[:n]) {
				t.Fatalf("seed %d: after %d frames the call was %q, but later %q", seed, n, part, whole[:n])
			}
		}
		for i, line := range whole {
			if strings.ContainsAny(line, "{}") || strings.Contains(line, "NUMBER") {
				t.Errorf("seed %d: %q has a blank left in it", seed, line)
			}
			if line == "" && (i < 2 || i >= len(whole)-2 && len(frames[0].Horses) > 2) {
				t.Errorf("seed %d: nothing is said at move %d of %d", seed, i, len(whole)-1)
			}
		}
		last := frames[len(frames)-1]
		winner := strings.ToUpper(r.Horses[last.Horses[0].Post].Name)
		if !strings.Contains(whole[len(whole)-1], winner) {
			t.Errorf("seed %d: %q does not name %s", seed, whole[len(whole)-1], winner)
		}
	}
}

func TestAMeetDoesNotSoundRepeated(t *testing.T) {
	particulars := regexp.MustCompile(`HORSE-.|\S*\d\S*`)
	heard, total := map[string]bool{}, 0
	for number := range uint64(10) {
		r, frames := running(t, number, 10, 10+2*int(number%5))
		for _, line := range r.Lines(frames) {
			if line != "" {
				heard[particulars.ReplaceAllString(line, "_")] = true
				total++
			}
		}
	}
	t.Logf("%d different remarks in %d", len(heard), total)
	if len(heard)*100 < total*85 {
		t.Error("too many are repeats")
	}
}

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
		{"photo", 1, frame(15, 1, 0, 2, 9), frame(16, 2, 0, 1, 4)},
	} {
		c := caller{Race: Race{Course: race.MileOval()}}
		got, _ := c.best([]race.Frame{frame(1, 1, 0, 2, 9), tc.before, tc.now})
		if got.kind != tc.kind || got.a.Post != tc.post {
			t.Errorf("got %q on post %d, want %q on %d", got.kind, got.a.Post, tc.kind, tc.post)
		}
	}
}

func TestPhrases(t *testing.T) {
	const field, one = " a b margin time", " a place back"
	blanks := map[kind]string{
		"gate": "", "order": field + " c", "photo": " a b", "owner": one + " owner", "owner wins": field + " owner",
	}
	for k := range strings.SplitSeq("off,duel,lead,again,sixteenth,strike,clear,longshot,"+
		"quarter,half,clubhouse turn,backstretch,far turn,"+
		"stands,stretch,furlong,battle,fights,eased,closing,away,win,romp,wire to wire,just in time,upset", ",") {
		blanks[kind(k)] = field
	}
	for k := range strings.FieldsSeq("slow last favourite boxed blocked wide back shut mover sweep surge tire") {
		blanks[kind(k)] = one
	}
	if got, want := slices.Sorted(maps.Keys(phrases())), slices.Sorted(maps.Keys(blanks)); !slices.Equal(got, want) {
		t.Fatalf("the file has %q, want %q", got, want)
	}
	for k, lines := range phrases() {
		if len(lines) < 4 {
			t.Errorf("[%s] has only %d phrases", k, len(lines))
		}
		for _, line := range lines {
			rest := line
			for blank := range strings.FieldsSeq(blanks[k]) {
				rest = strings.ReplaceAll(rest, "{"+blank+"}", strings.Repeat("x", 24))
			}
			if strings.ContainsAny(rest, "{}") || len(rest) > 150 || cp437.ASCII(line) != line {
				t.Errorf("[%s] cannot say %q", k, line)
			}
		}
	}
}

func TestJointFavouritesAreNoFavourite(t *testing.T) {
	r := Race{Horses: map[int]Horse{1: {Odds: 500}, 2: {Odds: 200}, 3: {Odds: 500}, 4: {}}}
	if got := r.favourite(); got != 2 {
		t.Errorf("the favourite is %d, want 2", got)
	}
	r.Horses[5] = (Horse{Odds: 200})
	if r.favourite() != 0 {
		t.Errorf("post %d was called the favourite", r.favourite())
	}
}

func TestLengths(t *testing.T) {
	for d, want := range map[race.Distance]string{
		0: "a nose", 48: "half a length", 96: "a length", 150: "a length and a half",
		290: "three lengths", 1200: "13 lengths",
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
		var c caller
		if got := c.fill("margin", remark{}, frame(16, 1, 0, 2, int(d))); got != want {
			t.Errorf("%s lengths was called as %q, want %q", d.Margin(), got, want)
		}
	}
}

func TestAPlayersHorseGetsAMention(t *testing.T) {
	for seed := range uint64(30) {
		r, frames := running(t, seed, 12, 16)
		r.Horses[9] = Horse{Name: "Mine", Owner: "AMY"}
		if said := strings.Join(r.Lines(frames), "\n"); !strings.Contains(said, "MINE") {
			t.Errorf("seed %d: AMY's horse is never named:\n%s", seed, said)
		}
	}
}
