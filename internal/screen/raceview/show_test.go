package raceview_test

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"hhr/crt"
	"hhr/engine/race"
	"hhr/internal/dev/crttest"
	"hhr/internal/screen/raceview"
)

func film(margin race.Distance) raceview.Film {
	card := newCard(8, 10)
	return raceview.Film{Card: card, Frames: script(card, margin), Pace: time.Second}
}

func TestAChoiceAnswersToItsKeyItsFlagAndItsLabel(t *testing.T) {
	f := film(5)
	scene := raceview.Scene{Card: f.Card, Frames: f.Frames[:5], Focus: 2, Choices: choices}
	var got []race.Tactic
	s := crttest.Start(t, func(c *crt.Console) error {
		for {
			scene.Show(c)
			k, err := c.Key()
			if err != nil {
				return err
			}
			tactic, _ := scene.Chosen(k)
			got = append(got, tactic)
		}
	})
	s.Type("ad")
	s.ClickOn("[O]")
	s.ClickOn("Take back")
	if want := []race.Tactic{race.Ask, race.Leave, race.SwingOut, race.TakeBack}; !slices.Equal(got, want) {
		t.Errorf("chose %v, want %v", got, want)
	}
}

// Whatever the engine does, each horse's number is in the close-up or at its
// edge, which has room for eleven. So is its owner's tag, and each rider sees every choice on the track.
func TestNothingIsHidden(t *testing.T) {
	for seed := range uint64(12) {
		card := newCard(2+int(seed)*4%15, 10+2*int(seed))
		card.Course.Shape.Clockwise = seed%2 == 1
		frames := run(t, card, seed)
		for n := range frames {
			var s crt.Screen
			scene := raceview.Scene{Card: card, Frames: frames[:n+1]}
			for _, look := range []crt.Look{colour, mono, ascii} {
				scene.Draw(&s, look)
				track := rows(&s, 10, 21)
				edgeIsFull := strings.Count(track, "◄")+strings.Count(track, "►") == 11
				got := numbersOnTrack(&s)
				if len(got) != len(card.Runners) && !edgeIsFull || !strings.Contains(track, "AMY") {
					t.Fatalf("seed %d, move %d lacks AMY, or shows only %v:\n%s", seed, n, got, &s)
				}
			}
			if !strings.Contains(rows(&s, 1, 9), "AMY") {
				t.Fatalf("seed %d, move %d: the running order lacks the owner:\n%s", seed, n, &s)
			}
			if n == 0 {
				continue // nobody chooses in the gate
			}
			scene.Focus, scene.Choices = frames[n].Horses[len(card.Runners)-1].Post, choices
			scene.Draw(&s, colour)
			if flags := strings.Count(s.String(), "["); flags != 2*len(choices) {
				t.Fatalf("seed %d, move %d hides a choice:\n%s", seed, n, &s)
			}
		}
	}
}

func rows(s *crt.Screen, from, to int) string {
	return strings.Join(strings.Split(s.String(), "\n")[from:to], "\n")
}

func numbersOnTrack(s *crt.Screen) []string {
	return strings.FieldsFunc(rows(s, 10, 21), func(r rune) bool { return r < '0' || r > '9' })
}

// The pictures of a photo finish must be the same whichever horse has won it.
func TestTheRaceScreenKeepsAPhotoSecret(t *testing.T) {
	won, lost := film(5), film(-5)
	for _, look := range []crt.Look{colour, bare} {
		var a, b crt.Screen
		lost.Frames = append(won.Frames[:10:10], lost.Frames[10])
		for i := 2; i < 8; i++ {
			lost.Frames[10].Horses[i] = won.Frames[10].Horses[i]
		}
		raceview.Scene{Card: won.Card, Frames: won.Frames}.Draw(&a, look)
		raceview.Scene{Card: lost.Card, Frames: lost.Frames}.Draw(&b, look)
		if a != b {
			t.Errorf("these differ:\n%s%s", &a, &b)
		}
	}
}

func TestEveryCourseCanBeDrawn(t *testing.T) {
	card := newCard(8, 18)
	frames := script(card, 50)
	for lap := race.MinLap; lap <= race.MaxLap; lap += 660 {
		for _, straight := range []int{race.MinStraight, lap / 4, lap/2 - race.MinTurn} {
			card.Course.Shape = race.Course{Lap: lap, Straight: straight, Finish: straight}
			for n := 1; n < len(frames); n += 4 {
				var s crt.Screen
				raceview.Scene{Card: card, Frames: frames[:n+1]}.Draw(&s, colour)
				leader, found := rune('0'+frames[n].Horses[0].Post), false
				for i := range 33 * 8 {
					c := s.Cell(i%33, 1+i/33)
					found = found || c.Rune() == leader && c.Attr().Bg() != crt.Green && c.Attr().Bg() != crt.Black
				}
				if !found || !strings.Contains(s.String(), " to go") {
					t.Fatalf("%+v, move %d: the map lacks the leader or the distance:\n%s", card.Course.Shape, n, &s)
				}
			}
		}
	}
}

func TestSharedDrawsEachPictureOnce(t *testing.T) {
	var shared raceview.Shared[int]
	var drawn atomic.Int32
	var all sync.WaitGroup
	for i := range 20 {
		c, _ := remote(t, []string{"xterm", "vt100"}[i%2])
		all.Go(func() {
			shared.Copy(c, 7, crt.Rows(0, 1), func(s *crt.Screen, look crt.Look) {
				drawn.Add(1)
				s.Printf(0, 0, crt.White, "%v", look.Mono)
			})
			if want := fmt.Sprint(i%2 == 1); !strings.HasPrefix(c.String(), want) {
				t.Errorf("console %d was given the wrong picture", i)
			}
		})
	}
	all.Wait()
	if drawn.Load() != 2 {
		t.Errorf("drew %d pictures for two looks", drawn.Load())
	}
}

// BenchmarkMove is one remote console's work for a move of an eight-horse
// race: copy the shared picture, find the changes, and encode them.
func BenchmarkMove(b *testing.B) {
	card := newCard(8, 14)
	frames := run(b, card, 1)
	c, out := remote(b, "xterm-256color")
	var shared raceview.Shared[int]
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		n := 1 + i%(len(frames)-1)
		scene := raceview.Scene{Card: card, Frames: frames[:n+1], Lean: true}
		shared.Copy(c, n, crt.Rows(0, raceview.FreeRow), scene.Draw)
		c.Flush()
		out.Reset()
	}
}

// BenchmarkScene draws one picture of a gliding sixteen-horse race.
func BenchmarkScene(b *testing.B) {
	card := newCard(16, 16)
	scene := raceview.Scene{Card: card, Frames: run(b, card, 1)[:14], Lag: 0.5}
	var s crt.Screen
	for b.Loop() {
		scene.Draw(&s, colour)
	}
}
