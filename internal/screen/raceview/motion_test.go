package raceview_test

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"hhr/crt"
	"hhr/engine/race"
	"hhr/internal/screen/raceview"
)

var moveTimes = []time.Duration{time.Second, 2600 * time.Millisecond, 4 * time.Second, 7 * time.Second}

// pictures returns those of a scene's move, at 25 a second from its start to its end.
func pictures(sc raceview.Scene) []*view {
	var all []*view
	n := int(sc.MoveTime / (40 * time.Millisecond))
	for i := range n + 1 {
		sc.Lag = 1 - float64(i)/float64(n)
		all = append(all, drawn(sc))
	}
	return all
}

// drawn returns a scene's close-up, with the CGA's numbers for colours.
func drawn(sc raceview.Scene) *view { return closeUp(screenOf(sc.Draw, colour)) }

func closeUp(s *crt.Screen) *view {
	var v view
	for y := range v {
		for x := range v[y] {
			c := s.Cell(x, trackTop+y)
			v[y][x] = cell{c.Rune(), rgb(c.Attr().Fg()), rgb(c.Attr().Bg())}
		}
	}
	return &v
}

// unowned returns a card on which every number is in the same place on its horse.
func unowned(runners, sixteenths int) *raceview.Card {
	card := newCard(runners, sixteenths)
	card.Runners[1].Owner, card.Runners[1].Silks = "", raceview.Silks{}
	return card
}

func (v *view) find(post int) number { return find(v.numbers(), post) }

func find(numbers []number, post int) number {
	return numbers[slices.IndexFunc(numbers, func(n number) bool { return n.post == post })]
}

// pace returns how many poses post 3 takes in some pictures, and how many columns of rail go by.
func pace(views []*view) (poses, columns int) {
	const postGap = 12
	legs := func(v *view) (pixels [12]bool) {
		at := v.find(3).at
		for i := range pixels {
			pixels[i] = v.pixel(at.X-6+i, 2*at.Y+3) == rgb(crt.Brown)
		}
		return pixels
	}
	post := func(v *view) int { return slices.IndexFunc(v[0][:], func(c cell) bool { return c.glyph == '╤' }) }
	for i, v := range views[1:] {
		if legs(v) != legs(views[i]) {
			poses++
		}
		columns += (post(views[i]) - post(v) + crt.Width*postGap) % postGap
	}
	return poses, columns
}

func TestTheGallopIsTheSameAtEveryPace(t *testing.T) {
	card := unowned(3, 14)
	sc := raceview.Scene{Card: card, Frames: script(card, 99)[:7]}
	for _, sc.MoveTime = range moveTimes {
		poses, columns := pace(pictures(sc))
		perSecond := func(n int) float64 { return float64(n) / sc.MoveTime.Seconds() }
		if math.Abs(perSecond(poses)-10) > 2 || math.Abs(perSecond(columns)-60) > 5 {
			t.Errorf("%v has %d poses and %d columns, want about 10 and 60 a second", sc.MoveTime, poses, columns)
		}
	}
}

func TestAReplaySlowsTheLegsAndTheGround(t *testing.T) {
	card := unowned(3, 14)
	sc := raceview.Scene{Card: card, Frames: script(card, 99)[:7], Slow: true, MoveTime: 4 * time.Second}
	poses, columns := pace(pictures(sc))
	sc.MoveTime *= 3
	slowerPoses, slowerColumns := pace(pictures(sc))
	if poses == 0 || poses != slowerPoses || columns != slowerColumns {
		t.Errorf("%d poses and %d columns became %d and %d", poses, columns, slowerPoses, slowerColumns)
	}
	var s crt.Screen
	sc.Draw(&s, colour)
	if !strings.Contains(s.String(), "REPLAY") {
		t.Errorf("there is no caption:\n%s", &s)
	}
}

func TestAMoveBeginsAsTheLastEnded(t *testing.T) {
	for seed := range uint64(6) {
		card := newCard(16-2*int(seed), 14)
		frames := run(t, card, seed)
		for n := 2; n < len(frames)-2; n++ { // after that the camera closes in
			ended := raceview.Scene{Card: card, Frames: frames[:n], MoveTime: moveTimes[n%4]}
			begun := raceview.Scene{Card: card, Frames: frames[:n+1], MoveTime: moveTimes[(n+1)%4], Lag: 1}
			if *drawn(ended) != *drawn(begun) {
				t.Errorf("seed %d: the picture jumps after move %d", seed, n-1)
			}
		}
	}
}

func TestAFrameShowsTheTrueOrder(t *testing.T) {
	for seed := range uint64(15) {
		card := unowned(2+int(seed), 12)
		frames := run(t, card, seed)
		for n := 2; n <= len(frames); n++ {
			v := drawn(raceview.Scene{Card: card, Frames: frames[:n]})
			shown := slices.DeleteFunc(slices.Clone(frames[n-1].Horses), func(h race.Position) bool {
				return v.find(h.Post).listed
			})
			byColumn := func(a, b race.Position) int { return cmp.Compare(v.find(b.Post).at.X, v.find(a.Post).at.X) }
			if len(shown) == 0 || !slices.IsSortedFunc(shown, byColumn) {
				t.Errorf("seed %d, move %d: %v is shown as %v", seed, n-1, shown, v.numbers())
			}
		}
	}
}

func TestHorsesGlide(t *testing.T) {
	steps, jumps := 0, 0
	for seed := range uint64(3) {
		card := unowned(16, 12)
		frames := run(t, card, seed)
		for n := 3; n <= len(frames); n++ {
			views := pictures(raceview.Scene{Card: card, Frames: frames[:n], MoveTime: moveTimes[1]})
			for i, v := range views[1:] {
				numbers := v.numbers()
				for _, before := range views[i].numbers() {
					after := find(numbers, before.post)
					if before.listed || after.listed {
						continue
					}
					steps++
					d := after.at.Sub(before.at)
					if d.X*d.X > 3*3 || d.Y*d.Y > 1 {
						jumps++
					}
				}
			}
		}
	}
	t.Logf("%d jumps in %d steps", jumps, steps)
	if jumps > steps/400 {
		t.Error("too many steps are of more than three columns or a row")
	}
}

func TestHorsesGiveAndTakeBetweenFramesThatAreAlike(t *testing.T) {
	card := unowned(6, 14)
	frames := script(card, 99)[:7]
	frames[6].Horses = frames[5].Horses
	gaps := map[int]bool{}
	for _, v := range pictures(raceview.Scene{Card: card, Frames: frames, MoveTime: moveTimes[2]}) {
		gaps[v.find(3).at.X-v.find(4).at.X] = true
	}
	if len(gaps) < 4 {
		t.Errorf("the gap between the first two is only ever %v", gaps)
	}
}

// The pictures of a photo finish must be the same whichever horse has won it.
func TestTheRaceScreenKeepsAPhotoSecret(t *testing.T) {
	card := newCard(8, 10)
	won, lost := script(card, 5), script(card, 5)
	first, second := &lost[10].Horses[0], &lost[10].Horses[1]
	first.Post, first.Lane, second.Post, second.Lane = second.Post, second.Lane, first.Post, first.Lane
	for _, look := range []crt.Look{colour, bare} {
		for i := range 40 {
			var a, b crt.Screen
			sc := raceview.Scene{Card: card, Frames: won, Lag: float64(i/2) / 20, Slow: i%2 == 1}
			sc.Draw(&a, look)
			sc.Frames = lost
			sc.Draw(&b, look)
			if a != b {
				t.Fatalf("at a lag of %v these differ:\n%s%s", sc.Lag, &a, &b)
			}
		}
	}
}

func TestTheLastFurlongBuilds(t *testing.T) {
	card := unowned(16, 12)
	frames := script(card, 99)
	for i := range frames[10].Horses {
		frames[10].Horses[i].Signs, frames[11].Horses[i].Signs = race.Driving, race.Driving
	}
	text := func(frames []race.Frame, lag float64) string {
		var s crt.Screen
		raceview.Scene{Card: card, Frames: frames, Lag: lag, MoveTime: moveTimes[2]}.Draw(&s, colour)
		return s.String()
	}
	before, during, end := text(frames[:11], 0.5), text(frames, 0.5), text(frames, 0.04)
	for _, want := range []string{`\☺/`, "60 YARDS"} {
		if strings.Contains(before, want) || !strings.Contains(during, want) {
			t.Errorf("%s should be only in the second of these:\n%s%s", want, before, during)
		}
	}
	if whips := strings.Count(rows(during, trackTop, trackTop+trackRows), `\`); whips == 0 {
		t.Errorf("no whip is up:\n%s", during)
	}
	if strings.Count(during, "◄") <= strings.Count(before, "◄") || !strings.Contains(end, "FINISH") {
		t.Errorf("the camera should close in, and find the wire:\n%s%s", during, end)
	}
}

func rows(text string, from, to int) string {
	return strings.Join(strings.Split(text, "\n")[from:to], "\n")
}
